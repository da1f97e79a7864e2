"""Where everything lies: the pig in a corner, its tail round the table, and the pile inside the tail."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise
from math import copysign, cos, dist, pi, sin, tau
from typing import NamedTuple

from textual.geometry import Region

from cardslap.ui.art.cards import PROPORTION, card_size
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Point, between
from cardslap.ui.tables.buta_no_shippo import pig
from cardslap.ui.widgets.pile import TALLEST_CARD, PileLayout, Spread

ROUNDNESS = 0.62
"""At 1 the tail's loop is an ellipse, and at 0 a rectangle."""
CURL_TURNS = 1.6
STEPS = 160
LEAST_STRIP = 9
"""With so many columns of the card before on view, its suit is as large as the top card's."""


class Curl(NamedTuple):
    """Everything is in pixels, but for `inside`."""

    path: tuple[Point, ...]
    """From the rump to the tip, clockwise, about a pixel apart."""
    carded: int
    """So many points of the path lie under cards. The tip is bare."""
    card: tuple[int, int]
    pig_halves: int
    inside: Region


@lru_cache(16)
def curl_for(columns: int, rows: int) -> Curl:
    width, height = columns, 2 * (rows - 1)
    tall = max(4, min(height // 8, width // 10))
    halves = max(2, min(height // 16, width // 20))
    radius = max(5, min(width // 8, height // 6))
    edge = tall / 2 + 0.5
    across, down = width / 2 - edge, height / 2 - edge
    rump = width - pig.WIDTH * halves / 2, height - pig.HEIGHT * halves / 4

    def on_loop(angle: float) -> Point:
        return width / 2 - 0.5 + across * _squared(cos(angle)), height / 2 - 0.5 + down * _squared(sin(angle))

    # The loop leaves the rump along the bottom, and turns into the curl at the top right.
    loop = [on_loop(pi * (0.51 + 0.99 * step / STEPS)) for step in range(STEPS + 1)]
    centre = width - edge - radius + 1, loop[-1][1] + radius
    spiral = [
        (centre[0] + size * sin(tau * turns), centre[1] - size * cos(tau * turns))
        for turns in (CURL_TURNS * step / STEPS for step in range(STEPS + 1))
        for size in (radius * (1 - 0.85 * turns / CURL_TURNS),)
    ]
    carded = _evenly([rump, *loop, *spiral[: STEPS // 6]])
    path = (*carded, *_evenly(spiral[STEPS // 6 :]))
    left, top = tall + 2, (tall + 3) // 2
    inside = Region(left, top, int(centre[0] - radius * 0.6) - 1 - left, rows - 1 - 2 * top)
    return Curl(path, len(carded), (round(tall * PROPORTION), tall), halves, inside)


def _squared(reach: float) -> float:
    return copysign(abs(reach) ** ROUNDNESS, reach)


def _evenly(points: list[Point]) -> list[Point]:
    along = list(accumulate((dist(*pair) for pair in pairwise(points)), initial=0.0))
    even = []
    for distance in range(int(along[-1])):
        end = max(1, bisect_left(along, distance))
        share = (distance - along[end - 1]) / (along[end] - along[end - 1] or 1)
        even.append(between(points[end - 1], points[end], share))
    return even


@dataclass(frozen=True)
class InsideTheTail(Spread):
    """The suit of the card before matters as much as the top card's, so both show it."""

    strips: int = 1

    def layout(self, picture: Picture) -> PileLayout:
        return _layout(picture.width, picture.rows)


@lru_cache(16)
def _layout(columns: int, rows: int) -> PileLayout:
    inside = curl_for(columns, rows).inside
    widest = min(inside.width - LEAST_STRIP, inside.width * 2 // 3)
    width, height = card_size(widest, min(TALLEST_CARD, 2 * (inside.height - inside.height // 7)))
    step = min(inside.width - width, max(LEAST_STRIP, round(width * 0.53)))
    x = inside.x + (inside.width - width - step + 1) // 2 + step
    top = inside.y + (inside.height - height // 2) // 2
    band = Region(0, 0, columns, max(3, top))
    return PileLayout(x, 2 * top, (width, height), step, band, Region(0, rows - 1, columns, 1))
