"""What all the screens of this process share: the one real clock, the frames and the keys."""

import asyncio
from collections.abc import Callable, Coroutine
from time import monotonic
from typing import Any

from cardslap.play.match.clock import Alarm
from cardslap.ui.terminal.frames import Frames
from cardslap.ui.terminal.inbox import Inbox

# These serve every screen of this process, its own and its guests'.
FRAMES, INBOX = Frames(), Inbox()
_unfinished: set[asyncio.Task[None]] = set()


class RealClock:
    def now(self) -> float:
        return monotonic() * 1000

    def call_at(self, ms: float, callback: Callable[[], object]) -> Alarm:
        def ring() -> None:
            INBOX.empty()
            if not alarm.cancelled():
                callback()

        alarm = asyncio.get_running_loop().call_at(ms / 1000, ring)
        return alarm


def run_to_its_end(work: Coroutine[Any, Any, None]) -> None:
    """The work goes on beside the app, and `show` waits for it after the app has closed."""
    task = asyncio.create_task(work)
    _unfinished.add(task)
    task.add_done_callback(_unfinished.discard)


async def finish_work() -> None:
    await asyncio.gather(*_unfinished)
