"""The curtain, and all else that the tables of Palace and Broadside share."""

import pytest

from cardslap.bots import make_bot
from cardslap.engine.engine import Engine
from cardslap.engine.rng import Rng
from cardslap.gallery.deals import setup_for
from cardslap.play.match.loop import TickLoop
from cardslap.play.match.match import Phase
from cardslap.ui.input import Key
from cardslap.ui.scene import Scene
from cardslap.ui.screens.play.comings import IDLE_MS
from cardslap.ui.tables import make_table
from cardslap.ui.widgets.painted import Painted
from tests.support.desk import Desk
from tests.support.hands import broadside_desk, lift_curtain, palace_desk

GAMES = pytest.mark.parametrize("game", ["palace", "broadside"])
KEYS = ("enter",) * 5 + ("left", "right", "up", "down", "space", "tab", "backspace", "p", "2", "5", "0", "k")


def shown(desk):
    return [card for card in ("4♠", "5♠", "6♥", "9♥", "Q♦") if card in desk.text]


def two_people(*others, **rules):
    return palace_desk("4S 5S", "6H 9H", *others, bots=["hard"] * len(others), **rules)


def frame(table, engine, seats):
    """What each widget is given to draw, on a screen that has these seats."""
    setup, views = engine.setup, {seat: engine.view(seat) for seat in seats}
    table.present(Scene(setup.spec, engine.view(None), setup.players, engine.table.now, own_views=views))
    parts = [part for each in vars(table).values() for part in (each if isinstance(each, list) else [each])]
    return [part.drawings for part in parts if isinstance(part, Painted)]


def test_the_curtain_comes_down_first_and_for_each_new_person():
    desk = two_people()
    assert ("Pass the keyboard to Ann" in desk.text, shown(desk)) == (True, [])
    assert shown(lift_curtain(desk)) == ["4♠", "5♠"]
    desk.press("enter")
    assert ("Pass the keyboard to Bo" in desk.text, shown(desk)) == (True, ["4♠"])
    assert shown(desk.wait(400).click("Pass the keyboard")) == ["4♠", "6♥", "9♥"]


def test_neither_a_double_press_nor_a_held_enter_lifts_it():
    desk = lift_curtain(two_people()).press("enter")
    for gap in (150, 500, *[85] * 12):
        desk.press(gap, lambda stage: stage.app.receive([Key("enter", "", stage.clock.now())]))
        assert shown(desk) == ["4♠"]
    assert "9♥" in shown(lift_curtain(desk))


def test_a_double_press_or_click_on_the_curtain_plays_no_card():
    by_key = two_people().press(400, "enter", 120, "enter")
    by_mouse = two_people().wait(400).click("Pass the keyboard").wait(150).click("4♠")
    for desk in (by_key, by_mouse):
        assert (shown(desk), desk.match.engine.table.played) == (["4♠", "5♠"], 0)
        assert desk.wait(301).click("4♠").match.engine.table.played == 1


@GAMES
def test_two_people_and_bots_play_to_the_end_with_the_curtain_lifted_by_mouse(game):
    desk = Desk(motion=False).sit(setup_for(game, seats=4, seed=1), ["hard"] * 2)
    while desk.match.phase is not Phase.OVER:
        desk.click("Pass the keyboard") if "Pass the keyboard" in desk.text else desk.press("enter")
        desk.wait(1400)
    assert "GAME OVER" in desk.text


def test_no_curtain_falls_once_both_people_are_out():
    desk = palace_desk("4S||", "6H||", "QD", "KD", bots=["hard"] * 2)
    desk.wait(400).click("Pass the keyboard").press(400, "enter", 400, "enter")
    assert desk.match.engine.table.out == [0, 1] and "Only bots are left" in desk.wait(3000).text


def test_no_hand_shows_while_a_bot_decides():
    desk = lift_curtain(lift_curtain(two_people("QD QH")).press("enter")).press("enter")
    assert ("Cy is to play" in desk.text, shown(desk)) == (True, ["4♠", "6♥"])
    assert "Pass the keyboard to Ann" in desk.wait(1500).text


