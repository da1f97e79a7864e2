"""Where seats go: clockwise from the top left, in a column on either side of the middle."""

from typing import NamedTuple

from cardslap.ui.canvas import Rect
from cardslap.ui.keyboards import sides as sides

SHORT_SEAT, TALL_SEAT = 4, 7
NARROWEST_SEAT, WIDEST_SEAT = 19, 32


class Ring(NamedTuple):
    seats: list[Rect]
    middle: Rect


def ring(area: Rect, seats: int, *, width: int = 0, height: int = 0) -> Ring:
    """Seats are as large as suits the area, unless a size is asked for."""
    left, right = sides(seats)
    rows = max(len(left), len(right))
    width = width or max(NARROWEST_SEAT, min(WIDEST_SEAT, area.width // 5))
    height = height or (TALL_SEAT if area.height >= rows * TALL_SEAT else SHORT_SEAT)
    pitch = min(area.height // rows, 2 * height)
    top = area.y + (area.height - pitch * (rows - 1) - height) // 2
    margin = max(0, (area.width - 100) // 16)
    boxes = {}
    for side, x in ((left, area.x + margin), (right, area.right - margin - width)):
        spread = pitch * (rows - 1) / max(1, len(side) - 1)
        for place, seat in enumerate(side):
            boxes[seat] = Rect(x, top + round(place * spread), width, height)
    return Ring([boxes[seat] for seat in range(seats)], area.inset(margin + width))
