"""Cards that lie flat, seen from the side, and where the heap's own places fall in a picture."""

from math import floor
from typing import NamedTuple

from textual.geometry import Region

from cardslap.engine.cards import RANK_LABELS, SUIT_SYMBOLS, Card
from cardslap.games.magarac.heap import REACH, ROW_LENGTHS, Spot
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.suits import suit_sprite
from cardslap.ui.inks import (
    BROWN,
    CARD,
    CARD_EDGE,
    CLEAR,
    GOLD,
    ORANGE,
    PANEL,
    TEXT,
    Ink,
    contrast,
    suit_ink,
)
from cardslap.ui.look import Look
from cardslap.ui.words import Span

WIDEST_HEAP = 76
"""This is in the heap's own units, with room for a card to slide out."""
LEAST_ROOF_ROWS = 6
STRIPES = ((25, BROWN, "▃", "═"), (10, ORANGE, "▂", "─"), (2, GOLD, "▁", "·"))
"""Each stripe's least share of the roof in hundredths, its ink, its glyph, and its glyph without colour."""


class HeapLayout(NamedTuple):
    """Scaling keeps what is over what."""

    centre: int
    floor: int
    """The row under the lowest cards."""
    scale: float
    thickness: int

    @classmethod
    def fit(cls, area: Region) -> "HeapLayout":
        thickness = max(1, (area.height - LEAST_ROOF_ROWS) // len(ROW_LENGTHS))
        scale = max(1, min(area.width / WIDEST_HEAP, thickness + 0.5))
        return cls(area.x + area.width // 2, area.bottom, scale, min(thickness, round(scale + 0.5)))

    def column(self, place: float) -> int:
        return self.centre + floor(place * self.scale)

    def slab(self, spot: Spot) -> Region:
        left, right = self.column(spot.middle - REACH), self.column(spot.middle + REACH + 1)
        return Region(left, self.floor - (spot.row + 1) * self.thickness, right - left, self.thickness)

    def mark(self, spot: Spot) -> int:
        """The column of a card's suit mark."""
        return (self.column(spot.middle) + self.column(spot.middle + 1)) // 2


def label_row(slab: Region) -> int:
    return slab.y + (slab.height - 1) // 2


def stripe(load: int, look: Look, width: int) -> Span:
    is_rich = look.has_color and not look.ascii_only
    for least, ink, glyph, plain in STRIPES:
        if load >= least:
            return Span((glyph if is_rich else plain) * width, ink, paper=CARD)
    return Span(("▁" if is_rich else " ") * width, CARD_EDGE, paper=CARD)


def draw_slab(
    picture: Picture, plan: HeapLayout, spot: Spot, card: Card, load: int, tint: Ink = CLEAR
) -> None:
    """Its suit mark is at its very middle. A `tint` picks it out in another colour."""
    area, look = plan.slab(spot), picture.look
    paper = tint or CARD
    ink = contrast(tint) if tint else suit_ink(card.suit)
    if tint and not look.has_color:
        paper, ink = PANEL, TEXT
    rank, mark = RANK_LABELS[card.rank], plan.mark(spot)
    band = stripe(load, look, area.width)
    picture.fill(area.x, 2 * area.y, area.width, 2 * area.height, paper)
    picture.write(area.x, area.bottom - 1, [band._replace(paper=paper)])
    label = Span(rank + SUIT_SYMBOLS[card.suit], ink, look.has_shades, paper)
    pip = suit_sprite(card.suit, 5, 5, look) if area.height >= 3 and look.has_color else None
    if pip:
        picture.stamp(pip.recoloured({suit_ink(card.suit): ink}), mark - 2, 2 * area.y + area.height - 3)
        picture.write(area.x + 1, area.y, [label])
        picture.write(area.right - 1 - len(label.text), area.bottom - 2, [label])
    else:
        picture.write(mark - len(rank), label_row(area), [label])
    for row in area.line_range if look.ascii_only or not look.has_color else ():
        picture.write(area.x, row, [Span("[", ink, paper=paper)])
        picture.write(area.right - 1, row, [Span("]", ink, paper=paper)])
