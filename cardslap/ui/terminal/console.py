"""The driver for a Windows console. Textual's own has a parser that loses keys after Esc."""

import codecs
import ctypes
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from importlib import import_module
from threading import Event, Thread
from typing import Any

from cardslap.ui.terminal.driver import FrameDriver
from cardslap.ui.terminal.inbox import Inbox
from cardslap.ui.terminal.modes import LEAVE, enter_locally
from cardslap.ui.terminal.reader import Reader

MOST_RECORDS = 1024
STOP_CHECK_MS = 100
KEY_EVENT, SIZE_EVENT = 1, 4


class ConsoleText:
    """Turns a console's records, each of which holds one unit of UTF-16, into a terminal's bytes."""

    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-16-le")(errors="ignore").decode

    def of(self, records: Iterable[Any]) -> bytes:
        keys = (record.Event.KeyEvent for record in records if record.EventType == KEY_EVENT)
        units = "".join(key.uChar.UnicodeChar for key in keys if key.bKeyDown).replace("\0", "")
        return self._decode(units.encode("utf-16-le", "surrogatepass")).encode()


class ConsoleDriver(FrameDriver):
    def __init__(self, app: Any, *, inbox: Inbox, **options: Any) -> None:
        super().__init__(app, **options)
        # This module cannot be imported on any other system.
        self._win32 = import_module("textual.drivers.win32")
        self._inbox, self._clock = inbox, app.clock
        self._reader = Reader(app.clock, app.receive)
        self._restore: Callable[[], None] | None = None
        self._stopping = Event()
        self._thread = Thread(target=self._read_keys, name="keyboard", daemon=True)

    def send(self, text: str) -> None:
        try:
            if self._restore:
                print(text, end="", flush=True)
        except OSError:
            self._app.exit()

    def start_application_mode(self) -> None:
        self._restore = self._win32.enable_application_mode()
        self._inbox.open()
        self._thread.start()
        self.send(enter_locally(os.environ))
        self._measure()

    def disable_input(self) -> None:
        self._reader.stop_waiting()
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join()

    def stop_application_mode(self) -> None:
        self.disable_input()
        self.send(LEAVE)
        restore, self._restore = self._restore, None
        if restore:
            self._win32.KERNEL32.FlushConsoleInputBuffer(self._input)
            restore()

    @property
    def _input(self) -> ctypes.c_void_p:
        return ctypes.c_void_p(self._win32.GetStdHandle(self._win32.STD_INPUT_HANDLE))

    def _measure(self) -> None:
        with suppress(OSError):
            self.resize(*os.get_terminal_size(sys.stdout.fileno()))

    def _read_keys(self) -> None:
        win32, handle, text = self._win32, self._input, ConsoleText()
        buffer, count = (win32.INPUT_RECORD * MOST_RECORDS)(), ctypes.c_ulong()
        while not self._stopping.is_set():
            if win32.KERNEL32.WaitForSingleObject(handle, STOP_CHECK_MS) == win32.WAIT_TIMEOUT:
                continue
            if not win32.KERNEL32.ReadConsoleInputW(handle, buffer, MOST_RECORDS, ctypes.byref(count)):
                self._inbox.post(self._app.exit)
                return
            stamp, records = self._clock.now(), buffer[: count.value]
            if data := text.of(records):
                self._inbox.post(partial(self._reader.feed, data, stamp))
            if any(record.EventType == SIZE_EVENT for record in records):
                self._inbox.post(self._measure)
