"""What lies under the table: a line of words, some things to choose from, and the keys that work."""

from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from cardslap.ui.art.picture import Drawing, Picture, centred
from cardslap.ui.inks import TEXT, seat_ink
from cardslap.ui.words import Words, badge, hints, shorten, strong, width_of, wrap

NUMBER_KEYS = "1234567890"


class Hint(NamedTuple):
    label: str
    does: str
    key: str = ""
    """The key that a click on the hint stands for."""


@dataclass(frozen=True)
class Pick:
    """The meaning of a click on one of a picker's things."""

    place: int


@dataclass(frozen=True)
class PickSeat:
    """The meaning of a click on a seat."""

    seat: int


@dataclass(frozen=True)
class Tray:
    words: Words
    things: Drawing | None = None
    """It is given all the rows between the words and the hints."""
    hints: tuple[Hint, ...] = ()
    label: Words = ()
    """It goes before the words, if there is room."""

    def draw(self, picture: Picture) -> None:
        area, labelled = picture.area, (*self.label, *self.words)
        if self.things is None and not self.hints:
            picture.paragraph(area, labelled)
            return
        rows = wrap(labelled if width_of(labelled) <= area.width else self.words, area.width)
        picture.lines(area, rows)
        if self.things:
            picture.inset(self.things, area.shrink((len(rows), 0, 1, 0)))
        draw_hints(picture, area.bottom - 1, self.hints)


def draw_hints(picture: Picture, row: int, keys: tuple[Hint, ...]) -> None:
    """They close up to fit one row, and a click on one presses its key."""
    laid = [hints((hint.label, hint.does)) for hint in keys]
    needed = sum(map(width_of, laid))
    gap = max(1, min(3, (picture.width - needed) // max(1, len(keys) - 1)))
    x = max(0, picture.width - needed - gap * (len(keys) - 1)) // 2
    for hint, words in zip(keys, laid, strict=True):
        after = picture.write(x, row, words)
        if hint.key:
            picture.spot(Region(x, row, after - x, 1), hint.key)
        x = after + gap


@dataclass(frozen=True)
class Buttons:
    """Numbered words in a grid. Each has a label and, if it is aimed at somebody, their seat."""

    COLUMNS = 3

    entries: tuple[tuple[str, int | None], ...]
    cursor: int

    def draw(self, picture: Picture) -> None:
        area = picture.area
        columns = min(self.COLUMNS, len(self.entries))
        rows = -(-len(self.entries) // columns)
        pitch = 3 if 3 * rows <= area.height else 2 if 2 * rows - 1 <= area.height else 1
        width = min(area.width // columns, max(cell_len(label) for label, _ in self.entries) + 12)
        tall = 3 if pitch == 3 else 1
        grid = centred(area, width * columns, pitch * (rows - 1) + tall)
        for place, (label, seat) in enumerate(self.entries):
            cell = Region(grid.x + place % columns * width, grid.y + place // columns * pitch, width, tall)
            ink, row = TEXT if seat is None else seat_ink(seat), cell.y + tall // 2
            text = f"{NUMBER_KEYS[place]} {shorten(label, width - 5)}"
            words = badge(f"▶{text}", ink) if place == self.cursor else strong(f"  {text} ", ink)
            x = cell.x + min(2, width - width_of([words]))
            if place == self.cursor and tall > 1 and not picture.look.ascii_only:
                picture.fill(x - 1, 2 * row - 1, width_of([words]) + 2, 4, ink)
            picture.write(x, row, [words])
            picture.spot(cell, Pick(place))
