import pytest

from cardslap.engine.inputs import Input
from cardslap.gallery.clock import ManualClock
from cardslap.gallery.deals import NAMES
from cardslap.games import find_game
from cardslap.play.evening.plan import Plan
from cardslap.play.match.seats import Player
from cardslap.play.practice.lesson import STEPS, open_step, setback
from cardslap.store.last_table import save_plan
from cardslap.ui.screens.learn.lesson import LessonScreen
from tests.support.desk import Desk


@pytest.mark.parametrize("seats", range(2, 11))
@pytest.mark.parametrize("number", range(len(STEPS)))
def test_everybody_turns_a_card_in_every_step_and_anybody_may_slap(number, seats):
    step, learners = STEPS[number], range(seats)
    engine = open_step(step, list(map(Player, NAMES[:seats])), ManualClock()).engine
    view, turned = engine.view(None), set()
    instinct = engine.setup.spec.instinct(view.rules)
    for _ in range(step.cards(seats)):
        assert not (step.done(view, learners) or setback(step, view, learners))
        assert not (reaction := instinct(view)) or reaction.lure
        turned.add(view.turn)
        engine.step(Input(view.now + 1000, view.turn, "play"))
    if "slap" in step.now.lower():
        engine.step(Input(view.now + 400, seats - 1, "slap"))
    engine.advance(view.now + 1500)
    assert step.done(view, learners) and turned == set(learners)


def test_the_lesson_seats_the_people_of_the_last_table(home):
    save_plan(home, Plan(find_game("war"), [*map(Player, NAMES[:3]), Player("Chip", "easy")], "quick"))
    desk = Desk(home=home).open(LessonScreen)
    assert desk.match.setup.players == tuple(NAMES[:3]) and "Press your play key" in desk.words
    for seat in (0, 1, 2, 0):
        desk.press(desk.screen.keymap.keys[seat][0], 600)
    assert "lesson 2 of" in desk.wait(4000).text and desk.match.setup.players == tuple(NAMES[:3])
