"""A headless table has a log in place of a screen, and signals close it."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import Callable
from time import strftime

from cardslap.cli.open_table import OpenTable
from cardslap.ui.terminal.writer import Writer

PARTING_S = 2


class Log:
    """Standard output may be stopped with Ctrl+S, or not read at all. That must not stop the game."""

    def __init__(self) -> None:
        self._stream = sys.stdout or open(os.devnull, "w")  # noqa: SIM115, PTH123
        self._writer = Writer(self._stream.fileno(), on_caught_up=self._own_up)

    def __call__(self, line: str) -> None:
        if self._writer.keeps_up():
            text = f"{strftime('%Y-%m-%d %H:%M:%S')} {line}{os.linesep}"
            self._writer.write(text.encode(self._stream.encoding, "replace"))

    def _own_up(self) -> None:
        self("lines were left out here, while this log was not read")

    def close(self) -> None:
        self._writer.close(PARTING_S)


def serve_headless(table: OpenTable, log: Log) -> None:
    server, invitation = table.server, table.server.invitation
    server.log = table.room.announce = log

    async def serve() -> None:
        _on_ending_signals(server.close)
        log(f"host key: {invitation.fingerprint}")
        for address in invitation.addresses:
            log(f"friends join with: {invitation.line(address=address)}")
        if notice := table.start():
            log(notice)
        await server.serve()
        log("the table is closed")

    gc.freeze()
    asyncio.run(serve())


def _on_ending_signals(close: Callable[[], None]) -> None:
    loop = asyncio.get_running_loop()
    for ending in signal.Signals:
        # nohup asks for SIGHUP to be ignored.
        hangs_up = ending.name == "SIGHUP" and signal.getsignal(ending) is not signal.SIG_IGN
        if hangs_up or ending.name in ("SIGINT", "SIGTERM", "SIGBREAK"):
            try:
                loop.add_signal_handler(ending, close)
            except NotImplementedError:
                # Windows' loop has no handlers of its own.
                signal.signal(ending, lambda *_: loop.call_soon_threadsafe(close))
