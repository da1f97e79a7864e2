"""Writing on a thread of its own, so that a terminal or a pipe that is not read holds no game up.

The file itself cannot be made non-blocking: the user's shell shares it, and would be left that way.
"""

import select
from collections import deque
from collections.abc import Callable
from threading import Condition, Thread

MOST_WAITING_BYTES = 256_000
HANDOVER_S = 0.005
"""A write waits this long for an idle thread, which would otherwise have to wait for Python's lock."""


class Writer:
    """`on_failure` and `on_caught_up` are called on the writer's thread."""

    def __init__(
        self,
        descriptor: int,
        *,
        on_failure: Callable[[], object] = lambda: None,
        on_caught_up: Callable[[], object] = lambda: None,
    ) -> None:
        self._file = open(descriptor, "wb", buffering=0, closefd=False)  # noqa: SIM115
        self._on_failure = on_failure
        self._on_caught_up = on_caught_up
        self._waiting: deque[bytes] = deque()
        self._waiting_bytes = 0
        self._is_behind = self._is_closed = False
        self._change = Condition()
        Thread(target=self._work, name="writer", daemon=True).start()

    def keeps_up(self) -> bool:
        """Ask before writing what can be left out. After a no it stays no, until `on_caught_up`."""
        with self._change:
            self._is_behind |= self._waiting_bytes > MOST_WAITING_BYTES
            return not self._is_behind

    def write(self, data: bytes) -> None:
        with self._change:
            if self._is_closed:
                return
            self._waiting.append(data)
            self._waiting_bytes += len(data)
            self._change.notify_all()
            if len(self._waiting) == 1:
                self.drain(HANDOVER_S)

    def drain(self, patience_s: float | None = None) -> None:
        """Waits until all has been written, or for this long."""
        with self._change:
            self._change.wait_for(lambda: not self._waiting, patience_s)

    def close(self, patience_s: float) -> None:
        """Takes no more. What still waits after this long is written as long as the process lasts."""
        with self._change:
            self._is_closed = True
            self._change.notify_all()
        self.drain(patience_s)

    def _work(self) -> None:
        while (data := self._next()) is not None:
            try:
                self._write_whole(data)
            except OSError:
                self._on_failure()
            with self._change:
                self._waiting_bytes -= len(self._waiting.popleft())
                if self._is_behind and not self._waiting:
                    self._is_behind = False
                    self._on_caught_up()
                self._change.notify_all()

    def _next(self) -> bytes | None:
        with self._change:
            self._change.wait_for(lambda: self._waiting or self._is_closed)
            return self._waiting[0] if self._waiting else None

    def _write_whole(self, data: bytes) -> None:
        while data:
            if written := self._file.write(data):
                data = data[written:]
            else:
                # Some other program has left the file non-blocking.
                select.select([], [self._file], [])
