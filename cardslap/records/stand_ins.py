"""Which parts of a game a bot played in a person's seat, so that the person is not credited with them."""

from bisect import bisect_left, bisect_right
from collections import defaultdict

from cardslap.engine.inputs import ARRIVALS, Input

MARK = "stand-in"
"""This field is true on each line of a record whose input a stand-in made."""


class StandIns:
    """It is told of every input in order, and remembers when each was made and by whom."""

    def __init__(self) -> None:
        self._times: dict[int, list[int]] = defaultdict(list)
        self._by_stand_in: dict[int, list[bool]] = defaultdict(list)

    def moved(self, move: Input, ms: int, *, by_stand_in: bool) -> None:
        """When a person takes a seat over, the bot that had it counts as having stood in for them."""
        seat = move.seat
        if move.do in ARRIVALS:
            self._by_stand_in[seat] = [True] * len(self._times[seat])
        else:
            self._times[seat].append(ms)
            self._by_stand_in[seat].append(by_stand_in)

    def played(self, seat: int, first_ms: int, last_ms: int) -> bool:
        """Says whether a stand-in moved between these times or, if nobody did, made the move before them."""
        end = bisect_right(self._times[seat], last_ms)
        start = min(bisect_left(self._times[seat], first_ms), max(0, end - 1))
        return any(self._by_stand_in[seat][start:end])

    def earned_result(self, seat: int) -> bool:
        """A result is the stand-in's if it made the seat's last move, or most of its moves."""
        moves = self._by_stand_in[seat]
        return any(moves[-1:]) or 2 * sum(moves) > len(moves)
