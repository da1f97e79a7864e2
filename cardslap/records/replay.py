"""A record that can be wound to any step, forwards or back."""

from bisect import bisect_left, bisect_right
from itertools import accumulate, pairwise
from typing import NamedTuple

from cardslap.engine.events import Event, only
from cardslap.engine.inputs import Input
from cardslap.engine.race import RaceClosed
from cardslap.records.playback import apply_line, with_outcomes
from cardslap.records.races import Finish
from cardslap.records.reader import Line, Record, Roster
from cardslap.records.saved_board import SavedBoard

KEEPS_EVERY = 128
"""A position is kept this often, so that a step back costs the same in a game of any length."""
LONGEST_WAIT_MS = 3000


class RaceMarker(NamedTuple):
    """`step` is the last at which the race's cards lie on the table, and `closing_step` closed it."""

    step: int
    closing_step: int
    finish: Finish


class Replay:
    """Step 0 is the deal. Every outcome is checked as the record is loaded, so winding never fails."""

    def __init__(self, record: Record) -> None:
        is_script = record.is_script
        self.record = record = with_outcomes(record)
        self.lines = record.lines
        waits = (min(after.ms - before.ms, LONGEST_WAIT_MS) for before, after in pairwise(self.lines))
        self.watched_ms = [0, *accumulate(waits)]
        """A viewer reaches each step at this time, which is game time with long waits cut short."""
        self._rosters = list(accumulate(self.lines, Roster.after, initial=record.first_roster))[1:]
        self.races: list[RaceMarker] = []
        self._kept: list[tuple[SavedBoard, int]] = []
        self.board = SavedBoard(record.setup)
        for step, line in enumerate(self.lines):
            self._load(step, line)
        self.events: list[Event] = self.board.events[:]
        self.keeps_secrets = not (is_script or self.board.result)
        """A game that can still be resumed must not give its hands away."""
        self.step = self.last_step
        self.seek(0)

    def _load(self, step: int, line: Line) -> None:
        board, told = self.board, len(self.board.events)
        apply_line(board, self.record, line)
        for event in only(board.events[told:], RaceClosed):
            # The step that closes a race mostly sweeps its cards away as well.
            swept = bool(step and line.outcome and line.outcome.cards)
            self.races.append(RaceMarker(step - swept, step, Finish.of(event.photo)))
        if step % KEEPS_EVERY == 0:
            self._kept.append((board.copy(), len(board.events)))

    @property
    def last_step(self) -> int:
        return len(self.lines) - 1

    @property
    def line(self) -> Line:
        return self.lines[self.step]

    @property
    def roster(self) -> Roster:
        """These players are at the table at this step."""
        return self._rosters[self.step]

    def roster_of(self, race: RaceMarker) -> Roster:
        return self._rosters[race.closing_step]

    def step_at(self, watched_ms: float) -> int:
        return max(0, bisect_right(self.watched_ms, watched_ms) - 1)

    def during(self, race: RaceMarker) -> tuple[list[Event], list[Input]]:
        """Returns what happened and what was pressed, from a race's card until it closed."""
        start, end = race.finish.shown_ms, self.lines[race.closing_step].ms
        first = bisect_left(self.lines, start, key=lambda line: line.ms)
        moves = [line.move for line in self.lines[first : race.closing_step + 1] if line.move]
        return [event for event in self.events if start <= event.ms <= end], moves

    def seek(self, step: int) -> None:
        step = max(0, min(self.last_step, step))
        if not 0 <= step - self.step <= KEEPS_EVERY:
            kept, told = self._kept[step // KEEPS_EVERY]
            self.board, self.step = kept.copy(), step - step % KEEPS_EVERY
            self.board.events = self.events[:told]
        for line in self.lines[self.step + 1 : step + 1]:
            apply_line(self.board, self.record, line)
        self.step = step
