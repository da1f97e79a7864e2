from dataclasses import replace

import pytest

from cardslap.engine.cards import deck, format_cards
from cardslap.gallery.deals import NAMES, setup_for
from tests.support.desk import Desk
from tests.support.hands import EVERY_LOOK, palace_desk

BO = "4C 5C 6C QC | 9C AC 2C"
FORTY = format_cards(deck()[:39]) + " JOKER"
MIDDLE = {"pile": "4D 5H 5D 7C", "draw": "8C " * 12}


def against_a_bot(hand, **position):
    return palace_desk(hand, BO, bots=["hard"], **position)


def pile(desk):
    return format_cards(desk.match.engine.table.zones["pile", None])


def test_laying_starts_with_the_best_three_and_takes_numbers():
    desk = Desk().sit(setup_for("palace", deck="KH " * 6 + "4S 4C 5S 4C 6S 4C 9S 4C AS 4C 2S 4C"), ["easy"])
    assert "you have raised 4" in desk.press("1", "enter").text
    desk.press("6", "enter")
    assert format_cards(desk.match.engine.table.zones["face-up", 0]) == "4S 9S AS"


@pytest.mark.parametrize(
    ("keys", "played"),
    [
        ((), "6S 6H"),
        (("down",), "6S"),
        (("right",), "KS"),
        (("k",), "KS"),
        (("2",), "2S"),
        (("2", "up"), "2S 2H"),
    ],
)
def test_choosing_what_to_play(keys, played):
    desk = against_a_bot("4S 6S 6H KS 2S 2H", pile="5D").press(*keys, "enter")
    assert pile(desk) == f"5D {played}"


def test_red_threes_can_join_black_ones():
    assert pile(against_a_bot("3S 3H 9S").press("up", "enter")) == "3S 3H"


def test_the_mouse_picks_and_then_plays():
    desk = against_a_bot("4S 9S JS").click("9♠")
    assert (pile(desk), pile(desk.click("9♠"))) == ("", "9S")
    assert pile(against_a_bot("4S 4H JS").click("how many").click("Enter")) == "4S"


def test_tab_keeps_a_drawn_match():
    assert pile(against_a_bot("4S 9S JS", draw="4H").press("enter")) == "4S 4H"
    assert pile(against_a_bot("4S 9S JS", draw="4H").press("tab", "enter")) == "4S"


@pytest.mark.parametrize(
    ("keys", "why"),
    [(("9", "enter"), "the pile takes 7 or lower"), (("p",), "only when you cannot"), (("q",), "no Q")],
)
def test_an_illegal_choice_says_why(keys, why):
    desk = against_a_bot("4S 9S", pile="7D").press(*keys)
    assert (why in desk.text, pile(desk)) == (True, "7D")


def test_picking_up_with_a_face_up_card():
    desk = against_a_bot("| 4S 5S 6S", pile="9D", preset="simple").press("right", "enter")
    assert format_cards(desk.match.engine.table.zones["hand", 0]) == "5S 9D"


def test_the_swap(picture):
    assert picture(Desk().sit(setup_for("palace", seats=4, seed=1), ["easy", "medium", "hard"]).wait(1100))


def test_the_curtain(picture):
    assert picture(palace_desk("4S 9S JS", BO, BO, **MIDDLE))


@EVERY_LOOK
def test_seven_or_lower(picture, desk):
    assert picture(against_a_bot("6S 6H 6D 9S KS 10H | QS AH 2D", desk=Desk(**desk), **MIDDLE).press("down"))


def test_forty_cards(picture):
    assert picture(against_a_bot(FORTY, pile="9C").press("down"))


def test_aiming_among_ten(picture):
    desk = palace_desk("AS 4S", *[BO] * 9, bots=["hard"] * 9, **MIDDLE | {"pile": "9D"})
    assert picture(desk.press("enter", "5"))


@pytest.mark.parametrize("ms", [300, 1300], ids=["in-the-air", "no-good"])
def test_a_blind_card(picture, ms):
    assert picture(against_a_bot("|| 4S 5S", pile="8D 9D QD").press("2", "enter", ms))


def test_finishing_order_with_long_names_and_open_hands(picture):
    setup = setup_for("palace", seats=10, seed=2, open_hands=True)
    desk = Desk().sit(replace(setup, players=tuple(name.ljust(16, "o") for name in NAMES)), ["easy"] * 10)
    while len(desk.match.engine.table.out) < 3:
        desk.clock.advance(1000)
    assert picture(desk)


def test_a_blind_card_that_ends_the_game_shows():
    desk = palace_desk("||9C", "6H", pile="4D", bots=["hard"]).press("enter", 1000)
    assert "GAME OVER" in desk.text and "A BLIND CARD" not in desk.text
