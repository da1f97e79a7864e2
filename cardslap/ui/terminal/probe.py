"""Finds out when a frame has reached the player's screen.

A program cannot see when its output is shown, but it can ask the terminal where its cursor is. The terminal
answers only once it has worked through everything before the question. So each frame with a new card ends
with that question, and the reply means that the card is on the screen.

The reply comes back through the same pipe as the keys, and in order with them. A key that arrives before it
was pressed on the previous card. For a key that arrives after it, the gap between the two is the player's
reaction time, however long the trip took. `play/match/lag.py` orders a race by those times.

Several questions may be on their way at once. Each puts the cursor in a column of its own first, so the
column in a reply says which frame it is for.
"""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from cardslap.ui.input import CursorReply

ROW = 2
"""A reply from row 1 would look like F3."""
TAGS = 64
GIVE_UP_MS = 30_000
"""A terminal that leaves a question open for this long is taken to have stopped answering for good."""


class Receipt(NamedTuple):
    """A frame whose timing matters has one. It is told when the frame left, and when it was seen."""

    sent: Callable[[float], None]
    arrived: Callable[[float], None]


class _Question(NamedTuple):
    column: int
    sent: float
    receipt: Receipt | None


class Probe:
    """While the terminal does not answer, a frame counts as seen when it is sent."""

    def __init__(self) -> None:
        self._open: deque[_Question] = deque(maxlen=TAGS)
        self._asked = 0
        self.answering = False
        self.round_trips: deque[float] = deque(maxlen=15)

    @property
    def unanswered(self) -> int:
        return len(self._open)

    def behind_ms(self, now: float) -> float:
        """How long the oldest question has waited, at a terminal that is known to answer."""
        return now - self._open[0].sent if self._open and self.round_trips else 0

    def ask(self, receipt: Receipt | None, now: float) -> str:
        """What to write after the frame."""
        if self._open and now - self._open[0].sent > GIVE_UP_MS:
            self.answering = False
        if receipt:
            receipt.sent(now)
            if not self.answering:
                receipt.arrived(now)
        self._asked += 1
        column = 2 + self._asked % TAGS
        self._open.append(_Question(column, now, receipt if self.answering else None))
        return f"\x1b[{ROW};{column}H\x1b[6n"

    def hear(self, reply: CursorReply) -> None:
        if reply.row != ROW or all(question.column != reply.column for question in self._open):
            return
        self.answering = True
        while True:
            question = self._open.popleft()
            if question.receipt:
                question.receipt.arrived(reply.stamp)
            if question.column == reply.column:
                self.round_trips.append(reply.stamp - question.sent)
                return
