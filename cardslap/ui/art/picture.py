"""What one widget draws on: pixels, with words over them. Pixels have an `x` and a `y`, and words a `row`."""

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Literal, Protocol

from rich.cells import split_graphemes
from textual.geometry import Region

from cardslap.records.text import is_plain
from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import CLEAR, Ink
from cardslap.ui.look import Look
from cardslap.ui.words import Span, cut_to, width_of, wrap

Align = Literal["left", "center", "right"]
Letter = tuple[str, Ink, Ink, bool]
"""A cell's text, ink, paper and boldness. The text is empty in the second cell of a wide character."""


class Drawing(Hashable, Protocol):
    """A widget's state: a frozen value that always draws the same thing on the same picture."""

    def draw(self, picture: "Picture") -> None: ...


class Picture(Sprite):
    def __init__(self, columns: int, rows: int, look: Look) -> None:
        super().__init__(columns, 2 * rows)
        self.rows = rows
        self.area = Region(0, 0, columns, rows)
        self.look = look
        self.letters: list[dict[int, Letter]] = [{} for _ in range(rows)]
        self.spots: list[tuple[Region, Hashable]] = []
        self.plates: dict[int, Region] = {}
        """By seat, a place by its name where no card lies. A player's reaction may cover it."""

    def stamp(self, sprite: Sprite, x: int, y: int) -> None:
        """Without half blocks, a sprite starts on a whole row. It hides the words that it covers."""
        y -= y % 2 * self.look.ascii_only
        super().stamp(sprite, x, y)
        for row in range(max(0, (y + 1) // 2), min(self.rows, (y + sprite.height + 1) // 2)):
            if letters := self.letters[row]:
                over = sprite.pixels[2 * row - y]
                for column in [c for c in letters if 0 <= c - x < sprite.width and over[c - x]]:
                    del letters[column]

    def panel(self, area: Region, ink: Ink, edge: Ink = CLEAR) -> None:
        """Fills whole cells, with rounded corners, and hides the words that were there."""
        x, y, width, height = area.x, 2 * area.y, area.width, 2 * area.height
        radius = 0 if self.look.ascii_only else 1 + (area.height > 9)
        self.rounded(x, y, width, height, edge or ink, radius)
        if edge:
            down = 1 + self.look.ascii_only
            self.rounded(x + 1, y + down, width - 2, height - 2 * down, ink, max(0, radius - 1))
        for letters in self.letters[max(0, area.y) : max(0, area.bottom)]:
            for column in area.column_range if letters else ():
                letters.pop(column, None)

    def frame(self, area: Region, ink: Ink) -> None:
        """A thin outline, for where a panel's colour would not show."""
        for row in area.line_range:
            left, across, right = (
                "╭─╮" if row == area.y else "╰─╯" if row == area.bottom - 1 else ("│", "", "│")
            )
            self.write(area.x, row, [Span(left + across * (area.width - 2), ink)])
            self.write(area.right - 1, row, [Span(right, ink)])

    def write(self, x: int, row: int, words: Iterable[Span]) -> int:
        """Returns the column after the words."""
        letters = self.letters[row] if 0 <= row < self.rows else {}
        for text, ink, bold, paper in words:
            for cell in _cells(text):
                if 0 <= x < self.width:
                    letters[x] = cell, ink, paper, bold
                x += 1
        return x

    def line(self, area: Region, row: int, words: Sequence[Span], align: Align = "center") -> int:
        """Words within the area's columns. Returns the column after them."""
        spare = area.width - width_of(words)
        if spare < 0:
            words, spare = cut_to(words, area.width), 0
        return self.write(area.x + {"left": 0, "center": spare // 2, "right": spare}[align], row, words)

    def lines(self, area: Region, rows: Iterable[Sequence[Span]], align: Align = "center") -> None:
        """From the top of the area, as many as fit."""
        for row, words in zip(area.line_range, rows, strict=False):
            self.line(area, row, words, align)

    def paragraph(self, area: Region, words: Sequence[Span], align: Align = "center") -> None:
        """Wrapped, and in the middle of the area's rows."""
        rows = wrap(words, area.width)
        self.lines(centred(area, area.width, min(area.height, len(rows))), rows, align)

    def shout(
        self, area: Region, text: str, ink: Ink, align: Align = "center", *, high: bool = False
    ) -> bool:
        """Large letters, in the middle of the area's rows. Returns whether there was room for any.

        An odd pixel to spare goes above them, unless they are to stand `high`.
        """
        letters = lettering(text, ink, area.width, 2 * area.height, self.look.ascii_only)
        if letters:
            spare = area.width - letters.width
            x = area.x + {"left": 0, "center": spare // 2, "right": spare}[align]
            y = 2 * area.y + (2 * area.height - letters.height + (not high)) // 2
            if letters.height >= 14 and not (self.look.ascii_only or self.look.pale_felt):
                self.shadow(letters, x + 1, y + 1)
            self.stamp(letters, x, y)
        return letters is not None

    def inset(self, drawing: Drawing, area: Region) -> None:
        """Has a drawing take a part of this picture for its whole."""
        if area.width > 0 and area.height > 0:
            part = Picture(area.width, area.height, self.look)
            drawing.draw(part)
            self.stamp(part, area.x, 2 * area.y)
            for row, letters in zip(area.line_range, part.letters, strict=True):
                if 0 <= row < self.rows:
                    self.letters[row] |= {
                        area.x + x: each for x, each in letters.items() if 0 <= area.x + x < self.width
                    }
            self.spots += [(spot.translate(area.offset), meaning) for spot, meaning in part.spots]
            self.plates |= {seat: plate.translate(area.offset) for seat, plate in part.plates.items()}

    def spot(self, area: Region, meaning: Hashable) -> None:
        """A click in the area is reported with this meaning."""
        self.spots.append((area, meaning))


def centred(area: Region, width: int, height: int) -> Region:
    return Region(area.x + (area.width - width) // 2, area.y + (area.height - height) // 2, width, height)


@lru_cache(1024)
def _cells(text: str) -> tuple[str, ...]:
    """One entry a column. A control character, which a damaged record could hold, becomes a `?`."""
    text = "".join(character if is_plain(character) else "?" for character in text)
    graphemes, _ = split_graphemes(text)
    return tuple(cell for start, end, width in graphemes for cell in (text[start:end], "")[:width])
