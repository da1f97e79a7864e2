from dataclasses import replace

import pytest

from cardslap.gallery.deals import setup_for
from cardslap.games.magarac.heap import REACH, Spot
from cardslap.games.magarac.needle import Needle
from cardslap.ui.canvas import Canvas, Rect
from cardslap.ui.input import Click, Key
from cardslap.ui.parts.heap import Stage
from cardslap.ui.scene import Scene
from cardslap.ui.tableaux import make_tableau
from cardslap.ui.terminal.traits import Traits
from tests.support.desk import Desk


def table(seats=2, size=(80, 24), **desk):
    setup = setup_for("magarac", seats=seats)
    if seats > 2:
        setup = replace(setup, players=tuple(f"{name} Fotheringhams"[:16] for name in setup.players))
    return Desk(size, **desk).sit(setup)


def facts(desk):
    return desk.match.engine.view(None).facts()


def ease(desk, early_ms=0):
    return desk.press(round(Needle(*facts(desk)["needle"]).crossing(0)) - early_ms, "space")


def pull(desk, *keys, early_ms=0):
    desk.press(*keys, "enter")
    for _ in range(3):
        ease(desk, early_ms)
    return desk.wait(1000)


def shaken(desk):
    pull(desk, "4", "left", early_ms=150)
    pull(desk, "3", "right", early_ms=150)
    return ease(desk.press("6", "right", "enter"), 170).wait(650)


@pytest.mark.parametrize(("seats", "size"), [(10, (80, 24)), (2, (120, 40))], ids=["ten", "two"])
def test_choosing_a_card(picture, seats, size):
    assert picture(table(seats, size).press("5"))


@pytest.mark.parametrize(
    ("size", "theme"),
    [((80, 24), "felt"), ((80, 24), "paper"), ((160, 50), "felt")],
    ids=["small", "paper", "large"],
)
def test_the_roof_leans_after_a_miss(picture, size, theme):
    assert picture(shaken(table(3, size, theme=theme)))


@pytest.mark.parametrize("traits", [Traits(colors=None), Traits(None, utf8=False)], ids=["no-color", "ascii"])
def test_plain_terminals(picture, traits):
    assert picture(pull(table(traits=traits), "4", early_ms=200))


def test_the_donkey(picture):
    assert picture(pull(table(), "9"))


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
    desk.wait(800).shell.handle(Click(5, 20))
    assert facts(desk)["pull"]["presses"] == 1


@pytest.mark.parametrize("width", [80, 120, 160])
def test_a_suit_mark_is_drawn_over_a_card_exactly_when_that_card_holds_it(width):
    stage = Stage.fit(Rect(0, 0, width, 40))
    for below in (0, 1):
        under = stage.slab(Spot(0, below))
        for middle in range(-6, 7):
            slab = stage.slab(Spot(1, middle))
            assert (under.x <= slab.x + slab.width // 2 < under.right) == (abs(middle - below) <= REACH)


def test_a_held_key_is_not_a_press():
    desk = table().press("enter", 800)
    desk.shell.handle(Key("space", " ", desk.clock.now(), repeat=True))
    assert facts(desk)["pull"]["presses"] == 0


def test_the_needle_is_drawn_where_a_press_is_judged_even_without_motion():
    desk = table(motion=False).press("enter", 500)
    drawn = next(row.index("▼") for row in desk.text.splitlines() if "▼" in row)
    assert desk.paint().stale_in < 20
    assert next(row.index("✗") for row in desk.press("space").text.splitlines() if "✗" in row) == drawn


def test_a_frame_that_arrives_late_does_not_spoil_the_press():
    desk = table().press("8")
    desk.shell.handle(Key("enter", "", desk.clock.now()))
    receipt = desk.shell.paint(*desk.size).receipt
    receipt.sent(desk.clock.now())
    desk.clock.advance(250)
    receipt.arrived(desk.clock.now())
    assert "is steady" in ease(desk).text


def test_nothing_is_drawn_while_somebody_chooses():
    assert pull(table()).paint().stale_in == float("inf")


@pytest.mark.parametrize(
    ("keys", "words"), [((), "is choosing a card"), (("enter",), "is easing a card out")]
)
def test_a_watcher_is_told_what_is_going_on(keys, words):
    match = table().press(*keys).match
    spec, canvas = match.setup.spec, Canvas(80, 23)
    make_tableau(spec).paint(canvas, canvas.area, Scene(spec, match.engine.view(None), ("A", "B"), 0))
    assert words in str(canvas)
    assert "Enter" not in str(canvas)
