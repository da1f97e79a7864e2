"""`cardslap sim`."""

import json
import os
import sys
from time import perf_counter
from typing import Annotated

import typer

from cardslap.cli import flags
from cardslap.engine.errors import Mistake

LONG_RUN = 100
"""From this many games on, more cores repay the time that they take to start."""
MOST_JOBS = 256

Games = Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")]
Jobs = Annotated[
    int | None,
    typer.Option(min=1, max=MOST_JOBS, metavar="N", help="How many cores to use; all, on a long run."),
]
Seats = Annotated[str | None, typer.Option("--players", metavar="N", help="The same as --bots N.")]


def sim(
    game: flags.Game,
    games: Games = 1000,
    jobs: Jobs = None,
    bots: flags.Bots = None,
    players: Seats = None,
    preset: flags.Preset = "classic",
    rule: flags.Rule = None,
    seed: flags.Seed = None,
    hands: flags.Hands = None,
    deck: flags.Deck = None,
    as_json: flags.Json = False,
) -> None:
    """Have bots play each other, without a screen."""
    from cardslap.cli import table_flags
    from cardslap.cli.sim_report import Progress, report
    from cardslap.games import find_game
    from cardslap.play.sim import simulate

    spec = find_game(game)
    seated = _bots_asked_for(bots, players) or str(table_flags.seats_of(hands) or spec.min_players)
    levels = table_flags.bot_levels(spec, seated)
    rules = table_flags.resolve_rules(spec, preset, rule)
    setup = table_flags.make_setup(spec, levels, rules, seed, hands, deck)
    began = perf_counter()
    progress = Progress(games, sys.stderr, lambda: perf_counter() - began)
    try:
        tally = simulate(setup, levels, games, progress.show, jobs=jobs or default_jobs(games))
    finally:
        progress.clear()
    seconds = perf_counter() - began
    if as_json:
        figures = {
            "game": spec.id,
            "games": tally.games,
            "wins": tally.wins,
            "draws": tally.draws,
            "seconds": round(seconds, 3),
            "played": tally.played.summary(),
            "captures": tally.captures.summary(),
            "minutes": tally.seconds.summary(60),
        }
        print(json.dumps(figures))
    else:
        has_blocks = "utf" in str(getattr(sys.stdout, "encoding", "")).lower()
        print(*report(setup, levels, tally, seconds, "▇" if has_blocks else "#"), sep="\n")


def default_jobs(games: int) -> int:
    if games < LONG_RUN:
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _bots_asked_for(bots: str | None, players: str | None) -> str | None:
    if players is None:
        return bots
    if bots is not None:
        raise Mistake("sim seats only bots, so give --players or --bots, not both.")
    if not players.strip().isdecimal():
        raise Mistake("sim seats only bots, so --players takes a number. For levels, use --bots easy,hard.")
    return players
