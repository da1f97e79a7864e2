"""Where the last slap loses: a tower of hands on the pile, and the loser on top of it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from cardslap.engine.events import counted
from cardslap.ui.art.cards import back_sprite, card_size
from cardslap.ui.art.inks import BAD, Ink, contrast, dark, seat_ink
from cardslap.ui.art.losers import Shame, loser_sprite
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.keyboards import sides
from cardslap.ui.widgets.pile import Spread
from cardslap.ui.words import badge, shorten, strong

BELOW_RANKS = 0.46
"""The tower never grows past this share of a card, from its top, so the rank can still be read."""
MOST_CARDS_CARRIED = 6
_HAND = """
    .....ccc........
    ....cccc........
    wcccccccccccccc.
    wcccccccdddddd..
    wccccccccccccccc
    wcccccccdddddd..
    ..cccccccccccc..
"""


class Storey(NamedTuple):
    seat: int
    name: str
    reach: float = 1
    """At 0 the hand is at the table's edge, and at 1 it has landed."""


class Loser(NamedTuple):
    seat: int
    name: str
    shame: Shame = "snail"


@dataclass(frozen=True)
class HandTower:
    """The first hand is at the bottom. Each has its player's name on its sleeve."""

    spread: Spread
    seats: int
    storeys: tuple[Storey, ...]
    losers: tuple[Loser, ...] = ()
    arrival: float = 1
    """How far the losers have come from their seats, from 0 to 1."""

    def draw(self, picture: Picture) -> None:
        layout = self.spread.layout(picture)
        floor = 2 * layout.caption.y
        scale = max(1, round(layout.size[1] / 13) / 2)
        tall = _hand(BAD, scale, False).height
        room = floor - layout.y - round(layout.size[1] * BELOW_RANKS) - tall
        pitch = max(1, min(tall * 2 // 3, room // max(1, self.seats - 2)))
        pitch -= pitch % 2 * (pitch > 1)
        left = sides(self.seats)[0]
        for place, storey in enumerate(self.storeys):
            y = floor - tall - place * pitch
            _draw_storey(picture, storey, y, scale, pitch, from_left=storey.seat in left)
        if self.losers:
            top = floor - (tall - 3 + (len(self.storeys) - 1) * pitch if self.storeys else 0)
            self._draw_losers(picture, top, top - 2 * layout.band.bottom + 2)

    def _draw_losers(self, picture: Picture, floor: int, height: int) -> None:
        left = sides(self.seats)[0]
        each = picture.width // len(self.losers)
        for place, (seat, _, shame) in enumerate(self.losers):
            sprite = loser_sprite(
                shame, seat_ink(seat), min(each, picture.width * 2 // 3), height, seat not in left
            )
            goal = place * each + (each - sprite.width) // 2
            way = (1 - self.arrival) ** 2 * picture.width / 3
            picture.stamp(sprite, round(goal + (-way if seat in left else way)), floor - sprite.height)


@lru_cache(64)
def _hand(ink: Ink, scale: float, faces_left: bool) -> Sprite:
    hand = Sprite.parse(_HAND, {"c": ink, "d": dark(ink)})
    hand = hand.resized(int(hand.width * scale), int(hand.height * scale)).outlined(dark(ink))
    return hand.flipped() if faces_left else hand


def _draw_storey(
    picture: Picture, storey: Storey, y: int, scale: float, pitch: int, *, from_left: bool
) -> None:
    ink = seat_ink(storey.seat)
    hand = _hand(ink, scale, not from_left)
    length = round((picture.width - hand.width * 1.2) / 2 * storey.reach)
    rows = max(1, round(2 * scale))
    sleeve = Region(
        0 if from_left else picture.width - length, (y + hand.height) // 2 - rows - 1, length, rows
    )
    picture.stamp(Sprite(length, 2 * rows, ink), sleeve.x, 2 * sleeve.y)
    picture.fill(sleeve.x, 2 * sleeve.bottom, length, 1, dark(ink))
    picture.stamp(hand, length - 1 if from_left else sleeve.x - hand.width + 1, y)
    if pitch > 1:
        row = sleeve.bottom - 1 - (rows > 2 and pitch >= 2 * rows)
        picture.line(sleeve, row, [strong(shorten(storey.name, length - 1), contrast(ink))])


@dataclass(frozen=True)
class Burden:
    """Those who had to take the pile, where it lay. One alone is named in large letters."""

    losers: tuple[tuple[Loser, int], ...]
    """Each with the number of cards that they took."""
    spread: Spread

    def draw(self, picture: Picture) -> None:
        band = self.spread.layout(picture).band
        _, area = picture.area.split_horizontal(band.bottom)
        if len(self.losers) == 1:
            self._draw_one(picture, area)
            return
        words = [
            span
            for loser, cards in self.losers
            for span in (strong(loser.name, seat_ink(loser.seat)), strong(f" +{cards}  ", BAD))
        ]
        art, foot = area.split_horizontal(area.height - min(5, 1 + len(self.losers) // 2))
        each = art.width // len(self.losers)
        for place, (loser, _) in enumerate(self.losers):
            sprite = loser_sprite(loser.shame, seat_ink(loser.seat), each, 2 * art.height)
            x = place * (art.width - sprite.width) // (len(self.losers) - 1)
            picture.stamp(sprite, x, 2 * art.y + place % 2 * max(0, 2 * art.height - sprite.height))
        picture.paragraph(foot, words)

    def _draw_one(self, picture: Picture, area: Region) -> None:
        ((loser, cards),) = self.losers
        ink = seat_ink(loser.seat)
        art, foot = area.split_horizontal(area.height - max(4, area.height // 4))
        sprite = loser_sprite(loser.shame, ink, art.width * 2 // 3, 2 * art.height)
        size = card_size(art.width // 4, sprite.height * 3 // 4)
        carried = min(MOST_CARDS_CARRIED, 1 + cards // 3)
        x = (art.width - sprite.width - size[0] - carried) // 2
        floor = 2 * art.y + art.height + sprite.height // 2
        back = back_sprite(*size, ink, picture.look)
        for card in range(carried):
            at = x + card, floor - size[1] - card * (1 + size[1] // 16)
            picture.shadow(back, at[0] - 1, at[1] + 1)
            picture.stamp(back, *at)
        picture.stamp(sprite, x + size[0] + carried, floor - sprite.height)
        if not picture.shout(centred(foot, foot.width - 2, foot.height), f"{loser.name} +{cards}", ink):
            picture.paragraph(foot, [badge(f"{loser.name} takes {counted(cards)}", ink)])
