from math import inf

import pytest
from textual.geometry import Region

from cardslap.gallery.deals import setup_for
from cardslap.games.magarac.heap import REACH, Spot
from cardslap.games.magarac.needle import Needle
from cardslap.records.tracker import as_saved
from cardslap.ui.input import Key, Mouse
from cardslap.ui.tables.magarac.slabs import HeapLayout
from tests.support.desk import Desk


def table(**desk):
    return Desk(**desk).sit(setup_for("magarac"))


def report(desk, *reports):
    return desk.press(lambda stage: stage.app.receive(list(reports)))


def stale_in(desk):
    screen = desk.screen
    scene = screen.scene()
    desk.press(lambda stage: screen.table.present(scene))
    return scene.stale_in


def column_of(desk, mark):
    return next(row.index(mark) for row in desk.text.splitlines()[-5:] if mark in row)


def facts(desk):
    return as_saved(desk.match.engine.view(None).facts())


def ease(desk, early_ms=0):
    return desk.press(round(Needle(*facts(desk)["needle"]).crossing(0)) - early_ms, "space")


def pull(desk, *keys, early_ms=0):
    desk.press(*keys, "enter")
    for _ in range(3):
        ease(desk, early_ms)
    return desk.wait(1000)


@pytest.mark.parametrize(
    ("keys", "row", "side"),
    [
        (("up", "up", "right"), 2, "right"),
        (("5",), 4, "left"),
        (("5", "5"), 4, "right"),
        (("down",), 0, "left"),
    ],
)
def test_arrows_and_numbers_pick_a_card(keys, row, side):
    desk = table().press(*keys, "enter")
    assert (facts(desk)["pull"]["spot"][0], facts(desk)["pull"]["side"]) == (row, side)


def test_one_click_points_a_second_takes_hold_and_a_third_eases():
    desk = table()
    card = desk.match.engine.view(None).cards("heap")[15].pretty
    assert "pull" not in facts(desk.click(card))
    assert facts(desk.click(card))["pull"] == {
        "spot": [1, facts(desk)["rows"][1][-1]],
        "side": "right",
        "presses": 0,
    }
    report(desk.wait(800), Mouse("down", 5, 20, 1))
    assert facts(desk)["pull"]["presses"] == 1


def test_the_click_that_draws_a_card_out_does_not_take_hold_of_the_next():
    desk = ease(ease(table().press("enter"))).wait(800)
    report(desk, Mouse("down", 11, 16, 1))
    assert "pull" not in facts(report(desk, Mouse("up", 11, 16, 1)))
    assert "pull" in facts(report(desk, Mouse("down", 17, 16, 1), Mouse("up", 17, 16, 1)))


@pytest.mark.parametrize("width", [78, 101, 114, 154, 194])
def test_a_suit_mark_is_drawn_over_a_card_exactly_when_that_card_holds_it(width):
    plan = HeapLayout.fit(Region(0, 0, width, 40))
    for below in (0, 1):
        under = plan.slab(Spot(0, below))
        for middle in range(-6, 7):
            assert (plan.mark(Spot(1, middle)) in under.column_range) == (abs(middle - below) <= REACH)


def test_a_held_key_is_not_a_press():
    desk = table().press("enter", 800)
    report(desk, Key("space", " ", desk.clock.now(), repeat=True))
    assert facts(desk)["pull"]["presses"] == 0


def test_the_needle_is_drawn_where_a_press_is_judged_even_without_motion():
    desk = table(motion=False).press("enter", 496)
    drawn = column_of(desk, "▼")
    assert stale_in(desk) < 20
    assert column_of(desk.press("space"), "✗") == drawn


def test_a_swing_changes_nothing_but_the_dial_even_after_a_miss():
    desk = ease(table().press("8", "enter"), early_ms=100).wait(320)
    heap, dial = desk.screen.table.centre.drawings, desk.screen.table.dial.drawings
    assert facts(desk)["lean"]
    assert desk.wait(100).screen.table.centre.drawings is heap
    assert desk.screen.table.dial.drawings != dial


def test_a_frame_that_arrives_late_does_not_spoil_the_press():
    desk = table().press("8", "enter")
    frame = desk.screen.link.frames[-1]
    frame.arrived = inf
    desk.press(250, lambda stage: desk.match.frame_arrived(frame, desk.clock.now()))
    assert "is steady" in ease(desk).text


def test_nothing_is_drawn_while_somebody_chooses():
    assert stale_in(pull(table()).wait(200)) == inf


@pytest.mark.parametrize(
    ("row", "words"),
    [("6", "9♦ spills nothing"), ("5", "8♥ will spill 1 card: 9♦"), ("9", "7♥ holds the roof up")],
)
def test_pointing_at_a_card_tells_what_it_would_spill(row, words):
    assert words in table().press(row, "left").words


def test_a_spill_is_told_with_its_cards_until_the_next_pick():
    desk = pull(table(), "5")
    assert "SPILL! Bo spilled 9♦ and shook the roof by 3%." in desk.words
    assert "SPILL!" not in desk.press("1", "enter").words


def test_whoever_brings_the_roof_down_brays():
    assert "Hee-haw! Bo is the donkey" in pull(table(), "9").words


@pytest.mark.parametrize(
    ("keys", "words"), [((), "is choosing a card"), (("enter",), "is easing a card out")]
)
def test_a_watcher_is_told_what_is_going_on(keys, words):
    desk = table().press(*keys)
    desk.screen.link.seats = ()
    desk.press(lambda stage: stage.app.request_frame())
    assert words in desk.text
    assert "Enter" not in desk.text
