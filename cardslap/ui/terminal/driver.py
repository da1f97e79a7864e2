"""Textual drivers that send a frame and its probe in one write, and leave the parsing of input to us."""

import atexit
import os
import select
import signal
import sys
import time
from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import Any

from textual import events
from textual.driver import Driver
from textual.geometry import Size

from cardslap.ui.terminal.inbox import Inbox
from cardslap.ui.terminal.modes import FRAME_BEGINS, FRAME_ENDS, LEAVE, enter_locally
from cardslap.ui.terminal.reader import Reader
from cardslap.ui.terminal.widths import pinned
from cardslap.ui.terminal.writer import Writer

READ_SIZE = 4096
PARTING_S = 1
BACKGROUND_CHECK_S = 0.1

DriverMaker = Callable[..., Driver]


class FrameDriver(Driver):
    """What Textual writes is gathered until it flushes. The app is a `TerminalApp`."""

    def __init__(self, app: Any, **options: Any) -> None:
        super().__init__(app, **options)
        self._frames, self._question = app.frames, app.question
        self._gathered: list[str] = []

    @abstractmethod
    def send(self, text: str) -> None: ...

    def write(self, data: str) -> None:
        self._gathered.append(data)

    def flush(self) -> None:
        self._frames.send(self._send_frame)

    def _send_frame(self) -> None:
        frame, self._gathered = "".join(self._gathered), []
        if text := (frame and f"{FRAME_BEGINS}{pinned(frame)}{FRAME_ENDS}") + self._question():
            self.send(text)

    def resize(self, width: int, height: int) -> None:
        self._size = width, height
        self._app.post_message(events.Resize(Size(width, height), Size(width, height)))


class TtyDriver(FrameDriver):
    """This is for the process's own POSIX terminal. A signal that ends or stops it puts that back first."""

    def __init__(self, app: Any, *, inbox: Inbox, on_continue: Callable[[], None], **options: Any) -> None:
        """`on_continue` is called after a stop, before anything else can read the clock."""
        super().__init__(app, **options)
        self._on_continue = on_continue
        self._interrupted, self._redraw = (
            partial(app.guarded, each) for each in (app.interrupted, app.redraw)
        )
        self._has_terminal = False
        self._inbox, self._clock = inbox, app.clock
        self._reader = Reader(app.clock, app.receive)
        self._input, self._output = sys.stdin.fileno(), sys.stdout.fileno()
        self._modes_before: list[Any] = []
        self._stop_heard, self._say_stop = os.pipe()
        self._thread = Thread(target=self._read_keys, name="keyboard", daemon=True)
        self._writer = Writer(
            self._output,
            on_failure=partial(inbox.post, app.exit),
            on_caught_up=partial(inbox.post, self._redraw),
        )

    def send(self, text: str) -> None:
        if self._has_terminal:
            self._writer.write(text.encode(errors="replace"))

    def write(self, data: str) -> None:
        if self._writer.keeps_up():
            super().write(data)

    def start_application_mode(self) -> None:
        import termios

        self._modes_before = termios.tcgetattr(self._input)
        for ending in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM):
            self._loop.add_signal_handler(ending, self._app.exit, None, 128 + ending)
        self._loop.add_signal_handler(signal.SIGWINCH, self._measure)
        self._loop.add_signal_handler(signal.SIGTSTP, self._suspend)
        self._inbox.open()
        self._take_terminal()
        # The loop would ring the alarms that are overdue before it called a handler of its own.
        signal.signal(signal.SIGCONT, self._continued)
        self._thread.start()

    def disable_input(self) -> None:
        self._reader.stop_waiting()
        if self._thread.is_alive():
            os.write(self._say_stop, b".")
            self._thread.join()

    def stop_application_mode(self) -> None:
        self.disable_input()
        signal.signal(signal.SIGCONT, signal.SIG_DFL)
        self._loop.remove_signal_handler(signal.SIGTSTP)
        self._give_terminal_back()
        self._writer.close(0)
        # Guests are sent home meanwhile, but a terminal that is far behind is still put back.
        atexit.register(self._writer.drain)

    def _take_terminal(self) -> None:
        import termios
        import tty

        with suppress(termios.error):
            tty.setraw(self._input, termios.TCSANOW)
        self._has_terminal = True
        self.send(enter_locally(os.environ))
        self._measure()

    def _give_terminal_back(self) -> None:
        import termios

        self.send(LEAVE)
        self._writer.drain(PARTING_S)
        if self._has_terminal and self._is_in_foreground():
            with suppress(termios.error):
                termios.tcflush(self._input, termios.TCIFLUSH)
                termios.tcsetattr(self._input, termios.TCSANOW, self._modes_before)
        self._has_terminal = False

    def _is_in_foreground(self) -> bool:
        try:
            return os.tcgetpgrp(self._input) == os.getpgrp()
        except OSError:
            return True

    def _suspend(self) -> None:
        self._interrupted()
        self._give_terminal_back()
        signal.raise_signal(signal.SIGSTOP)

    def _continued(self, *_: object) -> None:
        self._on_continue()
        self._inbox.post(self._interrupted)
        self._inbox.post(self._come_back)

    def _come_back(self) -> None:
        """SIGSTOP gives no warning, so our modes may still be on. After `bg` the terminal is the shell's."""
        if not self._thread.is_alive():
            return
        self._give_terminal_back()
        if self._is_in_foreground():
            self._take_terminal()
            self._redraw()
        else:
            self._loop.call_later(BACKGROUND_CHECK_S, self._come_back)

    def _measure(self) -> None:
        with suppress(OSError):
            width, height = os.get_terminal_size(self._output)
            self.resize(width or 80, height or 24)

    def _read_keys(self) -> None:
        # After `bg` a read then fails, and does not stop the process just as the user types `fg`.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTTIN])
        while self._stop_heard not in select.select([self._input, self._stop_heard], [], [])[0]:
            try:
                data = os.read(self._input, READ_SIZE)
            except BlockingIOError:
                continue
            except OSError:
                if not (self._has_terminal and self._is_in_foreground()):
                    time.sleep(BACKGROUND_CHECK_S)
                    continue
                data = b""
            if not data:
                self._inbox.post(self._app.exit)
                return
            self._inbox.post(partial(self._reader.feed, data, self._clock.now()))
