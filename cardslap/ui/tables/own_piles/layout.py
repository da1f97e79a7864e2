"""Where the face-up piles lie: in two columns, as the seats do, with the middle between them."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from cardslap.ui.art.cards import card_size
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.sprite import Point
from cardslap.ui.keyboards import sides

TALLEST_CARD = 60
LEAST_LETTERED_WIDTH = 12
LEAST_BAND = 3


class Layout(NamedTuple):
    """Every area is in cells."""

    piles: tuple[Region, ...]
    """By seat, the top card. Its label is on the row above."""
    middle: Region
    band: Region
    """This is for large words. No card ever lies in it."""

    def on(self, seat: int | None, across: float = 0.5, down: float = 0.5) -> Point:
        """A pixel of a seat's pile or, with None, of the middle."""
        area = self.middle if seat is None else self.piles[seat]
        return area.x + across * area.width, 2 * (area.y + down * area.height)


@dataclass(frozen=True)
class Places:
    """Every layer over one table has the same."""

    seats: int
    has_pot: bool
    """A pot's top card must be read, so it is given room. A face-down pool has what is left."""

    def layout(self, picture: Picture) -> Layout:
        return _layout(self, picture.width, picture.rows)


@lru_cache(32)
def _layout(places: Places, columns: int, rows: int) -> Layout:
    left, right = sides(places.seats)
    band = max(LEAST_BAND, rows // 5) if len(right) == 1 else rows // 8 * (rows >= 8 * LEAST_BAND)
    pitch = (rows - band) // len(right)
    between = (
        max(LEAST_LETTERED_WIDTH + 2, columns * 28 // 100)
        if places.has_pot
        else columns // (6 if columns > 60 else 16)
    )
    spare_rows = 1 + (pitch > 10)
    width, height = card_size((columns - between) // 2 - 1, min(TALLEST_CARD, 2 * (pitch - spare_rows)))
    margin = max(1, (columns - 2 * width - max(between, width + 6)) // 2)
    # With two rows of piles the band lies between them, where every eye already is.
    first = (pitch - height // 2 - spare_rows) // 2 + 1
    tops = {1: [band + first], 2: [first, rows - pitch + first]}[len(right)]
    piles = {
        seat: Region(x, top, width, height // 2)
        for side, x in ((left, margin), (right, columns - margin - width))
        for seat, top in zip(side, tops if len(side) == len(tops) else [sum(tops) // 2], strict=True)
    }
    gap = Region(margin + width, 0, columns - 2 * (margin + width), rows).shrink((0, 1, 0, 1))
    if len(right) == 1:
        middle, words = gap.shrink((tops[0] - 1, 0, 0, 0)), Region(0, 0, columns, tops[0] - 1)
    elif places.has_pot or len(left) == 1:
        middle = centred(gap, gap.width, min(rows, max(14, rows * 3 // 5)))
        words = gap._replace(height=middle.y)
    else:
        middle, words = (
            gap._replace(y=rows - pitch, height=pitch),
            Region(0, pitch, columns, rows - 2 * pitch),
        )
    return Layout(tuple(piles[seat] for seat in range(places.seats)), middle, words)
