"""The Textual app round a shell. All use of Textual's private parts is in this module.

Textual runs the app, its size and its tests. A frame goes out as the cells that changed, straight after
the key that caused it: Textual's compositor would wait for its timer and then rewrite whole rows.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from math import inf
from typing import Any

from rich.segment import Segment
from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from cardslap.play.clock import Alarm
from cardslap.ui.canvas import Canvas
from cardslap.ui.input import Click, CursorReply, Key, Paste, Report
from cardslap.ui.shell import Shell
from cardslap.ui.terminal.driver import MOUSE_OFF, MOUSE_ON, StampingDriver
from cardslap.ui.terminal.encoder import Encoder
from cardslap.ui.terminal.frames import Frames
from cardslap.ui.terminal.held import HeldKeys
from cardslap.ui.terminal.probe import Probe


class Stage(Screen[None]):
    """Shows the canvas to Textual, which is where screenshots come from."""

    ALLOW_SELECT = False

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell

    def render_lines(self, crop: Region) -> list[Strip]:
        if not self.app.is_headless:
            return [Strip.blank(crop.width)] * crop.height
        canvas = self._shell.paint(*self.app.size)
        return [self._strip(canvas, y).crop(crop.x, crop.right) for y in crop.line_range]

    def _strip(self, canvas: Canvas, y: int) -> Strip:
        if y >= canvas.area.height:
            return Strip.blank(canvas.area.width)
        look = self._shell.look
        return Strip(Segment(look.text(glyphs), look.style(pen)) for glyphs, pen in canvas.runs(y))


class CardslapApp(App[None], inherit_bindings=False):
    """After a crash the app exits in good order, and `failure` holds the exception."""

    ENABLE_COMMAND_PALETTE = False
    TITLE = "cardslap"

    def __init__(
        self, shell: Shell, driver: type[Driver] | None = None, frames: Frames | None = None
    ) -> None:
        super().__init__(driver_class=driver)
        self.shell = shell
        self.clock = shell.clock
        self.probe = Probe()
        self.failure: BaseException | None = None
        self._frames = frames or Frames()
        self._encoder = Encoder()
        self._held = HeldKeys()
        self._next_frame: Alarm | None = None
        self._mouse_on = False
        self._on_show = False
        shell.quit = self.exit

    def get_default_screen(self) -> Stage:
        return Stage(self.shell)

    def on_mount(self) -> None:
        self.shell.repaint = partial(self._frames.request, self._prepare_frame)

    def on_unmount(self) -> None:
        self.shell.repaint = lambda: None
        self._schedule_frame(inf)
        self.shell.close()

    def receive(self, reports: list[Report]) -> None:
        """One read's worth of input, in order."""
        with self._guarded():
            for report in reports:
                if isinstance(report, CursorReply):
                    self.probe.hear(report)
                elif not isinstance(report, Key):
                    self.shell.handle(report)
                elif key := self._held.mark(report):
                    if key.name == "ctrl+l":
                        self._encoder.forget()
                    self.shell.handle(key)

    async def on_event(self, event: events.Event) -> None:
        """Input comes this way only from Textual's own drivers: on Windows, and in tests."""
        if isinstance(event, events.Key):
            text = event.character if event.character and event.is_printable else ""
            self.receive([Key(text.strip() or event.key, text, self.clock.now())])
        elif isinstance(event, events.MouseDown):
            self.receive([Click(event.screen_x, event.screen_y)])
        elif isinstance(event, events.Paste):
            self.receive([Paste(event.text)])
        elif not isinstance(event, events.InputEvent):
            await super().on_event(event)

    def fail(self, error: BaseException) -> None:
        """Textual's own report would print every local variable, the deck among them."""
        self.failure = self.failure or error
        if self.is_headless and isinstance(error, Exception):
            super()._handle_exception(error)
        self.exit(return_code=1)

    def _handle_exception(self, error: Exception) -> None:
        self.fail(error)

    def _display(self, screen: Screen[Any], renderable: Any) -> None:
        """Textual has a frame ready: the first, or one after a resize, which may have spoiled the screen."""
        if renderable is not None and not self._batch_count:
            self._encoder.forget()
            self.shell.repaint()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.fail(error)

    def _prepare_frame(self) -> Callable[[], None]:
        if self._running and not self._exit:
            with self._guarded():
                canvas = self.shell.paint(*self.size)
                self._schedule_frame(canvas.stale_in)
                return partial(self._send, canvas, self._encoder.encode(canvas, self.shell.look))
        return lambda: None

    def _send(self, canvas: Canvas, output: str) -> None:
        assert self._driver
        with self._guarded():
            # The first frame is probed too, to learn whether the terminal answers before it matters.
            if canvas.receipt or not self._on_show:
                question = self.probe.ask(canvas.receipt, self.clock.now())
                output += question if isinstance(self._driver, StampingDriver) else ""
            self._on_show = True
            wants_mouse = bool(self.shell.pages) and self.shell.pages[-1].wants_mouse
            if wants_mouse != self._mouse_on:
                self._mouse_on = wants_mouse
                output += MOUSE_ON if wants_mouse else MOUSE_OFF
            if output:
                self._driver.write(output)
                self._driver.flush()

    def _schedule_frame(self, in_ms: float) -> None:
        if self._next_frame:
            self._next_frame.cancel()
        self._next_frame = None
        if in_ms != inf:
            self._next_frame = self.clock.call_at(self.clock.now() + in_ms, self.shell.repaint)
