"""Rows of text that may be more than fit."""

from collections.abc import Sequence

from cardslap.ui.canvas import ACCENT, Canvas, Rect, Span
from cardslap.ui.input import Key

JUMPS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -(10**9), "end": 10**9}
"""How many rows each key moves by."""


class Scroll:
    def __init__(self) -> None:
        self._top = 0

    def on_key(self, key: Key) -> None:
        self._top = max(0, self._top + JUMPS.get(key.name, 0))

    def paint(self, canvas: Canvas, area: Rect, rows: Sequence[Sequence[Span]]) -> None:
        """The row under the area says if there is more."""
        self._top = max(0, min(self._top, len(rows) - area.height))
        canvas.lines(area, rows[self._top :], "left")
        if self._top + area.height < len(rows):
            canvas.line(area, area.bottom, [("▼ more", ACCENT)], "right")
