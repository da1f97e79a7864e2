import pytest

from cardslap.engine.errors import UserError
from cardslap.engine.options import Option, choice, number, show, switch
from cardslap.games import find_game
from cardslap.games.ratslap.options import TEXAS
from cardslap.kit.pace import DWELL

SLAPJACK = find_game("slapjack").resolve(changes={"dwell-ms": "700"})


def test_an_option_is_read_by_its_declaration_or_its_name():
    assert (SLAPJACK[DWELL], SLAPJACK["dwell-ms"], SLAPJACK.or_off(DWELL)) == (700, 700, 700)
    assert (SLAPJACK.on("same-hand"), SLAPJACK.on("forehead")) == (True, False)


@pytest.mark.parametrize("read", [SLAPJACK.on, SLAPJACK.__getitem__])
@pytest.mark.parametrize("name", ["forhead", "texas"])
def test_reading_an_undeclared_option_raises(read, name):
    with pytest.raises(KeyError, match=f"no option '{name}'"):
        read(name)


def test_shared_code_can_ask_for_an_option_that_a_game_lacks():
    assert SLAPJACK.or_off(TEXAS) is False
    assert find_game("war").resolve().or_off(DWELL) == 0
    with pytest.raises(KeyError):
        SLAPJACK[TEXAS]


def wild():
    return switch("wild-twos", "Twos are wild.")


def lives():
    return number("lives", 4, "Lives each.", low=2, high=9, step=2)


def aces():
    return choice("aces", "high|low|both-ways", "Where Aces rank.")


def test_a_declaration_keeps_what_it_is_given():
    assert wild() == Option("wild-twos", False, "Twos are wild.")
    assert switch("pair", "", on=True, example="2S 2H") == Option("pair", True, "", example="2S 2H")
    assert lives() == Option("lives", 4, "Lives each.", low=2, high=9, step=2)
    assert number("burn", 1, "", high=5) == Option("burn", 1, "", low=0, high=5, step=1)
    assert aces() == Option("aces", "high", "Where Aces rank.", choices=("high", "low", "both-ways"))


def test_an_option_is_labelled_by_its_title_or_else_its_name():
    assert (wild().under("cards").label, wild().under("cards").group) == ("Wild twos", "cards")
    assert wild().under("cards", "Deuces").under("slap").label == "Deuces"


@pytest.mark.parametrize(
    ("option", "value", "spellings"),
    [
        (wild, True, ["on", "TRUE", " yes ", 1, True]),
        (wild, False, ["Off", "false", "no", 0, False]),
        (lives, 2, ["2", "+2", "02", 2.0, "2."]),
        (lives, 9, [9]),
        (aces, "both-ways", ["Both ways", "both_ways"]),
    ],
)
def test_a_value_is_read_however_it_is_spelled(option, value, spellings):
    for typed in (*spellings, show(value)):
        parsed = option().parse(typed)
        assert (parsed, type(parsed)) == (value, type(value))


@pytest.mark.parametrize(
    ("option", "typed"),
    [(wild, "2"), (lives, "1"), (lives, "10"), (lives, "-3"), (lives, "2.5"), (lives, "on"), (aces, "x")],
)
def test_a_bad_value_is_named_with_its_option_and_what_that_takes(option, typed):
    with pytest.raises(UserError) as error:
        option().parse(typed)
    assert all(part in str(error.value) for part in (option().name, f"'{typed}'", option().takes))


def test_an_option_says_what_it_takes():
    assert (wild().takes, aces().takes) == ("on or off", "high, low, both-ways")
    assert "2 to 9" in lives().takes


def test_arrow_keys_flip_a_switch_stop_at_a_numbers_ends_and_go_round_a_choice():
    assert [wild().stepped(value, 1) for value in (False, True)] == [True, False]
    assert [lives().stepped(*step) for step in ((5, 1), (5, -1), (8, 1), (3, -1))] == [7, 3, 9, 2]
    assert [aces().stepped("high", 1), aces().stepped("high", -1)] == ["low", "both-ways"]
    assert aces().stepped("both-ways", 1) == "high"


def test_values_are_shown_as_they_are_typed():
    assert [show(value) for value in (True, False, 1, "low")] == ["on", "off", "1", "low"]
