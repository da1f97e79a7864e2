"""The sea, and where each ship lies on it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Point
from cardslap.ui.inks import GOLD, ORANGE, PINK, ROYAL, SKY, WHITE, dark, dim, light
from cardslap.ui.words import Span

MOST_ABREAST = 5
LABEL_ROWS = 2
_STEEPEST = 0.8
"""A ship's height over its length, at the most."""


class Berth(NamedTuple):
    area: Region
    """The ship and the two rows of words under it, in cells."""
    ship: Region
    """This is in pixels."""
    heading: int
    """1 is to the right, and -1 to the left."""

    @property
    def cells(self) -> Region:
        """Those that the ship takes."""
        return self.ship._replace(y=self.ship.y // 2, height=self.ship.height // 2)

    def at(self, along: float, down: float) -> Point:
        """A point on the ship, as shares of it from the stern and from the masthead."""
        ship = self.ship
        return ship.x + ship.width * (0.5 + self.heading * (along - 0.5)), ship.y + ship.height * down


class SeaChart(NamedTuple):
    berths: tuple[Berth, ...]
    sky: Region
    """The room for a word in large letters. A crowded sea may have none."""
    between: Region
    """The room for cards, between two ships that duel."""


@lru_cache(32)
def chart(area: Region, seats: int) -> SeaChart:
    """Seats go clockwise, and every ship faces the middle."""
    if seats == 2:
        width = area.width * 8 // 25
        boxes = [area._replace(x=x, width=width) for x in (1, area.width - 1 - width)]
        middle = area.shrink((0, width + 1, 0, width + 1))
        sky, between = middle.split_horizontal(max(5, area.height * 3 // 10))
    else:
        lines = 1 + (seats > MOST_ABREAST)
        spare = area.height - lines * (LABEL_ROWS + 4)
        sky, water = area.split_horizontal(max(3, area.height // (5 * lines)) if spare >= 3 else 0)
        abreast, rows, between = -(-seats // lines), water.height // lines, Region()
        boxes = _abreast(water._replace(height=rows), abreast, abreast)
        boxes += reversed(_abreast(water._replace(y=water.y + rows, height=rows), seats - abreast, abreast))
    berths = tuple(_berth(box, area) for box in boxes)
    sky = sky._replace(height=max(sky.height, berths[0].ship.y // 2 - 1))
    return SeaChart(berths, sky.shrink((sky.height > 5, 0, 0, 0)), between)


def _abreast(line: Region, ships: int, places: int) -> list[Region]:
    width = line.width // places
    start = (line.width - ships * width) // 2
    return [line._replace(x=start + place * width, width=width) for place in range(ships)]


def _berth(box: Region, sea: Region) -> Berth:
    room = 2 * (box.height - LABEL_ROWS)
    width = min(box.width - 1 - box.width // 16, round(room * 1.9))
    height = min(room - 2 * (room > 18), round(width * _STEEPEST) // 2 * 2)
    ship = Region(box.x + (box.width - width) // 2, 2 * box.y + room - height, width, height)
    return Berth(box, ship, 1 if box.x + box.width // 2 <= sea.width // 2 else -1)


@dataclass(frozen=True)
class Sea:
    seats: int

    def draw(self, picture: Picture) -> None:
        look, width = picture.look, picture.width
        berths = chart(picture.area, self.seats).berths
        horizon = round(berths[0].at(0, 0.66 if self.seats <= MOST_ABREAST else 0.3)[1])
        if not look.has_shades or look.ascii_only:
            for row in range(horizon // 2 + 1, picture.rows):
                for x in range(row * 5 % 11, width, 11):
                    if not any(berth.ship.grow((0, 1, 2, 2)).contains(x, 2 * row) for berth in berths):
                        picture.write(x, row, [Span("≈≈", SKY)])
            return
        dusk = (dark(ROYAL), dark(PINK), dim(ORANGE))
        sky = (light(SKY), light(SKY), light(GOLD)) if look.pale_felt else dusk
        for ink, share in zip(sky, (0, 0.7, 0.87), strict=True):
            picture.fill(0, round(horizon * share), width, horizon, ink)
        picture.disc((width // 2, horizon), horizon / 4, GOLD)
        picture.fill(0, horizon, width, picture.height, dim(SKY) if look.pale_felt else dim(ROYAL))
        for y in range(horizon + 1, picture.height, 2):
            length = 2 + (y - horizon) * 3 // (picture.height - horizon) + width // 70
            for x in range(y * y * 7 % 23 - 23, width, 5 * length + y % 5):
                picture.fill(x, y, length, 1, SKY if look.pale_felt else ROYAL)
        for berth in berths:
            for x in range(berth.ship.x, berth.ship.right, 5):
                picture.fill(x, berth.ship.bottom - 1, 2, 1, WHITE if look.pale_felt else SKY)
