"""One terminal's stack of pages, with the settings and services that they share."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rich.color import ColorSystem

from cardslap.engine.errors import Mistake
from cardslap.engine.options import Value
from cardslap.play.clock import Clock
from cardslap.store.home import Home
from cardslap.store.settings import Settings, save_setting
from cardslap.store.themes import DEFAULT_THEME, SIXTEEN_COLOR_THEME, Theme, Themes, default_theme
from cardslap.ui.canvas import ACCENT, BAD, GOOD, TEXT, Canvas, Pen
from cardslap.ui.input import Click, Key, Paste
from cardslap.ui.keyboards import KEYBOARDS, Keyboard
from cardslap.ui.look import Look, Traits
from cardslap.ui.parts.prose import wrap

LEAST_WIDTH, LEAST_HEIGHT = 80, 24
NOTICE_MS = 6000


class Page:
    """A screen. Only the top page paints and gets keys, and it is painted again after each of them."""

    wants_mouse = True
    """While the mouse is reported, text cannot be selected."""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def on_key(self, key: Key) -> None:
        if key.name == "escape" and not key.repeat:
            self.shell.pop()

    def on_paste(self, text: str) -> None:
        """What is printable of a paste, which is never keys."""

    def on_too_small(self) -> bool:
        """Called in place of `paint`. Returns whether a game is paused."""
        return False

    def parting_words(self) -> str:
        """For whoever leaves it, or quits while it is open."""
        return ""

    def on_close(self) -> None:
        """The page has left the stack."""


@dataclass
class Shell:
    """With no `home`, nothing is read from disk or written there but the bundled themes."""

    clock: Clock
    traits: Traits = field(default_factory=Traits)
    settings: Settings = field(default_factory=Settings)
    home: Home | None = None

    def __post_init__(self) -> None:
        self.pages: list[Page] = []
        self.repaint: Callable[[], None] = lambda: None
        self.quit: Callable[[], None] = lambda: None
        self.host_game: Callable[[str | None, int], None] | None = None
        """Opens an SSH table at an address and port. Only the process's own terminal is handed this."""
        self.dropped_keys: set[str] = set()
        """Keys that this keyboard has lost in a ready check."""
        self.warnings: list[str] = []
        self.parting_words = ""
        self._notice, self._notice_until = ("", TEXT), 0.0
        self._canvas = Canvas(LEAST_WIDTH, LEAST_HEIGHT)
        self.themes = Themes(self.home.themes if self.home else None)
        if self.home:
            self.home.warn = self.warn
        self.wear(self._chosen_theme())

    @property
    def keyboard(self) -> Keyboard:
        return KEYBOARDS[self.settings.keyboard]._replace(dropped=frozenset(self.dropped_keys))

    def _chosen_theme(self) -> Theme:
        usual = SIXTEEN_COLOR_THEME if self.traits.colors is ColorSystem.STANDARD else DEFAULT_THEME
        try:
            return self.themes.load(self.settings.theme or usual)
        except Mistake as mistake:
            self.warn(str(mistake))
            return default_theme()

    def wear(self, theme: Theme) -> None:
        self.look = Look(theme, self.traits.colors, ascii_only=self.settings.ascii or not self.traits.utf8)

    def change_setting(self, name: str, value: Value) -> None:
        setattr(self.settings, name, value)
        self.wear(self.look.theme)
        if self.home:
            save_setting(self.home, name, value)

    def warn(self, message: str) -> None:
        """Shown for a while over any page, and again on standard error at the end."""
        self.warnings.append(message)
        self.tell(message, BAD)

    def tell(self, message: str, pen: Pen = GOOD) -> None:
        self._notice, self._notice_until = (message, pen.lit()), self.clock.now() + NOTICE_MS
        self.repaint()

    def push(self, page: Page) -> None:
        self.pages.append(page)
        self.repaint()

    def pop(self) -> None:
        self.pages.pop().on_close()
        if not self.pages:
            self.quit()
        self.repaint()

    def leave(self) -> None:
        """Pop a page, and show its parting words unless a warning may have made them untrue."""
        words = self.pages[-1].parting_words()
        self.pop()
        if words and not self.warnings:
            self.tell(words)

    def remove(self, page: Page) -> None:
        """A page that lies under the one which it opened, and is not to be come back to."""
        self.pages.remove(page)
        page.on_close()

    def pop_to(self, page: Page) -> None:
        while self.pages[-1] is not page:
            self.pop()

    def replace(self, page: Page) -> None:
        self.pages.pop().on_close()
        self.push(page)

    def close(self) -> None:
        while self.pages:
            self.parting_words = self.parting_words or self.pages[-1].parting_words()
            self.pages.pop().on_close()

    def handle(self, report: Key | Click | Paste) -> None:
        if isinstance(report, Key) and report.name == "ctrl+c":
            self.quit()
        elif not self.pages or self._too_small:
            return
        elif isinstance(report, Key):
            self.pages[-1].on_key(report)
        elif isinstance(report, Paste):
            self.pages[-1].on_paste("".join(filter(str.isprintable, report.text)))
        else:
            self._click(report)
        self.repaint()

    def _click(self, click: Click) -> None:
        for area, action in reversed(self._canvas.hotspots):
            if area.holds(click.x, click.y):
                # They belong to a frame that this click outdates.
                self._canvas.hotspots.clear()
                action()
                return

    @property
    def _too_small(self) -> bool:
        return self._canvas.area.width < LEAST_WIDTH or self._canvas.area.height < LEAST_HEIGHT

    def paint(self, width: int, height: int) -> Canvas:
        canvas = self._canvas = Canvas(
            width, height, ascii_only=self.look.ascii_only, color=self.look.has_color
        )
        if self._too_small:
            self._paint_too_small(canvas)
        elif self.pages:
            self.pages[-1].paint(canvas)
            self._paint_notice(canvas)
        return canvas

    def _paint_too_small(self, canvas: Canvas) -> None:
        paused = [page for page in self.pages if page.on_too_small()]
        heading = "Paused: the window is too small." if paused else "The window is too small."
        _, _, width, height = canvas.area
        needs = f"It is {width}x{height}, and cardslap needs {LEAST_WIDTH}x{LEAST_HEIGHT}."
        rows = wrap([(heading, ACCENT)], width) + wrap([(needs, TEXT)], width)
        canvas.lines(canvas.area.centered(width, min(height, len(rows))), rows)

    def _paint_notice(self, canvas: Canvas) -> None:
        left = self._notice_until - self.clock.now()
        if left > 0:
            rows = wrap([self._notice], canvas.area.width - 2)[:3]
            _, strip = canvas.area.split(-len(rows))
            canvas.fill(strip, self._notice[1])
            canvas.lines(strip, rows)
            canvas.redraw_in(left)
