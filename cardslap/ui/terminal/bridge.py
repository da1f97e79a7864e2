"""The Textual app round a shell. All use of Textual's private parts is in this module.

Textual runs the app, its size and its tests. Frames go out through a `Display`, straight after the key
that caused them: Textual's compositor would wait for its timer and then rewrite whole rows.
"""

from typing import Any

from rich.segment import Segment
from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from cardslap.ui.canvas import Canvas
from cardslap.ui.input import Click, Key, Paste, Report
from cardslap.ui.shell import Shell
from cardslap.ui.terminal.display import Display
from cardslap.ui.terminal.driver import TtyDriver
from cardslap.ui.terminal.frames import Frames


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
        self.failure: BaseException | None = None
        self._view = Display(shell, self, frames or Frames())
        self.probe = self._view.probe
        shell.quit = self.exit

    def get_default_screen(self) -> Stage:
        return Stage(self.shell)

    def on_mount(self) -> None:
        self._view.open()

    def on_unmount(self) -> None:
        self._view.close()

    def receive(self, reports: list[Report]) -> None:
        self._view.receive(reports)

    def room_to_draw(self) -> tuple[int, int] | None:
        return self.size if self._running and not self._exit else None

    def write_frame(self, output: str, question: str) -> None:
        if self._driver and self.room_to_draw():
            self._driver.write(output + question if isinstance(self._driver, TtyDriver) else output)
            self._driver.flush()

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
            self._view.redraw()
