"""Measures how long games take among `medium` bots, and writes the figures that the menu shows."""

import json
from argparse import ArgumentParser
from statistics import median

from cardslap.bots.levels import DEFAULT_LEVEL
from cardslap.engine.spec import Setup
from cardslap.gallery.deals import NAMES
from cardslap.games import all_games, find_game
from cardslap.kit.kids import KIDS
from cardslap.play.evening.lengths import FILE, QUICK, measured
from cardslap.play.simulation import play_out


def median_seconds(spec, preset, seats, games):
    setups = (Setup(spec, NAMES[:seats], spec.resolve(preset), seed) for seed in range(games))
    return round(median(play_out(setup, [DEFAULT_LEVEL] * seats).table.now for setup in setups) / 1000)


def measure(spec, games):
    """The presets that the menu may offer first, at every number of seats."""
    return {
        preset.name: {
            str(seats): median_seconds(spec, preset.name, seats, games)
            for seats in range(spec.min_players, spec.max_players + 1)
        }
        for preset in spec.presets
        if preset is spec.presets[0] or preset.name in (QUICK, KIDS)
    }


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", help="all of them, unless some are named")
    parser.add_argument("--games", type=int, default=41, help="how many to play for each figure")
    arguments = parser.parse_args()
    lengths = dict(measured())
    for spec in map(find_game, arguments.game) if arguments.game else all_games():
        lengths[spec.id] = measure(spec, arguments.games)
        print(spec.id, lengths[spec.id], flush=True)
    rows = (f"  {json.dumps(game)}: {json.dumps(lengths[game])}" for game in sorted(lengths))
    FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
