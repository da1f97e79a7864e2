"""A heap of cards from the side, with its roof, as large as the room allows."""

from math import floor
from typing import NamedTuple

from cardslap.engine.cards import RANK_LABELS, SUIT_SYMBOLS, Card
from cardslap.games.magarac.heap import REACH, ROW_LENGTHS, Spot
from cardslap.ui.canvas import TEXT, Canvas, Pen, Rect
from cardslap.ui.parts.cards import EDGE, chip

WIDEST_HEAP = 76
"""In the heap's own units, with room for a card to slide out."""
ROOF_ROWS = 4
STRIPES = ((25, "▃", "═"), (10, "▂", "─"), (2, "▁", "·"))
"""The least share of the roof, in hundredths, for each stripe; and what stands for it without colour."""
_HALVES = {(True, False): "▀", (False, True): "▄", (True, True): "█"}


class Stage(NamedTuple):
    """Where the heap's own places fall on the screen. Scaling keeps what is over what."""

    centre: int
    floor: int
    """The row of the table top."""
    scale: float
    thickness: int
    roof_rows: int

    @classmethod
    def fit(cls, area: Rect) -> "Stage":
        rows = len(ROW_LENGTHS)
        scale = max(1, min(2, floor(2 * area.width / WIDEST_HEAP) / 2))
        thickness = max(
            1, min(round(1.5 * scale - 0.1), (area.height - 1 - round(ROOF_ROWS * scale)) // rows)
        )
        roof_rows = min(round(ROOF_ROWS * scale) + 1, area.height - 1 - thickness * rows)
        used = area.centered(area.width, roof_rows + thickness * rows + 1)
        return cls(area.x + area.width // 2, used.bottom - 1, scale, thickness, roof_rows)

    def column(self, place: float) -> int:
        return self.centre + floor(place * self.scale)

    def slab(self, spot: Spot) -> Rect:
        left, right = self.column(spot.middle - REACH), self.column(spot.middle + REACH + 1)
        return Rect(left, self.floor - (spot.row + 1) * self.thickness, right - left, self.thickness)


def label_row(slab: Rect) -> int:
    return slab.y + (slab.height - 1) // 2


def stripe(canvas: Canvas, load: int) -> tuple[str, Pen]:
    rich = canvas.color and not canvas.ascii_only
    for least, glyph, plain in STRIPES:
        if load >= least:
            return glyph if rich else plain, Pen("card-back", "card")
    return "▁" if rich else " ", EDGE


def draw_slab(canvas: Canvas, area: Rect, card: Card, load: int, paper: str = "") -> None:
    """Its suit mark is at its very middle. `paper` picks it out in another colour."""
    glyph, pen = stripe(canvas, load)
    ink = chip(card)[1]
    if paper:
        ink = Pen(paper).lit()
        pen = Pen(pen.ink, paper) if canvas.color else ink
    canvas.fill(area, pen)
    canvas.put(area.x, area.bottom - 1, glyph * area.width, pen)
    if canvas.ascii_only or not canvas.color:
        for y in range(area.y, area.bottom):
            canvas.put(area.x, y, "[", pen)
            canvas.put(area.right - 1, y, "]", pen)
    rank = RANK_LABELS[card.rank]
    canvas.put(
        area.x + area.width // 2 - len(rank),
        label_row(area),
        rank + SUIT_SYMBOLS[card.suit],
        ink,
    )


def draw_roof(canvas: Canvas, stage: Stage, feet: tuple[Rect, Rect], tilt: float) -> None:
    """`tilt` runs from -1 to 1, at which the ridge is over one foot."""
    left, right = (foot.x + foot.width // 2 for foot in feet)
    ridge = (left + right) / 2 + tilt * (right - left) / 2
    base, height = feet[0].y, round(2 * stage.roof_rows * (1 - 0.25 * abs(tilt)))
    for foot, top, ink in ((left - 1, ridge - 1.5, "text"), (right, ridge + 0.5, "card-back")):
        for row in range((height + 1) // 2):
            lower, upper = (round(foot + (top - foot) * (2 * row + half) / (height - 1)) for half in (0, 1))
            y = base - 1 - row
            if canvas.ascii_only:
                canvas.put(lower, y, "||" if abs(top - foot) < 1 else "//" if top > foot else "\\\\", TEXT)
                continue
            for x in range(min(lower, upper), max(lower, upper) + 2):
                halves = (0 <= x - upper < 2 and 2 * row + 1 < height, 0 <= x - lower < 2)
                if any(halves):
                    canvas.put(x, y, _HALVES[halves], Pen(ink, ink) if all(halves) else Pen(ink))
