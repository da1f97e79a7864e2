"""The Textual driver for the process's own POSIX terminal, which stamps each read and parses it itself."""

import os
import select
import signal
import sys
from contextlib import suppress
from typing import Any

from textual import events
from textual.driver import Driver
from textual.geometry import Size

from cardslap.ui.terminal.modes import ENTER, LEAVE
from cardslap.ui.terminal.reader import Reader

READ_SIZE = 4096


class TtyDriver(Driver):
    """A signal that would end the process puts the terminal back first."""

    def __init__(self, app: Any, **options: Any) -> None:
        super().__init__(app, **options)
        self._reader = Reader(app.clock, app.receive)
        self._input, self._output = sys.stdin.fileno(), sys.stdout.fileno()
        self._modes_before: list[Any] = []

    def write(self, data: str) -> None:
        unwritten = data.encode(errors="replace")
        while unwritten:
            try:
                unwritten = unwritten[os.write(self._output, unwritten) :]
            except BlockingIOError:
                select.select([], [self._output], [])
            except OSError:
                self._app.exit()
                return

    def start_application_mode(self) -> None:
        import termios
        import tty

        self._modes_before = termios.tcgetattr(self._input)
        tty.setraw(self._input, termios.TCSANOW)
        for ending in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM):
            self._loop.add_signal_handler(ending, self._app.exit, None, 128 + ending)
        self._loop.add_signal_handler(signal.SIGWINCH, self._measure)
        self._loop.add_reader(self._input, self._read)
        self.write(ENTER)
        self._measure()

    def disable_input(self) -> None:
        self._reader.stop_waiting()
        self._loop.remove_reader(self._input)

    def stop_application_mode(self) -> None:
        import termios

        self.disable_input()
        self.write(LEAVE)
        with suppress(termios.error):
            termios.tcflush(self._input, termios.TCIFLUSH)
            termios.tcsetattr(self._input, termios.TCSANOW, self._modes_before)

    def _measure(self) -> None:
        with suppress(OSError):
            width, height = os.get_terminal_size(self._output)
            size = Size(width or 80, height or 24)
            self.send_message(events.Resize(size, size))

    def _read(self) -> None:
        try:
            data = os.read(self._input, READ_SIZE)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            self._reader.feed(data)
        else:
            self.disable_input()
            self._app.exit()
