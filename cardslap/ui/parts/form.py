"""A list of rows to move through, change and type into, by keys or by mouse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from string import digits

from cardslap.engine.errors import Mistake
from cardslap.records.text import LONGEST_NAME
from cardslap.ui.canvas import ACCENT, MUTED, TEXT, Canvas, Pen, Rect, shorten
from cardslap.ui.input import Key
from cardslap.ui.parts.scroll import JUMPS

_JUMPS = JUMPS | {"tab": 1}


@dataclass
class Row:
    """A row with nothing to call is a heading. A callback may raise `Mistake`, which the form shows."""

    label: str
    value: str = ""
    about: str = ""
    enter: Callable[[], object] | None = None
    step: Callable[[int], object] | None = None
    """Left and right."""
    retype: Callable[[str], object] | None = None
    """Typing on the row replaces its label."""
    longest: int = LONGEST_NAME
    """Of what can be typed."""
    counts: bool = False
    """Its value is a small number, to which a digit steps."""
    note: str = ""
    example: str = ""
    pen: Pen = TEXT

    @property
    def selectable(self) -> bool:
        return bool(self.enter or self.step or self.retype)


class Form:
    """`rows` is asked anew each time, so the form keeps nothing but its place."""

    def __init__(self, rows: Callable[[], Sequence[Row]]) -> None:
        self._rows: Callable[[], Sequence[Row]] = lambda: rows() or [Row("")]
        self._top = 0
        self.cursor = 0
        self.typed: str | None = None
        self.problem = ""

    @property
    def current(self) -> Row:
        return self._settled_rows()[self.cursor]

    def _settled_rows(self) -> Sequence[Row]:
        rows = self._rows()
        places = [place for place, row in enumerate(rows) if row.selectable] or [0]
        self.cursor = min(places, key=lambda place: abs(place - self.cursor))
        return rows

    def on_key(self, key: Key) -> bool:
        """Returns whether the key meant something."""
        self.problem = ""
        row = self.current
        if row.retype and self._type(key, row.retype):
            return True
        if key.name in _JUMPS:
            self._move(_JUMPS[key.name])
        elif key.name in ("left", "right") and row.step:
            self.attempt(partial(row.step, 1 if key.name == "right" else -1))
        elif row.counts and row.step and key.name in list(digits):
            by = int(key.name) - int(row.value)
            for _ in range(abs(by)):
                self.attempt(partial(row.step, 1 if by > 0 else -1))
        elif key.name == "enter":
            self._activate(self.cursor)
        else:
            return False
        return True

    def point_at(self, label: str) -> None:
        self.cursor = max(place for place, row in enumerate(self._rows()) if row.label == label)

    def on_paste(self, text: str) -> None:
        if self.current.retype:
            self.typed = ((self.typed or "") + text)[: self.current.longest]

    def attempt(self, action: Callable[[], object]) -> bool:
        try:
            action()
        except Mistake as mistake:
            self.problem = mistake.sentence
            return False
        return True

    def _type(self, key: Key, retype: Callable[[str], object]) -> bool:
        if key.text and (self.typed is not None or key.text.strip()):
            self.on_paste(key.text)
        elif key.name == "ctrl+u":
            self.typed = ""
        elif key.name == "backspace":
            self.typed = (self.current.label if self.typed is None else self.typed)[:-1]
        elif self.typed is None:
            return False
        elif key.name == "escape":
            self.typed = None
        elif self.attempt(partial(retype, self.typed)):
            self.typed = None
            return key.name == "enter"
        return True

    def _move(self, by: int) -> None:
        places = [place for place, row in enumerate(self._rows()) if row.selectable] or [0]
        wanted = places.index(self.cursor) + by
        self.cursor = places[wanted % len(places) if abs(by) == 1 else max(0, min(len(places) - 1, wanted))]

    def _activate(self, place: int, direction: int = 0) -> None:
        self.cursor, self.typed, self.problem = place, None, ""
        row = self.current
        if row.step and (direction or not row.enter):
            self.attempt(partial(row.step, direction or 1))
        elif row.enter:
            self.attempt(row.enter)

    def paint(self, canvas: Canvas, area: Rect, label_width: int = 18, value_width: int = 14) -> None:
        rows = self._settled_rows()
        self._top = max(min(self._top, self.cursor - 1), self.cursor + 2 - area.height)
        self._top = max(0, min(self._top, len(rows) - area.height))
        for y, place in zip(range(area.y, area.bottom), range(self._top, len(rows)), strict=False):
            self._paint_row(
                canvas, Rect(area.x, y, area.width, 1), place, rows[place], label_width, value_width
            )
        if self._top:
            canvas.put(area.right, area.y, "▲", ACCENT)
        if self._top + area.height < len(rows):
            canvas.put(area.right, area.bottom - 1, "▼", ACCENT)

    def _paint_row(
        self, canvas: Canvas, area: Rect, place: int, row: Row, label_width: int, value_width: int
    ) -> None:
        if not row.selectable:
            canvas.line(area, area.y, [(row.label, MUTED.bolded())], "left")
            return
        chosen = place == self.cursor
        pen = ACCENT.lit() if chosen else row.pen
        label = f"{self.typed[-label_width + 2 :]}▏" if chosen and self.typed is not None else row.label
        value_x = area.x + 3 + label_width
        canvas.fill(area, pen if chosen else TEXT)
        canvas.put(area.x + 1, area.y, "▶" if chosen else " ", pen)
        room = label_width - 1 if row.value or row.note else area.width - 3
        canvas.put(area.x + 3, area.y, shorten(label, room), pen)
        canvas.on_click(area, partial(self._activate, place))
        end = value_x + 2
        if row.value:
            end = canvas.put(end, area.y, shorten(row.value, area.right - end - 2), pen)
        if row.step and chosen:
            for x, arrow, direction in ((value_x, "◀", -1), (end + 1, "▶", 1)):
                canvas.put(x, area.y, arrow, pen)
                canvas.on_click(Rect(x - 1, area.y, 3, 1), partial(self._activate, place, direction))
        if row.note:
            note_x = max(end + 3, value_x + value_width)
            canvas.put(
                note_x, area.y, shorten(row.note, max(0, area.right - note_x)), pen if chosen else MUTED
            )
