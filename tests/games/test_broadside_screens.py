from dataclasses import replace

import pytest

from cardslap.gallery.deals import NAMES, setup_for
from tests.support.desk import Desk
from tests.support.hands import EVERY_LOOK, broadside_desk, lift_curtain


def last_play(desk):
    event = next(e for e in desk.match.engine.view(0).latest_events() if e.seat == 0 and e.kind != "escort")
    return event.kind, " ".join(map(str, event.cards)), event.data.get("target")


def among_bots(hand, rivals=2):
    return broadside_desk(hand, *[""] * rivals, bots=["hard"] * rivals)


def after_bo(attack, hand, draw=""):
    """Bo has made an attack on Ann, at one keyboard with open hands."""
    desk = broadside_desk(hand + " 7C", attack, draw=f"8D {draw}", open_hands=True)
    return desk.move(0, "attack", "7C").move(1, "use", "6D").move(1, "attack", attack)


def test_a_card_and_then_a_target():
    assert last_play(among_bots("2S 9S").press("2", "enter", "right", "enter")) == ("attack", "9S", 2)


def test_backspace_goes_back_to_the_cards():
    desk = among_bots("2S 9S").press("enter", "backspace", "right", "enter", "enter")
    assert last_play(desk) == ("attack", "9S", 1)


def test_the_mouse():
    desk = among_bots("2S 9S").click("WET POWDER").click("WET POWDER").click("Cy").click("Cy")
    assert last_play(desk) == ("attack", "9S", 2)


def test_a_second_shot_and_a_veteran_join_when_they_are_needed():
    desk = after_bo("9S", "2S 3S 5S 10S", draw="JC 6D 6D").press("2", "enter")
    assert "1 Bo +2♠ +10♠" in desk.text
    assert "2 discard it" in desk.text
    assert last_play(desk.press("enter")) == ("attack", "2S 3S 10S", 1)


@pytest.mark.parametrize(
    ("attack", "key", "why"),
    [
        ("7S", "1", "You are becalmed"),
        ("9S", "1", "takes two Shots"),
        ("7S", "5", "Keep an Evade"),
        ("3S", "1", "The only answer to this is: Evade or Patrol."),
    ],
)
def test_an_illegal_choice_says_why(attack, key, why):
    assert why in after_bo(attack, "2S 9H", draw="6D 6D").press(key, "enter").text


def test_enter_takes_the_hit_when_there_is_no_answer():
    desk = lift_curtain(lift_curtain(broadside_desk("2S", "")).press("enter")).press("enter")
    assert "Bo is hit: 1 of 3." in desk.text


@EVERY_LOOK
def test_answers_and_counter_answers(picture, desk):
    desk = broadside_desk("2S 6S 5H 9C JOKER", "8H AD", "", draw="10D JS 7H", desk=Desk(**desk))
    desk.move(0, "attack", "2S at 1").move(1, "answer", "8H").move(0, "answer", "6S")
    assert picture(lift_curtain(desk.wait(1000).move(1, "answer", "AD")))


def test_a_shot_in_flight_behind_the_curtain(picture):
    assert picture(lift_curtain(broadside_desk("2S", "8H")).press("enter", 140))


def test_choosing_among_nine_targets(picture):
    assert picture(among_bots("2S 7S 9S JOKER 10S", rivals=9).press("enter", "6"))


@pytest.mark.parametrize(("seats", "open_hands"), [(6, False), (10, True)])
def test_late_in_the_fight_with_long_names(picture, seats, open_hands):
    setup = setup_for("broadside", seats=seats, seed=2, open_hands=open_hands)
    names = tuple(name.ljust(16, "o") for name in NAMES[:seats])
    desk = Desk().sit(replace(setup, players=names), ["easy"] * seats)
    while len(desk.match.engine.table.out) < 2:
        desk.clock.advance(1000)
    assert picture(desk)


def test_a_sunk_ship_is_not_listed_as_unhit():
    desk = Desk().sit(setup_for("broadside", seed=1))
    desk.match.play_to_end()
    assert desk.wait(3000).text.split(" 2. ")[1].split()[1] == "out"
