"""This is the command `cardslap sim`."""

import json
import os
import sys
from time import perf_counter

import click

from cardslap.cli import flags
from cardslap.engine.errors import UserError

LONG_RUN = 100
"""From this many games on, more cores repay the time that they take to start."""
MOST_JOBS = 256


@click.command()
@click.argument("game")
@flags.text("--games", "N", "How many games to play.", type=click.IntRange(1), default=1000)
@flags.text("--jobs", "N", "How many cores to use; all, on a long run.", type=click.IntRange(1, MOST_JOBS))
@flags.bots
@flags.text("--players", "N", "The same as --bots N.")
@flags.text("--handicap", "MS", "For each bot, as 0,150 or auto; one alone is for all.")
@flags.deal
@flags.as_json
def sim(
    game: str,
    games: int,
    jobs: int | None,
    bots: str | None,
    players: str | None,
    handicap: str | None,
    deal: flags.DealFlags,
    as_json: bool,
) -> None:
    """Have bots play each other, without a screen."""
    from cardslap.cli import table_flags
    from cardslap.cli.sim_report import Progress, report
    from cardslap.games import find_game
    from cardslap.play.simulation import simulate

    spec = find_game(game)
    seated = _bots_asked_for(bots, players) or str(table_flags.seats_of(deal.hands) or spec.min_players)
    levels = table_flags.bot_levels(spec, seated)
    rules = table_flags.resolve_rules(spec, deal.preset, deal.rule)
    setup = table_flags.make_setup(spec, levels, rules, deal)
    handicaps = table_flags.bots_handicaps(handicap or "0", len(levels))
    began = perf_counter()
    progress = Progress(games, sys.stderr, lambda: perf_counter() - began)
    try:
        tally = simulate(
            setup, levels, games, progress.show, jobs=jobs or default_jobs(games), handicaps=handicaps
        )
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
        raise UserError("sim seats only bots, so give --players or --bots, not both.")
    if not players.strip().isdecimal():
        raise UserError("sim seats only bots, so --players takes a number. For levels, use --bots easy,hard.")
    return players
