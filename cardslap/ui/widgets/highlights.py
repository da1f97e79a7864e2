"""The moments that people talk about afterwards, as tiles or, where there is little room, as lines."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Region

from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.inks import ACCENT, PANEL, Ink
from cardslap.ui.words import Span, Words, quiet, shorten, strong, width_of, wrap

LEAST_TILE_WIDTH, LEAST_TILE_ROWS, ROOMY_TILE_ROWS = 15, 6, 9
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
        area, shown = picture.area, self.highlights
        if not shown:
            return
        if area.height < LEAST_TILE_ROWS + 2 * picture.look.ascii_only:
            self._draw_lines(picture)
            return
        columns = max(1, min(self.most_columns, len(shown), (area.width + 1) // (LEAST_TILE_WIDTH + 1)))
        rows = max(1, min(len(shown) // columns, (area.height + 1) // ROOMY_TILE_ROWS))
        tiles = []
        for place, highlight in enumerate(shown[: rows * columns]):
            row, column = divmod(place, columns)
            width, height = (area.width + 1) // columns, (area.height + 1) // rows
            left = (area.width + 1 - width * columns) // 2
            tiles.append(_Tile(Region(left + column * width, row * height, width - 1, height - 1), highlight))
        # Tiles that stand side by side have their figures at one size, and their words on the same rows.
        word_rows = max(len(tile.words()) for tile in tiles)
        tallest = min(tile.figure_height(picture, word_rows) for tile in tiles)
        for tile in tiles:
            tile.draw(picture, word_rows, tallest)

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

    def words(self) -> Sequence[Words]:
        detail, who = Span(self.highlight.detail), self.highlight.who
        told = (detail, quiet(" · "), *who)
        if width_of(told) <= self.inside.width:
            return [told]
        who = tuple(span._replace(text=shorten(span.text, self.inside.width)) for span in who)
        return [(detail,), *wrap(who, self.inside.width)][: max(2, self.inside.height - 4)]

    def figure_height(self, picture: Picture, word_rows: int) -> int:
        """In pixels. It is 0 where there is no room for large letters."""
        rows = self.inside.height - 1 - word_rows
        room = self.inside.width, min(TALLEST_FIGURE, 2 * rows - 2 * (rows > 4))
        letters = lettering(self.highlight.figure, ACCENT, *room, picture.look.ascii_only)
        return letters.height if letters else 0

    def draw(self, picture: Picture, word_rows: int, figure_height: int) -> None:
        if picture.look.has_shades:
            picture.panel(self.area, PANEL)
        rows = (figure_height + 1) // 2
        rows += self.inside.height > rows + word_rows + 1
        block = centred(self.inside, self.inside.width, 1 + rows + word_rows)
        picture.line(self.area, block.y, [strong(self.highlight.title, ACCENT)])
        size = block.width, figure_height, picture.look.ascii_only
        if letters := lettering(self.highlight.figure, self.highlight.ink, *size):
            y = 2 * block.y + 2 + (2 * rows - letters.height + 1) // 2
            picture.stamp(letters, block.x + (block.width - letters.width) // 2, y)
        picture.lines(block.shrink((1 + rows, 0, 0, 0)), self.words())
