"""A shell on a terminal, near or far: reports go in, and frames come out as the cells that changed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from math import inf
from typing import Protocol

from cardslap.play.clock import Alarm
from cardslap.ui.canvas import Canvas
from cardslap.ui.input import CursorReply, Key, Report
from cardslap.ui.shell import Shell
from cardslap.ui.terminal.encoder import Encoder
from cardslap.ui.terminal.frames import Frames
from cardslap.ui.terminal.held import HeldKeys
from cardslap.ui.terminal.modes import MOUSE_OFF, MOUSE_ON
from cardslap.ui.terminal.probe import Probe


class Terminal(Protocol):
    def room_to_draw(self) -> tuple[int, int] | None:
        """Its width and height; None while it cannot take a frame."""

    def write_frame(self, output: str, question: str) -> None:
        """`question` asks for the cursor's position, and is left out where the reply could not be read."""

    def fail(self, error: Exception) -> None:
        """A page has crashed."""


class Display:
    def __init__(self, shell: Shell, terminal: Terminal, frames: Frames) -> None:
        self.probe = Probe()
        self._shell = shell
        self._terminal = terminal
        self._frames = frames
        self._encoder = Encoder()
        self._held = HeldKeys()
        self._next_frame: Alarm | None = None
        self._mouse_on = False
        self._on_show = False

    def open(self) -> None:
        self._shell.repaint = partial(self._frames.request, self._prepare_frame)

    def close(self) -> None:
        self._shell.repaint = lambda: None
        self._schedule_frame(inf)
        self._shell.close()

    def redraw(self) -> None:
        """The terminal may no longer show the last frame."""
        self._encoder.forget()
        self._shell.repaint()

    def receive(self, reports: list[Report]) -> None:
        """One read's worth of input, in order."""
        with self._guarded():
            for report in reports:
                if isinstance(report, CursorReply):
                    self.probe.hear(report)
                elif not isinstance(report, Key):
                    self._shell.handle(report)
                elif key := self._held.mark(report):
                    if key.name == "ctrl+l":
                        self._encoder.forget()
                    self._shell.handle(key)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._terminal.fail(error)

    def _prepare_frame(self) -> Callable[[], None]:
        if size := self._terminal.room_to_draw():
            with self._guarded():
                canvas = self._shell.paint(*size)
                self._schedule_frame(canvas.stale_in)
                return partial(self._send, canvas, self._encoder.encode(canvas, self._shell.look))
        return lambda: None

    def _send(self, canvas: Canvas, output: str) -> None:
        shell = self._shell
        with self._guarded():
            wants_mouse = bool(shell.pages) and shell.pages[-1].wants_mouse
            if wants_mouse != self._mouse_on:
                self._mouse_on = wants_mouse
                output += MOUSE_ON if wants_mouse else MOUSE_OFF
            if canvas.bell:
                output += "\a"
            # The first frame is probed too, to learn whether the terminal answers before it matters.
            asks = canvas.receipt or not self._on_show
            self._on_show = True
            question = self.probe.ask(canvas.receipt, shell.clock.now()) if asks else ""
            if output or question:
                self._terminal.write_frame(output, question)

    def _schedule_frame(self, in_ms: float) -> None:
        if self._next_frame:
            self._next_frame.cancel()
        self._next_frame = None
        if in_ms != inf:
            clock = self._shell.clock
            self._next_frame = clock.call_at(clock.now() + in_ms, self._shell.repaint)
