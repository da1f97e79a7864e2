"""Themes, with the table as a live preview."""

from functools import partial

from cardslap.engine.cards import parse_cards
from cardslap.engine.errors import Mistake
from cardslap.engine.options import Option, show
from cardslap.play.seats import HUMAN_NAMES
from cardslap.store.settings import ASCII, BELL, COACH, MOTION
from cardslap.store.themes import Theme
from cardslap.ui.canvas import ACCENT, BAD, GOOD, MUTED, TEXT, Canvas, Rect, Span, seat_pen
from cardslap.ui.input import Key
from cardslap.ui.pages.form_page import FormPage
from cardslap.ui.parts.cards import draw_card, draw_fan, largest_size
from cardslap.ui.parts.form import Row
from cardslap.ui.parts.prose import flow
from cardslap.ui.shell import Shell

SAMPLE = parse_cards("KS 4D 9C 9H")
LIST_WIDTH = 26


def draw_preview(canvas: Canvas, area: Rect) -> None:
    """Something in every colour of a theme."""
    cards, words = area.split(-4)
    width, height = largest_size(cards.width - 21, cards.height)
    block = cards.centered(12 + width + 9, height)
    draw_fan(canvas, Rect(block.x + 12, block.y, width, height), SAMPLE, 4)
    draw_card(canvas, Rect(block.right - 7, block.bottom - 5, 7, 5), None)
    names = flow(
        [[(name, seat_pen(seat))] for seat, name in enumerate(HUMAN_NAMES)], words.width, (" ", TEXT)
    )
    verdict: list[Span] = [
        (" PAIR! ", ACCENT.lit()),
        ("  284 ms", GOOD),
        ("  +19 ms", TEXT),
        ("  false slap", BAD),
    ]
    canvas.lines(words, [[("7 cards in the pile", MUTED)], verdict, *names])


def setting_row(shell: Shell, option: Option) -> Row:
    value: bool = getattr(shell.settings, option.name)
    name = option.name.upper() if option is ASCII else option.name.capitalize()
    return Row(name, show(value), option.about, step=lambda _: shell.change_setting(option.name, not value))


class LookPage(FormPage):
    """The theme under the cursor is worn at once. Enter keeps it; Esc puts the old one back."""

    title = "Themes and settings"
    label_width = 15

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._kept = shell.look.theme
        self._themes: dict[str, Theme | Mistake] = {}
        for name in shell.themes.names:
            try:
                self._themes[name] = shell.themes.load(name)
            except Mistake as mistake:
                self._themes[name] = mistake
        self.form.cursor = next((i for i, name in enumerate(self._themes) if name == self._kept.name), 0)

    def rows(self) -> list[Row]:
        themes = [
            Row(name, "✓" if name == self._kept.name else "", theme.about, enter=partial(self._keep, theme))
            if isinstance(theme, Theme)
            else Row(name, "✗", str(theme), enter=partial(self.shell.warn, str(theme)), pen=BAD)
            for name, theme in self._themes.items()
        ]
        return [
            *themes,
            Row(""),
            *(setting_row(self.shell, option) for option in (ASCII, MOTION, BELL, COACH)),
        ]

    def _keep(self, theme: Theme) -> None:
        self._kept = theme
        self.shell.change_setting("theme", theme.name)
        self.shell.pop()

    def on_key(self, key: Key) -> None:
        super().on_key(key)
        if self in self.shell.pages:
            themes = list(self._themes.values())
            pointed_at = themes[self.form.cursor] if self.form.cursor < len(themes) else None
            self.shell.wear(pointed_at if isinstance(pointed_at, Theme) else self._kept)

    def on_close(self) -> None:
        self.shell.wear(self._kept)

    def paint_body(self, canvas: Canvas, area: Rect) -> None:
        self.form.paint(canvas, area._replace(width=LIST_WIDTH), self.label_width)
        draw_preview(canvas, Rect(area.x + LIST_WIDTH + 2, area.y, area.width - LIST_WIDTH - 2, area.height))
