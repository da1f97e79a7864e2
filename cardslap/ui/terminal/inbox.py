"""Handing what other threads have read to the game's loop, in order.

Terminals are read on threads of their own, so that a key is stamped at once, even while the game's loop is
busy laying out somebody's screen. An alarm must empty the inbox before it rings, or a timer would overtake
a key that was pressed before it was due.
"""

import asyncio
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress

SWITCH_INTERVAL_S = 0.0005
"""A reading thread waits this long at most for Python's lock. The default is ten times as long."""


class Inbox:
    _loop: asyncio.AbstractEventLoop

    def __init__(self) -> None:
        self._waiting: deque[Callable[[], object]] = deque()

    def open(self) -> None:
        """Call this on the game's loop, before starting a thread that posts."""
        self._loop = asyncio.get_running_loop()
        sys.setswitchinterval(SWITCH_INTERVAL_S)

    def post(self, work: Callable[[], object]) -> None:
        self._waiting.append(work)
        # The last words of a thread may come after the loop has closed.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self.empty)

    def empty(self) -> None:
        while self._waiting:
            self._waiting.popleft()()
