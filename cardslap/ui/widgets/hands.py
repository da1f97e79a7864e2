"""What moves between the seats and the pile. These are layers, since a widget cannot be see-through."""

from dataclasses import dataclass
from typing import NamedTuple

from cardslap.ui.art.cards import back_sprite, card_size
from cardslap.ui.art.flames import draw_flames
from cardslap.ui.art.hands import draw_arm
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Point, between
from cardslap.ui.inks import CLEAR, seat_ink
from cardslap.ui.keyboards import sides
from cardslap.ui.widgets.pile import Spread
from cardslap.ui.widgets.sleeves import Sleeve, draw_sleeves, has_sleeves

HAND_SHARE = 0.56
"""A hand is this long, beside the height of a card."""
BELOW_RANKS = 0.77
"""An arm from the left crosses the cards this far down, so that every rank can still be read."""
MOST_FLYING = 5


def seat_edge(picture: Picture, seat: int, seats: int) -> Point:
    """Where a seat touches the widget that lies between the two columns of seats."""
    left, right = sides(seats)
    side = left if seat in left else right
    return -1 if side is left else picture.width, picture.height * (side.index(seat) + 0.5) / len(side)


class Hand(NamedTuple):
    seat: int
    reach: float = 1
    """At 0 it is at its seat, and at 1 it has landed."""
    label: str = ""
    """This is on its sleeve, where a hand cannot be drawn."""


@dataclass(frozen=True)
class Hands:
    """Hands on the pile, first hand first. Each later one lies on top, a little nearer its own seat."""

    spread: Spread
    seats: int
    hands: tuple[Hand, ...]

    def draw(self, picture: Picture) -> None:
        layout = self.spread.layout(picture)
        if has_sleeves(picture.look):
            draw_sleeves(picture, layout, self.seats, [Sleeve(hand.seat, hand.label) for hand in self.hands])
            return
        size = max(12, round(layout.size[1] * HAND_SHARE))
        middle = layout.on_top_card(0.5, BELOW_RANKS)
        caption = dict(picture.letters[layout.caption.y])
        landed = {-1: 0, 1: 0}
        for place, (seat, reach, _) in enumerate(self.hands):
            shoulder = seat_edge(picture, seat, self.seats)
            outward = -1 if shoulder[0] < 0 else 1
            # The first hand has the middle, and the others queue up behind it on their own sides.
            behind = min(2.0, 0.55 * landed[outward] + 0.95 * bool(place)) * size
            landed[outward] += bool(place)
            room = abs(shoulder[0] - middle[0]) - size * 0.2
            slant = max(-0.15, min(0.25, (shoulder[1] - middle[1]) / picture.height + 0.15)) * bool(place)
            palm = middle[0] + outward * min(room, behind + size * 0.12), middle[1] + slant * size
            draw_arm(picture, _arm_path(shoulder, palm, size, reach), size, seat_ink(seat))
        if caption:
            picture.fill(min(caption), 2 * layout.caption.y, len(caption), 2, CLEAR)
            picture.letters[layout.caption.y] |= caption


def _arm_path(shoulder: Point, palm: Point, size: int, reach: float) -> list[Point]:
    """An arm from a high seat comes in low, so that it covers no rank."""
    outward = -1 if shoulder[0] < 0 else 1
    steepest = abs(palm[0] - shoulder[0]) * (0.12 if outward < 0 else 0.45)
    elbow = (
        shoulder[0],
        max(shoulder[1], palm[1] - steepest)
        if shoulder[1] < palm[1]
        else min(shoulder[1], palm[1] + steepest),
    )
    landing = between((elbow[0] + outward * size * 0.3, elbow[1]), palm, reach)
    if (elbow[0] - landing[0]) * outward < size * 0.6:
        # The wrist is still off the table.
        return [(elbow[0] + outward * size * 1.5, elbow[1]), landing]
    return [(elbow[0] + outward * size * 0.15, elbow[1]), landing]


@dataclass(frozen=True)
class Flight:
    """Face-down cards on their way to a seat. Burning ones go the other way, to under the pile."""

    spread: Spread
    seat: int
    seats: int
    cards: int
    progress: float
    burning: bool = False

    def draw(self, picture: Picture) -> None:
        layout = self.spread.layout(picture)
        width, height = card_size(picture.width, layout.size[1] * (3 if self.burning else 5) // 8)
        back = back_sprite(width, height, seat_ink(self.seat), picture.look)
        x, y = seat_edge(picture, self.seat, self.seats)
        start, end = layout.on_top_card(0.5, 0.5), (x + (width if x > 0 else -width) / 2, y)
        if self.burning:
            low = layout.y + layout.size[1] - height * 0.2
            start, end = (x, low), (layout.on_top_card(0, 0)[0], low)
        for trailing in reversed(range(min(MOST_FLYING, self.cards))):
            way = (
                min(1, 1.6 * self.progress - 0.13 * trailing)
                if not self.burning
                else 1 - (1 - self.progress) ** 3
            )
            across, down = between(start, end, max(0, way))
            left, top = round(across - width / 2) + 3 * trailing * self.burning, round(down - height / 2)
            picture.shadow(back, left - 1, top + 1)
            picture.stamp(back, left, top)
            if self.burning:
                tall = round(height * (0.5 + self.progress * 0.9))
                draw_flames(
                    picture, left - 1, top + height, width + 2, tall, round(self.progress * 9) + trailing
                )
