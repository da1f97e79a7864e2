"""The short trial behind the set-up's warning, against longer runs of other blind slappers."""

import pytest

from cardslap.engine.spec import Setup
from cardslap.games import all_games, find_game
from cardslap.play.evening.blind_trial import blind_slapping_pays
from tests.support.cheats import BlindOnEveryCard, share_of_wins


@pytest.mark.parametrize(
    ("game", "changes", "pays"),
    [
        ("ratslap", {"own": "7"}, False),
        ("ratslap", {"own": "7; 8; 9", "burn": 1}, True),
        ("ratslap", {"own": "7; 8; 9", "burn": 6}, False),
        ("ratslap", {"own": "red", "decks": 2}, True),
        ("ratslap", {"own": "7", "penalty": "pile"}, False),
        ("snap-slap", {"no-lock": True, "same-hand": False}, True),
        ("ratslap", {"own": "red", "penalty": "forfeit"}, False),
        ("ratslap", {"own": "7; 8; 9", "burn": 1, "texas": True}, True),
        ("snap", {"forgive": True}, True),
        ("irish-snap", {"own": "red"}, False),
    ],
)
def test_it_agrees_with_games_on_other_deals(game, changes, pays):
    spec = find_game(game)
    rules = spec.resolve("classic", changes | {"minutes": 3})
    share = share_of_wins(
        lambda seed: Setup(spec, ("a", "b"), rules, 100 + seed), BlindOnEveryCard, "medium", 16
    )
    assert blind_slapping_pays(spec, rules) == (share > 0.5) == pays


def test_no_preset_rewards_it_but_those_without_the_usual_guards():
    warned = {
        preset.name
        for spec in all_games()
        for preset in spec.presets
        if blind_slapping_pays(spec, spec.resolve(preset.name))
    }
    assert warned - {"strict"} == {"kids"}
