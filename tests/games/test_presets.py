"""The `common`, `pub` and `strict` presets, and the options that `strict` takes."""

import pytest

from cardslap.cli.table_flags import resolve_rules
from cardslap.games import all_games, find_game
from cardslap.games.broadside.events import Discarded
from cardslap.play.evening.plan import Plan
from cardslap.ui.rulebook import other_rules
from cardslap.ui.screens.setup.rules import RulesScreen
from tests.store.test_settings import settings_from
from tests.support.desk import Desk
from tests.support.scripts import Example


def strict(name, hands=None, **setup):
    return Example(name, hands, preset="strict", **setup)


def test_common_is_pairs_sandwiches_marriages_and_a_burn_of_one():
    ratslap = find_game("ratslap")
    assert ratslap.resolve("common") == ratslap.resolve() | {"sandwich": True, "marriage": True, "burn": 1}


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_every_game_with_a_grace_has_a_strict_preset_without_one(spec):
    if "grace-ms" in spec.resolve():
        assert spec.resolve("strict")["grace-ms"] == 0


@pytest.mark.parametrize(
    ("game", "name"), [("ratslap", "common"), ("ratslap", "strict"), ("palace", "pub"), ("palace", "strict")]
)
def test_house_rules_saved_under_the_name_win(home, game, name):
    spec = find_game(game)
    settings = settings_from(home, f"[presets.{game}.{name}]\nminutes = 7")
    assert resolve_rules(spec, name, ()) == spec.resolve(changes={"minutes": 7})
    assert resolve_rules(find_game("war"), "strict", ())["pickup"] == "winner-first"
    desk = Desk(home=home, presets=settings.presets).open(RulesScreen, Plan.first(spec)).choose("Preset")
    offered = [desk.press("right").screen.plan.rules for _ in range(len(spec.presets) + 1)]
    assert spec.resolve(changes={"minutes": 7}) in offered
    assert not any(spec.resolve(name) in offered for each in spec.presets if each.name == name)


@pytest.mark.parametrize(("out_of_turn", "is_told"), [("feint", True), ("foul", False)])
def test_the_help_offers_no_feints_where_they_are_fouls(out_of_turn, is_told):
    spec = find_game("ratslap")
    rules = spec.resolve(changes={"out-of-turn": out_of_turn})
    assert ("feints" in [entry.name for entry in other_rules(spec, rules)]) == is_told


def test_a_strict_sequence_is_in_any_order_and_a_late_slap_is_false():
    assert strict("ratslap", "5S 6C 2C/7H 9D", sequence=True).play(0, 1, 0).slap(1).wait()["captures"] == 1
    assert strict("ratslap", "9S 4D 2C/9H 2D 3D 5D").play(0, 1, 0).slap(1, after=50)["cards"] == [1, 1]


@pytest.mark.parametrize(("name", "second"), [("slapjack", "JH"), ("snap-slap", "4H")])
def test_a_strict_false_slap_locks_no_key(name, second):
    free = strict(name, f"4S 2C/{second} 3C").play(0).slap(1)
    assert free.said == ["Nothing to slap: Bo gets away with it."]
    assert free.play(1).slap(1, after=400).wait()["cards"] == [1, 3]


@pytest.mark.parametrize("name", ["war", "pisha-pasha"])
def test_won_cards_are_not_shuffled(name):
    for seed in range(8):
        assert strict(name, "9S 2C/4S 3D", seed=seed).play(0, 1).wait().zone("stack", 0) == "2C 9S 4S"


def test_the_count_runs_on_after_a_capture():
    won = strict("mana-nerviosa", "AS 2D 9C/3H 8C").play(0).slap(0).wait()
    assert (won.facts["call"]["rank"], won.facts["call"]["made"]) == (2, False)
    won.play(0)
    assert won.engine.setup.spec.instinct(won.table.rules)(won.engine.view(1)).title.endswith(
        "matched the call"
    )
    assert won.slap(1).wait()["captures"] == 2


@pytest.mark.parametrize("name", ["irish-snap", "extreme-irish-snap"])
def test_a_feint_is_a_flinch(name):
    hands = "5S 9C 9D/8H 3C 4D/6D 2S 2H"
    flinched = strict(name, hands).play(0, 2)
    assert (flinched["cards"], flinched["turn"]) == ([2, 3, 4], 2)
    assert flinched.said[0] == "Out of turn: Cy flinched."
    assert strict(name, hands).play(2).refusal, "there is no pile to take"
    assert strict(name, hands).play(0).play(1, 2, 0, after=100).wait()["played"] == 4


def test_cardless_players_stay_in_extreme_irish_snap():
    assert strict("extreme-irish-snap", "5S/8H 3C 4D/6D 2S 2H").play(0).slap(1)["out"] == []


def test_a_wrong_noise_costs_every_card():
    wrong = strict("animal-snap", "8S 2C 3C/8H 4D/5D 6D").play(0, 1).do(0, "call", 2)
    assert (wrong["cards"], wrong["out"]) == ([0, 5, 2], [0])
    assert wrong.said[0] == "Wrong animal: Ann loses every card."


@pytest.mark.parametrize(("preset", "seen"), [("strict", ["8S"]), ("classic", [])])
def test_strict_discards_lie_face_up(preset, seen):
    fight = Example("broadside", deck="8S 8H 8D 8C 6S 6H 6D 6C AS AH" + " 4C" * 9, preset=preset)
    view = fight.do(0, "discard", "8S").engine.view(1)
    assert [str(card) for card in view.cards("discards")] == seen
    assert [str(card) for card in view.latest(Discarded).cards if card] == seen
    assert ("8♠" in fight.said[-1]) == bool(seen)
