"""Textual drivers that stamp each read and parse it themselves."""

import os
import select
import signal
import sys
from abc import abstractmethod
from contextlib import suppress
from typing import Any, Protocol, cast

from textual import events
from textual.driver import Driver
from textual.geometry import Size

from cardslap.play.clock import Alarm, Clock
from cardslap.ui.input import Report
from cardslap.ui.terminal.parser import Parser

# The other screen, no cursor, no wrapping, marked pastes, and kitty keys with repeats and releases.
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[>27u"
MOUSE_ON, MOUSE_OFF = "\x1b[?1000h\x1b[?1006h", "\x1b[?1000l\x1b[?1006l"
LEAVE = f"\x1b[<u{MOUSE_OFF}\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?1049l\x1b[?25h"
READ_SIZE = 4096


class Receiver(Protocol):
    clock: Clock

    def receive(self, reports: list[Report]) -> None: ...


class StampingDriver(Driver):
    """For any terminal. A subclass moves the bytes: it calls `feed` and `resized`, and has `write`."""

    def __init__(self, app: Any, **options: Any) -> None:
        super().__init__(app, **options)
        self._receiver = cast(Receiver, app)
        self._parser = Parser()
        self._waiting: Alarm | None = None

    @abstractmethod
    def write(self, data: str) -> None: ...

    def feed(self, data: bytes) -> None:
        clock = self._receiver.clock
        stamp = clock.now()
        self._stop_waiting()
        reports = self._parser.feed(data, stamp)
        if (wait_ms := self._parser.wait_ms) is not None:
            self._waiting = clock.call_at(
                stamp + wait_ms, lambda: self._receiver.receive(self._parser.give_up())
            )
        self._receiver.receive(reports)

    def resized(self, width: int, height: int) -> None:
        size = Size(width or 80, height or 24)
        self.send_message(events.Resize(size, size))

    def start_application_mode(self) -> None:
        self.write(ENTER)

    def disable_input(self) -> None:
        self._stop_waiting()

    def stop_application_mode(self) -> None:
        self.disable_input()
        self.write(LEAVE)

    def _stop_waiting(self) -> None:
        if self._waiting:
            self._waiting.cancel()


class TtyDriver(StampingDriver):
    """The process's own POSIX terminal. A signal that would end the process puts it back first."""

    def __init__(self, app: Any, **options: Any) -> None:
        super().__init__(app, **options)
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
        super().start_application_mode()
        self._measure()

    def disable_input(self) -> None:
        super().disable_input()
        self._loop.remove_reader(self._input)

    def stop_application_mode(self) -> None:
        import termios

        super().stop_application_mode()
        with suppress(termios.error):
            termios.tcflush(self._input, termios.TCIFLUSH)
            termios.tcsetattr(self._input, termios.TCSANOW, self._modes_before)

    def _measure(self) -> None:
        with suppress(OSError):
            self.resized(*os.get_terminal_size(self._output))

    def _read(self) -> None:
        try:
            data = os.read(self._input, READ_SIZE)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            self.feed(data)
        else:
            self.disable_input()
            self._app.exit()