def test_one_person_has_no_curtain_and_always_sees_their_hand():
    desk = palace_desk("4S 5S", "6H 9H", bots=["hard"])
    assert shown(desk) == shown(desk.press("enter")) == ["4♠", "5♠"]


def test_open_hands_all_show_and_have_no_curtain():
    desk = two_people("QD", open_hands=True)
    assert ("Pass the keyboard" in desk.text, len(shown(desk))) == (False, 5)


def test_the_last_person_in_needs_no_curtain_but_whoever_goes_out_still_aims():
    desk = lift_curtain(palace_desk("AS||", "6H 9H", "QD", bots=["hard"])).press("enter")
    assert ("Who must answer" in desk.text, shown(desk)) == (True, [])
    assert shown(desk.press("enter")) == ["6♥", "9♥"]


def test_people_who_are_out_may_skip_to_the_end():
    desk = palace_desk("4S||", "6H 9H", "QD", bots=["hard"] * 2).press("enter", 200, "enter")
    assert "skip to the end" not in desk.text and not desk.match.engine.table.result
    assert desk.wait(3000).click("skip to the end").match.engine.table.result


def test_the_question_after_a_shot_looks_the_same_whatever_the_target_holds():
    screens = {lift_curtain(broadside_desk("2S", hand)).press("enter").text for hand in ("", "8S AS")}
    assert len(screens) == 1


def test_guests_lay_their_cards_without_waiting_for_each_other():
    engine = Engine(setup_for("palace", seats=3))
    for seat in range(3):
        assert "Lay three cards" in str(frame(make_table(engine.setup), engine, [seat]))


@GAMES
@pytest.mark.parametrize("here", [(), (0,), (0, 1)], ids=["watcher", "guest", "shared"])
def test_cards_that_this_screen_may_not_see_change_no_frame(game, here):
    engine, rng = Engine(setup_for(game, seats=3, seed=4)), Rng(4, "secrets")
    loop = TickLoop(engine, [make_bot(engine, seat, "easy") for seat in range(3)])
    viewer = here[0] if len(here) == 1 else None
    hidden = [zone for zone in engine.table.zones.values() if not zone.shows_to(viewer)]
    # Once one of two people is out, the other plays with no curtain.
    while not engine.table.result and not set(here) & set(engine.table.out):
        real = [zone[:] for zone in hidden]
        before = frame(make_table(engine.setup), engine, here)
        cards = [card for zone in hidden for card in zone]
        rng.shuffle(cards)
        for zone in hidden:
            zone[:] = [cards.pop() for _ in zone]
        assert frame(make_table(engine.setup), engine, here) == before != []
        for zone, kept in zip(hidden, real, strict=True):
            zone[:] = kept
        loop.run(engine.table.now + 5000)


@GAMES
@pytest.mark.parametrize(("seats", "size", "preset"), [(3, (80, 24), "classic"), (4, (133, 41), "quick")])
def test_whatever_keys_are_pressed_the_screen_sends_only_legal_moves(game, seats, size, preset):
    desk = Desk(size, motion=False).sit(setup_for(game, seats=seats, preset=preset, open_hands=True))
    rng, refusals = Rng(seats, game), set()
    desk.match.loop.observers.append(lambda move, refusal: refusals.add(refusal))
    for _ in range(300):
        desk.press(rng.choice(KEYS), 200)
        if desk.match.engine.table.played >= 12:
            break
    assert refusals == {None}
    assert desk.match.engine.table.played >= 10


@GAMES
def test_an_idle_table_draws_nothing(game):
    desk = Desk().sit(setup_for(game)).wait(1000)
    # One frame may come, to offer the awaited seat to a bot.
    assert desk.clock.next_alarm_in in (None, IDLE_MS - 1000)
    assert desk.wait(IDLE_MS).clock.next_alarm_in is None
    assert lift_curtain(desk).clock.next_alarm_in is None
