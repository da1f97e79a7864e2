"""What the pages after a game share. Hands are still flying as they open, so only Enter and arrows work."""

from collections.abc import Callable, Sequence

from cardslap.engine.board import Result
from cardslap.ui.canvas import ACCENT, GOOD, Canvas, Rect, Span, seat_pen
from cardslap.ui.input import Key
from cardslap.ui.pages.form_page import draw_frame
from cardslap.ui.parts.form import Form, Row
from cardslap.ui.parts.prose import hints, listed
from cardslap.ui.shell import Page, Shell

DEAF_MS = 800
CHOICES_WIDTH = 36


class StandingsPage(Page):
    def __init__(self, shell: Shell, choices: Sequence[Row]) -> None:
        super().__init__(shell)
        self._choices = choices
        self._form = Form(lambda: choices)
        self._opened = shell.clock.now()
        self.news: Callable[[], str] = str
        """A few words for the bottom row, such as who wants another game."""

    def on_key(self, key: Key) -> None:
        if not key.repeat and key.stamp - self._opened >= DEAF_MS:
            self._form.on_key(key)

    def paint_frame(self, canvas: Canvas, title: str, subtitle: str, rows: int) -> Rect:
        """Draws the choices under a block of so many rows, and returns that block."""
        keys = hints(("↑↓", "move"), ("Enter", "choose"))
        body = draw_frame(canvas, title, [*keys, (f"    {self.news()}", GOOD)], subtitle)
        height = min(body.height, rows + 1 + len(self._choices))
        block, choices = body.centered(body.width, height).split(-len(self._choices))
        self._form.paint(canvas, choices.centered(CHOICES_WIDTH, choices.height))
        return block


def verdict(result: Result, names: Sequence[str]) -> list[Span]:
    winners, losers = result.winners, result.losers
    if len(winners) == 1:
        return [(f"  ★  {names[winners[0]]} wins!  ★  ", seat_pen(winners[0]).lit())]
    if len(losers) == 1 and len(winners) in (0, len(names) - 1):
        return [(f"  {names[losers[0]]} loses!  ", seat_pen(losers[0]).lit())]
    if winners:
        return [(f"  ★  {listed(winners, names)} share the win  ★  ", ACCENT.lit())]
    return [("  A draw  ", ACCENT.lit())]
