"""Learning when a frame has reached the player's eyes.

After the frame goes a request for the cursor's position. The reply comes back in order with the keys,
so a key ahead of it was pressed on the frame before. The column that the cursor was put in is the tag.
"""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from cardslap.play.referee import PATIENCE_MS
from cardslap.ui.input import CursorReply

ROW = 2
"""A reply from row 1 would look like F3."""
TAGS = 64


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
        if self._open and now - self._open[0].sent > PATIENCE_MS:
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
