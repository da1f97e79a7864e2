"""The middle of Pisha Pasha's table: two cards under their suits, and the stakes as a house of cards."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice

from textual.geometry import Region

from cardslap.engine.events import counted
from cardslap.ui.art.cards import back_sprite, card_size
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.sprite import Sprite, between
from cardslap.ui.art.suits import suit_sprite
from cardslap.ui.inks import ACCENT, CARD, FELT, MUTED, TEXT, Ink, dark, seat_ink, wash
from cardslap.ui.tables.showdown.laid_cards import LaidCards, draw_top, write_name
from cardslap.ui.words import badge, strong

LEAST_STOREYS = 2
CARD_SHARE = 0.3
"""Each card takes this much of the width, and the house has the rest."""
_SUIT_NAMES = {"S": "Spades", "H": "Hearts", "D": "Diamonds", "C": "Clubs"}
_RUBBLE = ((0.0, 0, 1), (1.0, 0, 0), (0.15, 1, 0), (0.7, 1, 1))
"""For each card that falls: how far across it lands, on how many others, and whether on its long side."""


@dataclass(frozen=True)
class House:
    pairs: int
    """Each two cards lean together, one in each player's colour."""
    fallen: float = 0

    def draw(self, picture: Picture) -> None:
        if self.fallen:
            self._draw_fall(picture)
            return
        storeys = next(n for n in count(LEAST_STOREYS) if n * (n + 1) // 2 >= self.pairs)
        span = max(2, min(picture.width, picture.height) // storeys)
        rise = max(2, min(span * 8 // 5, picture.height // storeys))
        left = (picture.width - span * storeys) // 2
        for number, (place, storey) in enumerate(islice(_plots(), storeys * (storeys + 1) // 2)):
            plot = Region(
                left + place * span + storey * span // 2, picture.height - (storey + 1) * rise, span, rise
            )
            if number < self.pairs:
                _draw_pair(picture, plot, (seat_ink(0), seat_ink(1), TEXT))
            elif picture.look.has_shades:
                _draw_pair(picture, plot, (wash(MUTED),) * 3)

    def _draw_fall(self, picture: Picture) -> None:
        """A few cards stand for them all, since more would only be a smudge. Each turns over as it drops."""
        width, height = card_size(picture.width * 2 // 5, picture.height // 4)
        for number, (across, storey, turns) in enumerate(_RUBBLE[: 2 * self.pairs]):
            lies_flat = (turns + int((1 - self.fallen) * 3)) % 2
            size = (height, width) if lies_flat else (width, height)
            back = back_sprite(*size, seat_ink(number % 2), picture.look)
            back = _tilted(back, (1 if number % 2 else -1) * storey)
            high = picture.width * (0.25 + across / 2), picture.height - (0.4 + storey) * height
            low = size[0] / 2 + across * (picture.width - size[0]), picture.height - storey * width * 0.6
            x, bottom = between(high, low, self.fallen**2)
            x, y = round(x - back.width / 2), round(bottom) - size[1]
            picture.stamp(back.outlined(dark(FELT)), x - 1, y - 1)


def _tilted(sprite: Sprite, lean: int) -> Sprite:
    """It leans right with 1, and left with -1. A small card that was truly turned would be a smudge."""
    shifts = [(sprite.height - 1 - y if lean > 0 else y) // 3 * abs(lean) for y in range(sprite.height)]
    rows = zip(shifts, sprite.pixels, strict=True)
    return Sprite.of([bytes(shift) + row + bytes(max(shifts) - shift) for shift, row in rows])


def _draw_pair(picture: Picture, plot: Region, inks: tuple[Ink, ...]) -> None:
    """Two cards lean together on a floor. The plot is in pixels."""
    floor = 1 + plot.height // 16
    tall, thick = plot.height - floor, max(2, plot.width // 5)
    for down in range(tall):
        gap = round((plot.width / 2 - 0.6) * (1 - (down + 1) / tall))
        wide = min(thick, (plot.width + 1) // 2 - gap)
        picture.fill(plot.x + gap, plot.y + down, wide, 1, inks[0])
        picture.fill(plot.right - gap - wide, plot.y + down, wide, 1, inks[1])
    picture.fill(plot.x, plot.bottom - floor, plot.width, floor, inks[2])


def _plots() -> Iterator[tuple[int, int]]:
    """Each pair's place in its storey, and its storey, in an order in which the house always stands."""
    return ((slope - storey, storey) for slope in count() for storey in range(slope + 1))


@dataclass(frozen=True)
class Yard:
    lanes: tuple[LaidCards, LaidCards]
    house: House
    prize: int = 0

    def draw(self, picture: Picture) -> None:
        area, names = picture.area.split_horizontal(-1)
        width, height = size = card_size(int(area.width * CARD_SHARE), area.height * 4 // 3)
        sky, ground = area.split_horizontal(area.height - height // 2)
        middle = area.shrink((0, width + 2, 0, width + 2))
        winner = next((lane for lane in self.lanes if lane.won), None)
        for lane, x in zip(self.lanes, (1, area.width - width - 1), strict=True):
            draw_top(picture, lane, x, 2 * ground.y, size)
            write_name(picture, lane._replace(cards=lane.cards[-1:]), Region(x - 1, names.y, width + 2, 1))
            if lane.top and lane.turned >= 1 and not winner:
                _draw_suit(picture, Region(x, 0, width, sky.height), lane.top.suit)
        picture.inset(self.house, middle)
        if winner and winner.top:
            ink, cry = seat_ink(winner.seat), f"{_SUIT_NAMES.get(winner.top.suit, 'One suit')}!"
            if not picture.shout(sky, cry, ink):
                picture.paragraph(sky, [badge(cry.upper(), ink)])
            if self.house.fallen >= 1:
                picture.shout(middle._replace(y=ground.y, height=ground.height // 2), f"+{self.prize}", ink)
            picture.line(middle, names.y, [strong(f"{counted(self.prize)} won", ink)])
        elif self.house.pairs:
            picture.line(middle, names.y, [strong(counted(2 * self.house.pairs), ACCENT)])


def _draw_suit(picture: Picture, area: Region, suit: str) -> None:
    """The suit is all that matters until two match, so it has a sign of its own above the card."""
    side = min(area.width, 2 * area.height - 2) - 2 | 1
    mark = suit_sprite(suit, side * 5 // 7, side * 5 // 7, picture.look) if suit else None
    if mark and not picture.look.ascii_only:
        x, y = centred(area, 1, 1).x, area.height - 1
        picture.disc((x, y), side / 2, CARD)
        picture.stamp(mark, x - mark.width // 2, y - mark.height // 2)
