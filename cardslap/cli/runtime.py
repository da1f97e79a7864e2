"""All the screens of this process share one real clock, one set of frames and one inbox of keys."""

import asyncio
from collections.abc import Callable, Coroutine
from time import perf_counter
from typing import Any

from cardslap.play.match.clock import Alarm
from cardslap.ui.terminal.frames import Frames
from cardslap.ui.terminal.inbox import Inbox

# These serve every screen of this process, its own and its guests'.
FRAMES, INBOX = Frames(), Inbox()
_unfinished: set[asyncio.Task[None]] = set()


class RealClock:
    """This avoids the event loop's clock, which on Windows ticks only every 15.6 ms before Python 3.13."""

    _left_out = 0.0
    _last_read = 0.0

    def now(self) -> float:
        RealClock._last_read = read = perf_counter()
        return (read - RealClock._left_out) * 1000

    def call_at(self, ms: float, callback: Callable[[], object]) -> Alarm:
        return _RealAlarm(self, ms, callback)

    @staticmethod
    def leave_out_stop() -> None:
        """Go on from the last reading, so that no game time passes while the process is stopped."""
        read = perf_counter()
        RealClock._left_out += read - RealClock._last_read
        RealClock._last_read = read


class _RealAlarm:
    """The loop goes by a clock of its own, so an alarm that it rings early is set again."""

    def __init__(self, clock: RealClock, ms: float, callback: Callable[[], object]) -> None:
        self._clock, self._ms, self._callback = clock, ms, callback
        self._set()

    def cancel(self) -> None:
        self._timer.cancel()

    def _set(self) -> None:
        self._timer = asyncio.get_running_loop().call_later((self._ms - self._clock.now()) / 1000, self._ring)

    def _ring(self) -> None:
        INBOX.empty()
        if self._timer.cancelled():
            return
        if self._clock.now() < self._ms:
            self._set()
        else:
            self._callback()


def run_to_its_end(work: Coroutine[Any, Any, None]) -> None:
    """Run work beside the app. `show` waits for it after the app has closed."""
    task = asyncio.create_task(work)
    _unfinished.add(task)
    task.add_done_callback(_unfinished.discard)


async def finish_work() -> None:
    await asyncio.gather(*_unfinished)
