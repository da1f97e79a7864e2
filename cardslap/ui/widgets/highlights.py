"""The moments that people talk about afterwards, as tiles or, where there is little room, as lines."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Region

from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import ACCENT, PANEL, Ink
from cardslap.ui.words import Span, Words, shorten, strong, width_of, wrap

LEAST_TILE_WIDTH, LEAST_TILE_ROWS, ROOMY_TILE_ROWS = 20, 7, 9
TALLEST_FIGURE = 14


class Highlight(NamedTuple):
    title: str
    figure: str
    """This is the part that is drawn large, such as `284`."""
    detail: str
    """The figure with its unit, such as `284 ms`."""
    who: Words
    ink: Ink


@dataclass(frozen=True)
class Highlights:
    """The most telling come first, and as many are shown as fit."""

    highlights: tuple[Highlight, ...]
    most_columns: int = 3

    def draw(self, picture: Picture) -> None:
        if not self.highlights:
            return
        tiles = self._tiles(picture.area)
        # Tiles that stand side by side have their figures at one size, and their words on the same rows.
        word_rows = max(len(tile.words()) for tile in tiles)
        tallest = min(tile.figure_height(picture, word_rows) for tile in tiles)
        if not tallest or picture.rows < LEAST_TILE_ROWS:
            self._draw_lines(picture)
            return
        for tile in tiles:
            tile.draw(picture, word_rows, tallest)

    def _tiles(self, area: Region) -> list["_Tile"]:
        shown = self.highlights
        columns = max(1, min(self.most_columns, len(shown), (area.width + 1) // (LEAST_TILE_WIDTH + 1)))
        rows = max(1, min(len(shown) // columns, (area.height + 1) // ROOMY_TILE_ROWS))
        width, height = (area.width + 1) // columns, (area.height + 1) // rows
        left = (area.width + 1 - width * columns) // 2
        return [
            _Tile(
                Region(left + place % columns * width, place // columns * height, width - 1, height - 1), each
            )
            for place, each in enumerate(shown[: rows * columns])
        ]

    def _draw_lines(self, picture: Picture) -> None:
        shown = self.highlights[: picture.rows]
        titles, details = max(len(each.title) for each in shown), max(len(each.detail) for each in shown)
        rows = [
            (strong(each.title.ljust(titles), ACCENT), strong(f"  {each.detail:>{details}}  "), *each.who)
            for each in shown
        ]
        width = min(picture.width - 2, max(map(width_of, rows)))
        picture.lines(centred(picture.area, width, len(rows)), rows, "left")


class _Tile(NamedTuple):
    area: Region
    highlight: Highlight

    @property
    def inside(self) -> Region:
        margin = self.area.height >= ROOMY_TILE_ROWS
        return self.area.shrink((margin, 1, margin, 1))

    @property
    def beside(self) -> tuple[str, str]:
        """The small words before and after the large figure."""
        before, _, after = self.highlight.detail.partition(self.highlight.figure)
        return before, after

    def words(self) -> Sequence[Words]:
        who = tuple(span._replace(text=shorten(span.text, self.inside.width)) for span in self.highlight.who)
        return wrap(who, self.inside.width)[: max(1, self.inside.height - 4)]

    def _letters(self, picture: Picture, height: int) -> Sprite | None:
        width = self.inside.width - len("".join(self.beside))
        return lettering(self.highlight.figure, self.highlight.ink, width, height, picture.look.ascii_only)

    def figure_height(self, picture: Picture, word_rows: int) -> int:
        """In pixels. It is 0 where there is no room for large letters."""
        rows = self.inside.height - 1 - word_rows
        letters = self._letters(picture, min(TALLEST_FIGURE, 2 * rows - 2 * (rows > 4)))
        return letters.height if letters else 0

    def draw(self, picture: Picture, word_rows: int, figure_height: int) -> None:
        if picture.look.has_shades:
            picture.panel(self.area, PANEL)
        rows = (figure_height + 1) // 2
        rows += self.inside.height > rows + word_rows + 1
        block = centred(self.inside, self.inside.width, 1 + rows + word_rows)
        picture.line(self.area, block.y, [strong(self.highlight.title, ACCENT)])
        if letters := self._letters(picture, figure_height):
            before, after = self.beside
            x = block.x + (block.width - letters.width + len(before) - len(after)) // 2
            y = 2 * block.y + 2 + (2 * rows - letters.height + 1) // 2
            picture.stamp(letters, x, y)
            foot = (y + letters.height - 1) // 2
            picture.write(x - len(before), foot, [Span(before)])
            picture.write(x + letters.width, foot, [Span(after)])
        picture.lines(block.shrink((1 + rows, 0, 0, 0)), self.words())
