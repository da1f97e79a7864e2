"""Compares the set-up's warning about blind slapping with longer runs of the cheats, on other deals."""

import time
from functools import partial
from statistics import median

from cardslap.engine.rng import Rng
from cardslap.engine.spec import Setup
from cardslap.games import find_game
from cardslap.play.evening.blind_trial import blind_slapping_pays
from tests.support.cheats import BlindInChallenges, BlindOnEveryCard, share_of_wins

RULE_SETS = GAMES = 40
OWN = ("", "7", "7; 8", "hearts", "7; 8; 9", "x x+1 either way", "red")


def random_table(rng):
    spec = find_game(rng.choice(("ratslap", "ratslap", "ratslap", "slapjack", "snap-slap")))
    changes = {"own": rng.choice(OWN), "decks": rng.choice((1, 1, 2, 3)), "minutes": rng.choice((3, 5))}
    changes["penalty"] = rng.choice(spec.option("penalty").choices)
    if spec.id == "ratslap" and rng.chance(0.5):
        changes |= {"penalty": "burn", "burn": rng.choice((1, 1, 2, 3))}
    preset = rng.choice([preset.name for preset in spec.presets if preset.name != "kids"])
    return spec, preset, changes


def other_deal(spec, rules, seed):
    return Setup(spec, ("a", "b"), rules, 100 + seed)


def main():
    agreed, warned, seconds = 0, 0, []
    for seed in range(RULE_SETS):
        spec, preset, changes = random_table(Rng(seed, "rules"))
        rules, started = spec.resolve(preset, changes), time.process_time()
        warns = blind_slapping_pays(spec, rules)
        seconds.append(time.process_time() - started)
        deal = partial(other_deal, spec, rules)
        cheats = (BlindOnEveryCard, BlindInChallenges) if spec.id == "ratslap" else (BlindOnEveryCard,)
        share = max(share_of_wins(deal, cheat, "medium", GAMES) for cheat in cheats)
        agreed, warned = agreed + (warns == (share > 0.5)), warned + warns
        if warns != (share > 0.5):
            print(f"{spec.id} {preset} {changes}: warns {warns}, and the best cheat wins {share:.0%}")
    print(f"{agreed} of {RULE_SETS} agree, and {warned} warn.")
    print(f"A trial takes {1000 * median(seconds):.0f} ms, and at most {1000 * max(seconds):.0f}.")


if __name__ == "__main__":
    main()
