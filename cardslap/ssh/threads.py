"""asyncssh runs on a thread of its own, so that a key is stamped while the game's loop is busy drawing."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from threading import Thread
from typing import Any, TypeVar

from cardslap.ui.terminal.inbox import Inbox

T = TypeVar("T")


class NetworkThread:
    """Connections and channels are touched only on this thread, and the room only on the game's loop."""

    def __init__(self, inbox: Inbox) -> None:
        self.to_game = inbox.post
        self._inbox = inbox
        # Windows' usual loop takes a connection that is reset for a fault, and may stop listening.
        self._loop = asyncio.SelectorEventLoop()
        self._thread = Thread(target=self._loop.run_forever, name="ssh", daemon=True)

    def start(self) -> None:
        self._inbox.open()
        self._thread.start()

    def call(self, work: Callable[[], object]) -> None:
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(work)

    async def run(self, work: Coroutine[Any, Any, T]) -> T:
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, self._loop))

    async def stop(self) -> None:
        await self.run(self._finish_work())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _finish_work(self) -> None:
        await asyncio.sleep(0)
        unfinished = asyncio.all_tasks() - {asyncio.current_task()}
        for task in unfinished:
            task.cancel()
        await asyncio.gather(*unfinished, return_exceptions=True)
        await self._loop.shutdown_default_executor()
