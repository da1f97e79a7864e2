import pytest

from cardslap.engine.engine import LONGEST_OVERTIME_MS
from cardslap.engine.events import GameOver, Joined, TimeCalled, only
from cardslap.engine.inputs import JOIN, TAKE_OVER, Input
from cardslap.engine.timers import NEVER
from tests.support.toy import Toy, toy_engine

TWO_MINUTES = 120_000


def test_an_engine_keeps_its_setup():
    assert toy_engine(seed=7).setup.seed == 7


def test_an_input_acts_at_its_tick_but_the_clock_never_goes_back():
    engine = toy_engine()
    assert [engine.step(Input(100, 0, "note")), engine.step(Input(50, 1, "note"))] == [None, None]
    engine.advance(60)
    engine.game.bell.start(70)
    engine.ring()
    assert engine.game.log == [(100, 0), (100, 1), (100, "bell")]


@pytest.mark.parametrize(
    ("due", "log"), [(99, [(99, "bell"), (100, 0)]), (100, [(100, "bell"), (100, 0)]), (101, [(100, 0)])]
)
def test_a_timer_rings_before_the_inputs_of_its_tick(due, log):
    engine = toy_engine()
    engine.game.bell.start(due)
    engine.step(Input(100, 0, "note"))
    assert engine.game.log == log


def test_a_refused_input_gives_the_games_reason():
    assert toy_engine().step(Input(100, 0, "cheat")) == "No cheating."


def test_nothing_happens_once_the_game_is_over():
    engine = toy_engine()
    engine.game.bell.start(200)
    engine.step(Input(100, 0, "win"))
    assert engine.step(Input(300, 1, "win"))
    assert (engine.game.log, engine.table.now) == ([(100, 0)], 100)


def test_without_a_time_limit_no_clock_runs():
    assert toy_engine().table.timers.next_due == NEVER


@pytest.mark.parametrize("pause", ["rest", "captured"])
def test_when_time_is_up_the_game_ends_at_its_next_pause(pause):
    engine = toy_engine(minutes=2)
    engine.step(Input(TWO_MINUTES - 1, 0, pause))
    engine.step(Input(TWO_MINUTES, 0, "note"))
    (called,) = engine.table.events
    assert (type(called), called.ms, engine.table.result) == (TimeCalled, TWO_MINUTES, None)
    assert called.text
    engine.step(Input(TWO_MINUTES, 0, pause))
    assert engine.table.result


@pytest.mark.parametrize(("due", "ends"), [(TWO_MINUTES - 1, False), (TWO_MINUTES, True)])
def test_a_pause_that_a_timer_brings_ends_the_game_too(due, ends):
    engine = toy_engine(minutes=2)
    engine.table.timer(engine.table.rest).start(due)
    engine.advance(TWO_MINUTES + 1)
    assert bool(engine.table.result) == ends


def test_a_game_that_never_pauses_ends_after_its_overtime():
    engine = toy_engine(minutes=2)
    engine.advance(10 * TWO_MINUTES)
    assert engine.table.result and engine.table.now == TWO_MINUTES + LONGEST_OVERTIME_MS


class WinsByCapture(Toy):
    def act(self, move):
        self.table.captured()
        self.finish([1], "Won.")


@pytest.mark.parametrize("by_timer", [False, True])
def test_a_win_in_overtime_stands(by_timer):
    engine = toy_engine(game=WinsByCapture, minutes=2)
    if by_timer:
        engine.table.timer(lambda: engine.game.act(None)).start(TWO_MINUTES + 1)
    engine.step(Input(TWO_MINUTES + 2, 1, "take"))
    assert [event.text for event in only(engine.table.events, GameOver)] == ["Won."]


def test_joining_adds_a_seat_and_is_told_of_but_is_nothing_to_answer():
    engine = toy_engine(2)
    view = engine.view(None)
    assert engine.step(Input(100, 2, JOIN, "Cy")) is None
    assert (view.seats, view.count("hand", 2), view.revision, engine.game.log) == (3, 0, 0, [])
    joined = view.latest(Joined)
    assert (joined.seat, joined.ms) == (2, 100) and "Cy" in joined.text.format(*engine.setup.players)


def test_taking_over_a_seat_changes_only_its_name():
    engine = toy_engine(2)
    engine.step(Input(100, 0, TAKE_OVER, "Cy"))
    assert (engine.setup.players, engine.table.seats, engine.table.events) == (("Cy", "B"), 2, [])
