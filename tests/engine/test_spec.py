from dataclasses import replace

import pytest

from cardslap.engine.cards import JOKER
from cardslap.engine.errors import UserError
from cardslap.engine.inputs import JOIN, TAKE_OVER, Input
from cardslap.engine.options import MINUTES, Preset, switch
from cardslap.engine.table import TableSetup
from tests.support.toy import TOY, toy_setup

QUICK = Preset("quick", "", {"minutes": 3, "wild-twos": True})
SPEC = replace(TOY, options=(MINUTES, switch("wild-twos", "").also("deuces")), presets=(QUICK, *TOY.presets))
BY_DECK = replace(TOY, stacked_by="deck")


def test_a_spec_needs_a_classic_preset():
    with pytest.raises(ValueError, match="classic"):
        replace(TOY, presets=(QUICK,))


def test_a_games_module_is_named_after_it():
    assert TOY.module == "toy_game"


def test_changes_override_the_preset_which_overrides_the_defaults():
    assert SPEC.resolve() == {"minutes": 0, "wild-twos": False}
    assert SPEC.resolve("Quick") == {"minutes": 3, "wild-twos": True}
    assert SPEC.resolve("quick", {"Wild_Twos": "off"}) == {"minutes": 3, "wild-twos": False}


def test_an_option_may_go_by_another_name_but_not_by_two_at_once():
    assert SPEC.resolve(changes={"Deuces": "on"}) == {"minutes": 0, "wild-twos": True}
    with pytest.raises(UserError, match="wild-twos"):
        SPEC.resolve(changes={"deuces": "on", "wild-twos": "off"})


def test_an_unknown_preset_or_rule_is_named_with_its_game():
    with pytest.raises(UserError, match="toy-game preset 'slow'"):
        SPEC.resolve("slow")
    with pytest.raises(UserError, match="toy-game rule 'trumps'"):
        SPEC.resolve(changes={"trumps": "on"})


def test_a_game_checks_the_rules_as_they_finally_stand():
    checked = []
    replace(SPEC, check=checked.append).resolve("quick", {"minutes": "5"})
    assert checked == [{"minutes": 5, "wild-twos": True}]


def test_the_aim_tells_of_a_time_limit_only_if_there_is_one():
    spec = replace(SPEC, goal=lambda rules: f"Wild: {rules['wild-twos']}.", best_on_time="the tallest")
    assert spec.aim(spec.resolve()) == "Wild: False."
    aim = spec.aim(spec.resolve("quick"))
    assert aim.startswith("Wild: True. ") and " 3 minutes" in aim and "the tallest" in aim


def test_the_seating_is_a_range_or_one_number():
    assert (TOY.seating, replace(TOY, max_players=2).seating) == ("2 to 4", "2")


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"seats": 1}, "2 to 4 players, not 1"),
        ({"seats": 5}, "2 to 4 players, not 5"),
        ({"deck": (JOKER,)}, "as hands, not as deck"),
        ({"spec": BY_DECK, "hands": ((JOKER,),) * 3}, "as deck, not as hands"),
        ({"hands": ((JOKER,),) * 2}, "3 hands, not 2"),
        ({"hands": ((),) * 3}, "no cards in the hands"),
        ({"spec": BY_DECK, "deck": ()}, "no cards in the deck"),
        ({"dealer": -1}, "0 to 2, not -1"),
        ({"dealer": 3}, "0 to 2, not 3"),
    ],
)
def test_a_setup_that_cannot_be_played_names_the_cause(given, cause):
    with pytest.raises(UserError, match=cause):
        toy_setup(**given)


def test_a_table_gets_all_of_the_setup_but_the_names():
    hands = ((JOKER,), ())
    table = toy_setup(2, seed=7, hands=hands, dealer=0, carried=[1], minutes=4).new_table()
    assert (table.seats, table.rules) == (2, {"minutes": 4})
    assert table.setup == TableSetup(7, hands, None, 0, [1], TOY.best_on_time)
    assert toy_setup(4, spec=BY_DECK, deck=(JOKER,)).new_table().setup.deck == (JOKER,)


def test_somebody_who_joins_gets_the_next_seat_and_no_cards():
    arrival, hands = Input(0, 2, JOIN, "Cy"), ((JOKER,), (JOKER,))
    assert toy_setup(2, seed=7).after(arrival) == replace(toy_setup(2, seed=7), players=("A", "B", "Cy"))
    assert toy_setup(2, hands=hands).after(arrival).hands == (*hands, ())


@pytest.mark.parametrize("name", ["Cy", "b"])
def test_a_seat_can_be_taken_over_in_any_game_even_by_a_namesake(name):
    setup = toy_setup(4, spec=replace(TOY, joinable=False))
    assert setup.after(Input(0, 1, TAKE_OVER, name)).players == ("A", name, "C", "D")


@pytest.mark.parametrize(
    ("given", "arrival", "cause"),
    [
        ({"spec": replace(TOY, joinable=False)}, Input(0, 3, JOIN, "Cy"), "join a game of Toy"),
        ({"seats": 4}, Input(0, 4, JOIN, "Cy"), "full"),
        ({}, Input(0, 3, JOIN, "a"), "'a'"),
        ({}, Input(0, 1, TAKE_OVER, "c"), "'c'"),
    ],
)
def test_a_newcomer_who_cannot_have_a_seat_is_told_why(given, arrival, cause):
    with pytest.raises(UserError, match=cause):
        toy_setup(**given).after(arrival)
