"""How bots fare against each other, against chance and against players who do not look.

python -m tests.benchmarks.strength [GAME ...] [--games N]
"""

import argparse
from itertools import pairwise

from cardslap.bots.any_offer import AnyOffer
from cardslap.bots.levels import LEVELS
from cardslap.gallery.deals import setup_for
from cardslap.games import all_games, find_game
from cardslap.kit.slap_judge import FORGIVE
from tests.support.cheats import CHEATS, share_of_wins


def matchups(spec, preset):
    """Each is a label, the two players, whether handicaps adapt, and the first one's least and most share."""
    for lower, higher in pairwise(LEVELS):
        yield f"{higher} against {lower}", higher, lower, False, (0.5, 1)
    if spec.instinct is None:
        yield "hard against chance", "hard", AnyOffer, False, (0.7, 1)
        return
    # Where mistakes are free, nothing stands in a cheat's way.
    for name, cheat in () if spec.resolve(preset).or_off(FORGIVE) else CHEATS.items():
        if "challenges" not in name or any(option.name == "short-payer" for option in spec.options):
            yield f"{name}, against medium", cheat, "medium", False, (0, 0.5)
    yield "easy against hard, handicaps adapting", "easy", "hard", True, (0.35, 0.65)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*")
    parser.add_argument("--games", type=int, default=200)
    arguments = parser.parse_args()
    for spec in map(find_game, arguments.game) if arguments.game else all_games():
        if spec.kind == "flip":
            continue
        for preset in [each.name for each in spec.presets] if spec.instinct else ["classic"]:
            print(f"{spec.id}, {preset}: the first player's share of {arguments.games} games")

            def setup(seed, game=spec.id, preset=preset):
                return setup_for(game, seed=seed, preset=preset)

            for label, one, other, adaptive, (least, most) in matchups(spec, preset):
                share = share_of_wins(setup, one, other, arguments.games, adaptive=adaptive)
                print(f"  {label:42}{share:7.1%}{'' if least <= share <= most else '  MISSED'}", flush=True)


if __name__ == "__main__":
    main()
