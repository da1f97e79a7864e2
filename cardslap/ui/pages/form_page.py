"""The frame that pages share: a title, a body, a few words on the chosen row, and the keys that work."""

from collections.abc import Sequence

from cardslap.engine.cards import parse_cards
from cardslap.ui.canvas import ACCENT, BAD, MUTED, TEXT, Canvas, Rect, Span
from cardslap.ui.input import Key
from cardslap.ui.parts.cards import chips
from cardslap.ui.parts.form import Form, Row
from cardslap.ui.parts.prose import hints, wrap
from cardslap.ui.shell import Page, Shell

WIDEST_PAGE, TALLEST_PAGE = 100, 40
ABOUT_ROWS = 3


def draw_frame(canvas: Canvas, title: str, keys: Sequence[Span], subtitle: str = "") -> Rect:
    """Returns the room for the page's body."""
    area = canvas.area
    page = area.centered(min(area.width, WIDEST_PAGE), min(area.height, TALLEST_PAGE)).inset(2)
    canvas.line(page, page.y, [(title, ACCENT), (f"   {subtitle}", MUTED)], "left")
    canvas.put(page.x, page.y + 1, "─" * page.width, MUTED)
    canvas.line(page, page.bottom - 1, keys, "left")
    return Rect(page.x, page.y + 2, page.width, page.height - 3)


class FormPage(Page):
    title = ""
    label_width = 18

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.form = Form(self.rows)

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def subtitle(self) -> str:
        return ""

    def key_hints(self) -> list[Span]:
        if self.form.typed is not None:
            return hints(("Enter", "done"), ("Esc", "undo"))
        change = [("←→", "change")] if self.form.current.step else []
        choose = [("Enter", "choose")] if self.form.current.enter else []
        return hints(("↑↓", "move"), *change, *choose, ("Esc", "back"))

    def paint(self, canvas: Canvas) -> None:
        body, about = draw_frame(canvas, self.title, self.key_hints(), self.subtitle()).split(-ABOUT_ROWS - 1)
        self.paint_body(canvas, body)
        canvas.put(about.x, about.y, "─" * about.width, MUTED)
        canvas.lines(about.split(1)[1], self.about(about.width), "left")

    def paint_body(self, canvas: Canvas, area: Rect) -> None:
        self.form.paint(canvas, area, self.label_width)

    def about(self, width: int) -> list[list[Span]]:
        row = self.form.current
        if self.form.problem:
            return wrap([(self.form.problem, BAD)], width)
        example = [[*chips(parse_cards(row.example)), ("  ← top card", MUTED)]] if row.example else []
        return wrap([(row.about, TEXT)], width) + example

    def on_key(self, key: Key) -> None:
        if not self.form.on_key(key):
            super().on_key(key)

    def on_paste(self, text: str) -> None:
        self.form.on_paste(text)
