from itertools import pairwise
from math import inf

import pytest

from cardslap.bots import make_bot
from cardslap.engine.engine import Engine
from cardslap.engine.inputs import Offer
from cardslap.gallery.deals import setup_for
from cardslap.play.match.lag import ScreenLink
from cardslap.play.match.loop import TickLoop
from cardslap.ui.inks import seat_ink
from cardslap.ui.tables.broadside.logbook import told_once
from cardslap.ui.tables.broadside.ships import ship_sprite
from tests.support.desk import Desk
from tests.support.hands import broadside_desk, lift_curtain


def last_play(desk):
    event = next(e for e in desk.match.engine.view(0).latest_events() if e.seat == 0 and e.kind != "escort")
    return event.kind, " ".join(map(str, event.cards)), getattr(event, "target", None)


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


def under_fire(hand, *others):
    """The bot in the last seat has fired at Ann. `others` are the hands of further people."""
    players = ["7C " + hand, *others, "2S 3S 4S 2H 6H"]
    desk = broadside_desk(*players, draw="7D 4H", bots=["expert"])
    bot = len(players) - 1
    desk.match.hand_back(bot)
    desk.move(0, "attack", f"7C at {bot}")
    for seat in range(1, bot):
        desk.move(seat, "discard", "6D")
    return act(act(desk, bot, "use", "6H"), bot, "attack", "2S at 0")


def act(desk, seat, do, arg=None):
    """A move by a seat that is not at this keyboard."""
    link = ScreenLink([seat])
    return desk.press(lambda stage: desk.match.press(link, seat, Offer(do, arg), desk.clock.now()))


def asked(desk):
    return desk.match.engine.view(None).facts()["asked"]


def test_alone_with_bots_a_shot_that_cannot_be_answered_flies_and_lands_unasked():
    desk = under_fire("")
    assert "Ann holds no answer." in desk.text
    assert "Patrol?" not in desk.text
    assert asked(desk.press("enter", "p", 500)) == "shot"
    assert "Ann is hit: 1 of 3." in desk.wait(300).words


@pytest.mark.parametrize("answer", ["8S", "AS"])
def test_alone_with_bots_an_answer_in_hand_is_still_asked_for(answer):
    assert "Evade, or call a Patrol?" in under_fire(answer).wait(5000).text


@pytest.mark.parametrize(("hand", "brig"), [("2S", 1), ("2S 5S", 0)])
def test_alone_with_bots_only_a_bribe_in_hand_is_asked_for(hand, brig):
    desk = broadside_desk(hand, "AS", draw="6D", bots=["expert"])
    desk.match.hand_back(1)
    act(desk.move(0, "attack", "2S"), 1, "answer", "AS").wait(1000)
    assert desk.match.engine.view(None).count("brig", 0) == brig
    assert ("Bribe it?" in desk.text) == (not brig)


def test_no_pass_is_made_during_a_pause():
    desk = under_fire("").press("escape", 5000)
    assert asked(desk) == "shot"
    assert asked(desk.press("escape", 1000)) == "turn"


def test_a_second_person_keeps_the_question():
    assert "Evade, or call a Patrol?" in lift_curtain(under_fire("", "").wait(5000)).text


def test_a_person_at_another_keyboard_keeps_the_question_even_while_a_bot_stands_in():
    desk = under_fire("", "")
    desk.screen.link.seats = (0,)
    desk.match.stand_in(1)
    assert "Evade, or call a Patrol?" in desk.wait(5000).text


@pytest.mark.parametrize("jacks", ["JH JD JC", "JH JH JH"])
def test_jacks_drawn_one_after_another_are_one_line_of_the_log(jacks):
    desk = broadside_desk("2S", "", draw=jacks).move(0, "attack", "2S")
    assert desk.words.count("gains an Escort") == 1
    assert "Ann gains an Escort for 5 turns, the last of 3 drawn." in desk.words


@pytest.mark.parametrize("seats", [2, 5, 10])
def test_the_log_never_says_one_thing_twice_running(seats):
    repeats = 0
    for seed in range(4):
        engine = Engine(setup_for("broadside", seats=seats, seed=seed))
        TickLoop(engine, [make_bot(engine, seat, "easy") for seat in range(seats)]).run()
        events = [event for event in engine.view(None).latest_events() if event.text]
        told = [event.text for event in told_once(events)]
        repeats += len(events) - len(told)
        assert all(one != other for one, other in pairwise(told))
    assert repeats


def test_each_hit_changes_the_ship_at_every_size():
    for size in ((14, 8), (23, 18), (60, 48)):
        ships = [ship_sprite(*size, seat_ink(0), hits, furled=False).pixels for hits in range(4)]
        assert all(one != other for one, other in pairwise(ships))


def test_a_small_hand_tells_only_what_the_chosen_card_does():
    desk = among_bots("2S 9S")
    assert "One hit." in desk.text and "take 2 Shots" not in desk.text
    assert "take 2 Shots" in desk.press("2").text and "One hit." not in desk.text


def test_a_shot_that_waits_for_its_answer_asks_for_no_frames():
    desk = broadside_desk("2S", "").move(0, "attack", "2S").wait(1000)
    screen = desk.screen
    scene = screen.scene()
    desk.press(lambda stage: screen.table.present(scene))
    assert scene.stale_in == inf


def test_a_sunk_ship_is_not_listed_as_unhit():
    desk = Desk().sit(setup_for("broadside", seed=1))
    desk.match.play_to_end()
    assert "2. Bo out" in desk.wait(8000).words
