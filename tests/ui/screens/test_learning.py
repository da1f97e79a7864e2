"""The lesson and the drill."""

import pytest

from cardslap.play.match.match import Phase
from cardslap.play.practice.drill import PENALTY_MS, DrillScore, score
from cardslap.play.practice.lesson import STEPS
from cardslap.store.drills import FILE, personal_bests, save_score
from cardslap.ui.screens.learn.drill import DrillScreen
from cardslap.ui.screens.learn.lesson import LessonScreen
from cardslap.ui.screens.menu import MenuScreen
from tests.support.desk import Desk


@pytest.fixture
def menu(home):
    return Desk(home=home, motion=False).open(MenuScreen)


def slappable(desk):
    match = desk.screen.match
    reaction = match.setup.spec.instinct(match.setup.rules)(match.engine.view(0))
    return reaction is not None and not reaction.lure


def follow_the_lesson(desk, until):
    while isinstance(desk.screen, LessonScreen) and until not in desk.text:
        if "Slap it" in desk.text or slappable(desk):
            desk.press(300, "w")
        elif desk.screen.match.engine.view(0).turn == 0:
            desk.press("q")
        desk.wait(400 if isinstance(desk.screen, LessonScreen) and not slappable(desk) else 1)
        assert desk.clock.now() < 120_000
    return desk


def test_the_lesson_is_offered_on_the_first_start_only(home):
    assert "New? Learn" in Desk(home=home).open(MenuScreen).text
    Desk(home=home).open(MenuScreen).press("enter", "enter", "enter", 2200, "q", 2000)
    assert "New? Learn" not in Desk(home=home).open(MenuScreen).text


def test_the_lesson_is_played_through_in_under_two_minutes(menu):
    menu.choose("New?").press("enter")
    for step in STEPS:
        assert step.praise[:30] in follow_the_lesson(menu, step.praise[:30]).text
    assert isinstance(menu.wait(4000).screen, MenuScreen)


def test_a_missed_step_comes_again(menu):
    follow_the_lesson(menu.choose("New?").press("enter"), "A pair!")
    assert "Once more" in menu.press(600, "q").text
    assert "lesson 2 of" in menu.wait(3000).text
    assert menu.screen.match.engine.table.played == 0


def run_drill(desk, react_ms, misses=0):
    """Returns the finished drill's score."""
    desk.press("ctrl+d", 2100)
    match, answered = desk.screen.match, 0
    while match.phase is not Phase.OVER:
        table = match.engine.table
        if table.revision != answered and slappable(desk):
            answered, misses = table.revision, misses - 1
            if misses < 0:
                desk.press(table.revised_ms + react_ms - match.drawing_ms, "w")
        desk.wait(100)
    desk.wait(3000)
    return score(match.engine.view(0))


def test_the_drill_times_ten_combinations_and_keeps_the_best(menu, home):
    menu.choose("Reflex drill").press("enter")
    assert run_drill(menu, 400) == pytest.approx((400, 400, 0, 0), abs=1)
    assert "A personal best!" in menu.text
    assert run_drill(menu, 400, misses=2) == pytest.approx(
        ((8 * 400 + 2 * PENALTY_MS) / 10, 400, 2, 0), abs=1
    )
    assert isinstance(menu.screen, DrillScreen)
    assert "A personal best!" not in menu.text
    assert personal_bests(home, "marriage pair sandwich") == pytest.approx({"Ann": 400}, abs=1)
    assert personal_bests(home, "pair") == {}


def test_a_torn_line_loses_no_other_score(home):
    save_score(home, "Ann", "pair", DrillScore(500, 400, 0, 0))
    with (home.data / FILE).open("a") as file:
        file.write('\n{"version": 1, "pla')
    save_score(home, "Bo", "pair", DrillScore(450, 400, 0, 0))
    assert list(personal_bests(home, "pair").items()) == [("Bo", 450), ("Ann", 500)]


def test_a_slap_too_early_deals_the_step_again(menu):
    desk = follow_the_lesson(menu.choose("New?").press("enter"), "lesson 2").press("q", 1500, "w")
    assert "nothing to slap yet" in desk.text
    follow_the_lesson(desk.wait(3000), "A pair!")
    assert "lesson 2" in desk.text and slappable(desk)
