"""`cardslap sim`."""

import json
from time import perf_counter
from typing import Annotated

import typer

from cardslap.cli import flags


def sim(
    game: flags.Game,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")] = 1000,
    bots: flags.Bots = None,
    preset: flags.Preset = "classic",
    rule: flags.Rule = None,
    seed: flags.Seed = None,
    hands: flags.Hands = None,
    deck: flags.Deck = None,
    as_json: flags.Json = False,
) -> None:
    """Have bots play each other, without a screen."""
    from cardslap.cli import table_flags
    from cardslap.games import find_game
    from cardslap.play.sim import simulate

    spec = find_game(game)
    levels = table_flags.bot_levels(spec, bots or str(table_flags.seats_of(hands) or spec.min_players))
    rules = table_flags.resolve_rules(spec, preset, rule)
    setup = table_flags.make_setup(spec, levels, rules, seed, hands, deck)
    began = perf_counter()
    tally = simulate(setup, levels, games)
    figures = {
        "game": spec.id,
        "games": tally.games,
        "wins": tally.wins,
        "draws": tally.draws,
        "seconds": round(perf_counter() - began, 3),
        "played": tally.played.summary(),
        "captures": tally.captures.summary(),
        "minutes": tally.seconds.summary(60),
    }
    print(
        json.dumps(figures) if as_json else "\n".join(f"{name}: {value}" for name, value in figures.items())
    )
