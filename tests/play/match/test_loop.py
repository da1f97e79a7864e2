import pytest

from cardslap.bots.base import Bot
from cardslap.engine.game import Lull
from cardslap.engine.inputs import TAKE_OVER, Input, Offer
from cardslap.engine.timers import NEVER
from cardslap.play.match.handicaps import Handicap, Handicapper
from cardslap.play.match.loop import TickLoop
from tests.support.scripts import Example
from tests.support.toy import TOY, toy_engine


class Planned(Bot):
    """It keeps to the plans that it is given, and notes the tick of each look."""

    def __init__(self, engine, seat, plans):
        super().__init__(TOY, engine.view(seat), level=None, rng=None)
        self.looks = []
        for ms, do in plans:
            self.intend(ms, Offer(do))

    def look(self):
        self.looks.append(self.view.now)


def loop_with(*, people=(), bots=(), bell=NEVER, handicaps=None):
    """Each move of a person or a bot is a tick, a seat and an action."""
    engine = toy_engine()
    seats = dict.fromkeys(seat for _, seat, _ in bots)
    loop = TickLoop(engine, [Planned(engine, s, [(ms, do) for ms, by, do in bots if by == s]) for s in seats])
    engine.game.bell.start(bell)
    if handicaps:
        loop.use_handicaps(Handicapper(engine.game, list(map(Handicap, handicaps))))
    for move in people:
        loop.submit(Input(*move))
    return loop


def log_after(loop, *until, **how):
    loop.run(*until, **how)
    return loop.engine.game.log


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 2, 0)])
def test_inputs_that_are_held_for_one_tick_keep_their_order(order):
    table = Example("ratslap", "9S 2C/9H 3C/4D").play(0, 1)
    loop = TickLoop(table.engine)
    for seat in order:
        loop.submit(Input(2300, seat, "slap"))
    loop.run(2300)
    assert [seat for seat, _ in table.facts["race"]["hands"]] == list(order)


def test_timers_people_and_bots_are_merged_by_tick():
    loop = loop_with(people=[(40, 0, "note"), (10, 0, "note")], bots=[(20, 1, "note")], bell=30)
    assert log_after(loop) == [(10, 0), (20, 1), (30, "bell"), (40, 0)]
    assert (loop.steps, loop.next_due) == (4, NEVER)


def test_in_one_tick_timers_go_first_then_people_then_bots_by_their_fractions():
    loop = loop_with(people=[(10, 2, "note")], bots=[(10.5, 0, "note"), (10, 1, "note")], bell=10)
    assert log_after(loop) == [(10, "bell"), (10, 2), (10, 1), (10, 0)]
    assert loop.steps == 4


@pytest.mark.parametrize("due", [{"people": [(10, 0, "note")]}, {"bots": [(10.9, 0, "note")]}, {"bell": 10}])
def test_a_run_takes_in_all_of_its_last_tick_and_no_more(due):
    loop = loop_with(**due)
    assert (log_after(loop, 9), loop.next_due) == ([], 10)
    assert len(log_after(loop, 10)) == 1


def test_nothing_is_due_once_the_game_is_over():
    loop = loop_with(people=[(10, 0, "win"), (20, 1, "note")], bell=30)
    assert (log_after(loop), loop.steps, loop.next_due) == ([(10, 0)], 1, NEVER)


def test_observers_hear_of_every_step_and_bots_look_after_each():
    loop = loop_with(people=[(10, 0, "cheat")], bots=[(30, 1, "note")], bell=20)
    heard = []
    loop.observers.append(lambda *step: heard.append(step))
    loop.run()
    assert heard == [(Input(10, 0, "cheat"), "No cheating."), (None, None), (Input(30, 1, "note"), None)]
    assert loop.bots[0].looks == [0, 10, 20, 30]


def test_a_handicap_holds_back_people_and_bots_alike():
    loop = loop_with(people=[(10, 0, "note"), (50, 2, "note")], bots=[(20, 1, "note")], handicaps=(70, 40, 0))
    assert (log_after(loop), loop.steps) == ([(50, 2), (60, 1), (80, 0)], 3)


def test_new_handicaps_replace_the_old():
    loop = loop_with(handicaps=(70, 0, 0))
    handicapper = Handicapper(loop.engine.game, [Handicap(5)] * 3)
    loop.use_handicaps(handicapper)
    loop.submit(Input(10, 0, "note"))
    assert (log_after(loop), loop.observers) == ([(15, 0)], [handicapper.stepped])


def test_a_bot_whose_seat_is_taken_over_goes_with_its_presses():
    held = [(5, 0, "note"), (20, 1, "note"), (30, 0, "note")]
    loop = loop_with(people=held, bots=[(40, 1, "note"), (50, 2, "note")])
    loop.run(5)
    loop.seat(Input(10, 1, TAKE_OVER, "Cy"))
    assert (loop.engine.setup.players, loop.steps, loop.bots[0].looks) == (("A", "Cy", "C"), 2, [0, 5, 10])
    assert log_after(loop) == [(5, 0), (30, 0), (50, 2)]


@pytest.mark.parametrize(("before", "refused"), [("note", False), ("win", True)])
def test_observers_hear_of_an_arrival(before, refused):
    loop, heard = loop_with(people=[(5, 0, before)]), []
    loop.run()
    loop.observers.append(lambda move, refusal: heard.append((move, bool(refusal))))
    loop.seat(arrival := Input(10, 1, TAKE_OVER, "Cy"))
    assert heard == [(arrival, refused)]


def test_a_run_goes_on_past_a_revision_unless_it_is_asked_to_stop():
    moves = [(10, 0, "note"), (20, 1, "revise"), (30, 2, "note")]
    assert log_after(loop_with(people=moves)) == [(10, 0), (20, 1), (30, 2)]
    assert log_after(loop_with(people=moves), stop_at_revision=True) == [(10, 0), (20, 1)]


def test_keys_from_before_a_revision_keep_their_order_and_go_ahead_of_answers_to_it():
    loop = loop_with(people=[(10, 0, "revise"), (70, 0, "note"), (50, 2, "note"), (60, 1, "note")])
    loop.run(stop_at_revision=True)
    loop.submit(Input(10, 2, "note"))
    assert log_after(loop) == [(10, 0), (10, 2), (10, 1), (10, 0), (10, 2)]


@pytest.mark.parametrize("who", ["people", "bots"])
@pytest.mark.parametrize(
    ("moves", "bell", "end"),
    [
        ([], NEVER, NEVER),
        ([(200, 0, "play"), (200, 1, "slap")], NEVER, NEVER),
        ([(300, 1, "play"), (200, 1, "play")], 400, 200),
        ([(200, 1, "play")], 150, 150),
        ([(50, 1, "play")], NEVER, 100),
    ],
)
def test_a_lull_ends_at_a_timer_or_when_the_awaited_move_may_act(who, moves, bell, end):
    assert loop_with(**{who: moves}, bell=bell).end_of(Lull(1, ("play",), from_ms=100)) == end
