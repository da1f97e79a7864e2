"""A grid of cells that a page paints afresh for each frame. Whatever is put on it is plain text."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from math import inf
from operator import itemgetter
from typing import Literal, NamedTuple

from rich.cells import get_character_cell_size


class Pen(NamedTuple):
    """Colours are roles of the theme. `reverse` and `bold` are what is left of it without colour."""

    ink: str = "text"
    paper: str = "background"
    bold: bool = False
    reverse: bool = False

    def bolded(self) -> "Pen":
        return Pen(self.ink, self.paper, True, self.reverse)

    def lit(self) -> "Pen":
        return Pen(self.ink, self.paper, True, True)


TEXT, MUTED, STRONG = Pen(), Pen("muted"), Pen(bold=True)
ACCENT, GOOD, BAD = Pen("accent", bold=True), Pen("good", bold=True), Pen("bad", bold=True)

Span = tuple[str, Pen]
Align = Literal["left", "center", "right"]
ROUND, HEAVY, DASHED = "╭╮╰╯─│", "┏┓┗┛━┃", "╭╮╰╯┄┆"


def seat_pen(seat: int) -> Pen:
    return Pen(f"seat{seat % 10}", bold=True)


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def inset(self, across: int, down: int = 0) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centered(self, width: int, height: int) -> "Rect":
        return Rect(self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height)

    def split(self, rows: int) -> tuple["Rect", "Rect"]:
        """The top and the rest. A negative number counts from the bottom."""
        top = rows if rows >= 0 else self.height + rows
        return Rect(self.x, self.y, self.width, top), Rect(
            self.x, self.y + top, self.width, self.height - top
        )

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


@lru_cache(maxsize=4096)
def cells(text: str) -> tuple[str, ...]:
    """One entry a column: a wide character is followed by an empty one, and accents join their letter."""
    columns: list[str] = []
    for character in text:
        size = get_character_cell_size(character) if character.isprintable() else -1
        if size < 0:
            columns.append("?")
        elif size:
            columns += (character, "")[:size]
        # A variation selector would change the width of what it follows.
        elif columns and columns[-1] and not "\ufe00" <= character <= "\ufe0f":
            columns[-1] += character
    return tuple(columns)


def _cut(columns: tuple[str, ...], start: int, end: int) -> tuple[str, ...]:
    """Half a wide character becomes a space."""
    kept = list(columns[start:end])
    if kept and not kept[0]:
        kept[0] = " "
    if kept and columns[end : end + 1] == ("",):
        kept[-1] = " "
    return tuple(kept)


def width_of(spans: Sequence[Span]) -> int:
    return sum(len(cells(text)) for text, _ in spans)


def shorten(text: str, width: int) -> str:
    columns = cells(text)
    if len(columns) <= width:
        return text
    kept = max(0, width - 1)
    return "".join(columns[: kept if columns[kept] else kept - 1]) + "…"[:width]


def padded(text: str, width: int) -> str:
    """Exactly this many columns, whatever the width of its characters."""
    text = shorten(text, width)
    return text + " " * (width - len(cells(text)))


class Canvas:
    def __init__(self, width: int, height: int, *, ascii_only: bool = False, color: bool = True) -> None:
        self.area = Rect(0, 0, width, height)
        self.ascii_only = ascii_only
        self.color = color
        self.glyphs = [[" "] * width for _ in range(height)]
        self.pens = [[TEXT] * width for _ in range(height)]
        self.hotspots: list[tuple[Rect, Callable[[], object]]] = []
        self.stale_in = inf

    def put(self, x: int, y: int, text: str, pen: Pen = TEXT) -> int:
        """Returns the column after the text. What falls off the canvas is cut."""
        columns = cells(text)
        end = after = x + len(columns)
        _, _, width, height = self.area
        if x < 0 or end > width:
            columns, x, end = _cut(columns, max(0, -x), max(0, width - x)), max(0, x), min(width, end)
        if columns and 0 <= y < height:
            row = self.glyphs[y]
            if x and not row[x]:
                row[x - 1] = " "
            row[x:end] = columns
            if end < width and not row[end]:
                row[end] = " "
            self.pens[y][x:end] = [pen] * (end - x)
        return after

    def line(self, area: Rect, y: int, spans: Sequence[Span], align: Align = "center") -> int:
        """Spans on row `y`, within the area's columns. Returns the column after them."""
        spare = max(0, area.width - width_of(spans))
        x = area.x + (0 if align == "left" else spare // 2 if align == "center" else spare)
        for text, pen in spans:
            x = self.put(x, y, shorten(text, area.right - x), pen)
        return x

    def lines(self, area: Rect, rows: Sequence[Sequence[Span]], align: Align = "center") -> None:
        """From the top of the area, as many as fit."""
        for y, spans in zip(range(area.y, area.bottom), rows, strict=False):
            self.line(area, y, spans, align)

    def fill(self, area: Rect, pen: Pen = TEXT, glyph: str = " ") -> None:
        for y in range(area.y, area.bottom):
            self.put(area.x, y, glyph * area.width, pen)

    def box(self, area: Rect, pen: Pen, border: str = ROUND) -> None:
        """A frame, blank inside."""
        top_left, top_right, low_left, low_right, across, down = tuple(border)
        inside = area.width - 2
        self.put(area.x, area.y, top_left + across * inside + top_right, pen)
        middle = down + " " * inside + down
        for y in range(area.y + 1, area.bottom - 1):
            self.put(area.x, y, middle, pen)
        self.put(area.x, area.bottom - 1, low_left + across * inside + low_right, pen)

    def on_click(self, area: Rect, action: Callable[[], object]) -> None:
        self.hotspots.append((area, action))

    def redraw_in(self, ms: float) -> None:
        """Ask for another frame. Without this, and without a key or a change, nothing is drawn."""
        self.stale_in = min(self.stale_in, ms)

    def runs(self, y: int) -> Iterator[tuple[list[str], Pen]]:
        """A row, cut wherever the pen changes."""
        for pen, run in groupby(zip(self.pens[y], self.glyphs[y], strict=True), key=itemgetter(0)):
            yield [glyph for _, glyph in run], pen

    def __str__(self) -> str:
        return "\n".join("".join(row).rstrip() for row in self.glyphs)
