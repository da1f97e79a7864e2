"""A long list drawn from the saved games. It opens at once, and records that are new to it come in behind."""

from collections.abc import Callable
from functools import partial

from cardslap.engine.errors import Mistake
from cardslap.play.clock import Alarm
from cardslap.store.index import Index
from cardslap.ui.canvas import ACCENT, BAD, MUTED, TEXT, Canvas, Rect, Span
from cardslap.ui.input import Key
from cardslap.ui.pages.form_page import draw_frame
from cardslap.ui.parts.prose import wrap
from cardslap.ui.parts.scroll import JUMPS
from cardslap.ui.shell import Page, Shell

FIRST_READ_MS = 150
READ_MS = 60
"""How long a key may wait while records are read."""
REFRESH_MS = 1500
ABOUT_ROWS = 2


class ListingPage(Page):
    """Only the rows on show are made, so ten thousand cost no more than ten."""

    title = ""
    nothing = ""
    """What an empty list says."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        assert shell.home
        self.home = shell.home
        self.index = Index(self.home)
        self.cursor = 0
        self.problem = ""
        self._top = 0
        self._alarm: Alarm | None = None
        self._read_for(FIRST_READ_MS)
        self.refresh()
        self._refreshed = shell.clock.now()
        self._read_later()

    def refresh(self) -> None:
        """The index has more in it."""
        raise NotImplementedError

    def count(self) -> int:
        raise NotImplementedError

    def heading(self, width: int) -> str:
        raise NotImplementedError

    def row(self, place: int, width: int) -> list[Span]:
        raise NotImplementedError

    def choose(self) -> None:
        """Enter, or a click."""
        raise NotImplementedError

    def subtitle(self) -> str:
        return ""

    def about(self) -> list[Span]:
        return []

    def key_hints(self) -> list[Span]:
        raise NotImplementedError

    def _read_for(self, ms: float) -> None:
        clock = self.shell.clock
        until = clock.now() + ms
        self.index.catch_up(lambda: clock.now() < until)

    def _read_later(self) -> None:
        if self.index.waiting:
            self._alarm = self.shell.clock.call_at(self.shell.clock.now() + 1, self._read_on)

    def _read_on(self) -> None:
        clock = self.shell.clock
        if self.shell.pages[-1] is not self:
            # A replay or a game is on, and must not be held up.
            self._alarm = clock.call_at(clock.now() + REFRESH_MS, self._read_on)
            return
        self._read_for(READ_MS)
        if not self.index.waiting or clock.now() - self._refreshed >= REFRESH_MS:
            self.refresh()
            self._refreshed = clock.now()
        self.shell.repaint()
        self._read_later()

    def on_close(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    def on_key(self, key: Key) -> None:
        self.problem = ""
        if key.name in JUMPS:
            self.cursor = max(0, min(self.count() - 1, self.cursor + JUMPS[key.name]))
        elif key.name == "enter" and not key.repeat:
            self._choose(self.cursor)
        else:
            super().on_key(key)

    def _choose(self, place: int) -> None:
        self.cursor = place
        if self.count():
            self.attempt(self.choose)

    def attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except Mistake as mistake:
            self.problem = mistake.sentence

    def paint(self, canvas: Canvas) -> None:
        self.cursor = max(0, min(self.cursor, self.count() - 1))
        waiting = len(self.index.waiting)
        subtitle = f"reading {waiting:,} more saved games…" if waiting else self.subtitle()
        body, about = draw_frame(canvas, self.title, self.key_hints(), subtitle).split(-ABOUT_ROWS - 1)
        if self.count():
            self._paint_rows(canvas, body)
        else:
            canvas.lines(body.centered(body.width, 1), [[(self.nothing, TEXT)]])
        canvas.put(about.x, about.y, "─" * about.width, MUTED)
        words = [(self.problem, BAD)] if self.problem else self.about() if self.count() else []
        canvas.lines(about.split(1)[1], wrap(words, about.width), "left")

    def _paint_rows(self, canvas: Canvas, body: Rect) -> None:
        heading, area = body.split(1)
        width = area.width - 4
        canvas.put(heading.x + 3, heading.y, self.heading(width), MUTED)
        self._top = min(max(self._top, self.cursor + 1 - area.height), self.cursor)
        for y, place in zip(range(area.y, area.bottom), range(self._top, self.count()), strict=False):
            strip, spans = Rect(area.x, y, area.width, 1), [("   ", TEXT), *self.row(place, width)]
            if place == self.cursor:
                canvas.fill(strip, ACCENT.lit())
                spans = [(text, ACCENT.lit()) for text, _ in ((" ▶ ", TEXT), *spans[1:])]
            canvas.line(strip, y, spans, "left")
            canvas.on_click(strip, partial(self._choose, place))
        if self._top:
            canvas.put(area.right, area.y, "▲", ACCENT)
        if self._top + area.height < self.count():
            canvas.put(area.right, area.bottom - 1, "▼", ACCENT)
