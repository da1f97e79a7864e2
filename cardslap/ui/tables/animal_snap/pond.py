"""The pool, in which the cards of a dead heat float face down."""

from dataclasses import dataclass
from math import sqrt

from cardslap.ui.art.cards import back_sprite, card_size
from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import CARD_BACK, ROYAL, SKY
from cardslap.ui.tables.own_piles.layout import Places
from cardslap.ui.words import Span

NARROWEST = 8


@dataclass(frozen=True)
class Pond:
    """Where the piles leave no room for it, the headline alone tells of the pool."""

    places: Places
    cards: int

    def draw(self, picture: Picture) -> None:
        room = self.places.layout(picture).middle
        if room.width < NARROWEST:
            return
        across, down = room.width / 2, max(2, room.width // 5)
        middle = 2 * room.y + room.height + down
        for row in range(-down, down + 1):
            half = round(across * sqrt(1 - (row / (down + 0.5)) ** 2))
            picture.fill(
                room.x + room.width // 2 - half, middle + row, 2 * half, 1, SKY if row < down - 1 else ROYAL
            )
        width, height = card_size(room.width * 3 // 5, room.height)
        back = back_sprite(width, height, CARD_BACK, picture.look)
        picture.stamp(back, room.x + (room.width - width) // 2, middle - height + 1)
        picture.line(room, (middle + down) // 2 + 1, [Span(f"pool {self.cards}")])
