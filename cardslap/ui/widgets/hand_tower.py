"""Where the last slap loses: a tower of hands on the pile, and the loser on top of it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from cardslap.engine.events import counted
from cardslap.ui.art.cards import back_sprite, card_size
from cardslap.ui.art.inks import ACCENT, BAD, FELT, Ink, contrast, dark, seat_ink
from cardslap.ui.art.losers import Shame, draw_loser, loser_sprite
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.keyboards import sides
from cardslap.ui.widgets.pile import PileLayout, Spread
from cardslap.ui.words import badge, ordinal, shorten, strong

BELOW_RANKS = 0.42
"""The tower never grows past this share of a card, from its top, so the rank can still be read."""
MOST_CARDS_CARRIED = 6
LEAST_LOSER = 16
"""A loser needs so many pixels from head to foot."""
_HAND = """
    .....ccc........
    ....cccc........
    wcccccccccccccc.
    wcccccccdddddd..
    wccccccccccccccc
    wcccccccdddddd..
    ..cccccccccccc..
"""
_LARGE_HAND = """
    ..........cccc.............
    ........ccccc..............
    ww....ccccccccccccccccccc..
    wwcccccccccccccccccccccccc.
    wwccccccccccccccdddddddd...
    wwccccccccccccccccccccccccc
    wwccccccccccccccccccccccccc
    wwccccccccccccccddddddddd..
    wwcccccccccccccccccccccccc.
    ww..ccccccccccccdddddd.....
    ......ccccccccccccccccc....
"""
LARGE_HAND_FROM = 40
"""Cards that are so many pixels high get the larger hand."""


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
        is_pictured = picture.look.has_color and not picture.look.ascii_only
        top = self._draw_hands(picture, layout) if is_pictured else self._type_hands(picture, layout)
        if self.losers:
            self._draw_losers(picture, layout, top)

    def _type_hands(self, picture: Picture, layout: PileLayout) -> int:
        """Without colour or half blocks, hands on a card would be a blot, so each is a row of text."""
        left, half, floor = sides(self.seats)[0], picture.width // 2, layout.caption.y
        room = floor - (layout.y + round(layout.size[1] * (BELOW_RANKS + 0.2))) // 2
        for place, (seat, name, _) in enumerate(self.storeys):
            level = place if self.seats - 1 <= room else self._place_on_its_side(place)
            row = Region(0 if seat in left else half, layout.caption.y - 1 - level, half, 1)
            sleeve = badge(
                f"{ordinal(place + 1)} {shorten(name, half - 11)}".center(half - 7), seat_ink(seat)
            )
            hand = strong(" ▶▶ " if seat in left else " ◀◀ ", seat_ink(seat))
            if row.y < floor:
                picture.stamp(Sprite(picture.width, 2, FELT), 0, 2 * row.y)
            words = (sleeve, hand) if seat in left else (hand, sleeve)
            picture.line(row, row.y, words, "right" if seat in left else "left")
            floor = min(floor, row.y)
        return 2 * floor

    def _place_on_its_side(self, place: int) -> int:
        """In a crowd each side builds a stack of its own, and their fingers interlock."""
        left = sides(self.seats)[0]
        return sum((each.seat in left) == (self.storeys[place].seat in left) for each in self.storeys[:place])

    def _draw_hands(self, picture: Picture, layout: PileLayout) -> int:
        """Returns the top of the tower."""
        floor = 2 * layout.caption.y
        large = layout.size[1] >= LARGE_HAND_FROM
        tall = _hand(BAD, large, False).height
        room = floor - layout.y - round(layout.size[1] * BELOW_RANKS) - tall
        # The last hand may go higher, since by then the card has been answered.
        pitch = min(tall * 2 // 3, room // max(1, self.seats - 2)) // 2 * 2
        left, top = sides(self.seats)[0], floor
        for place, storey in enumerate(self.storeys):
            from_left = storey.seat in left
            level = place if pitch > 0 else self._place_on_its_side(place)
            y = floor - tall - level * max(2, pitch)
            _draw_storey(picture, storey, _hand(seat_ink(storey.seat), large, not from_left), y, from_left)
            top = min(top, y + 3)
        return top

    def _draw_losers(self, picture: Picture, layout: PileLayout, floor: int) -> None:
        """They keep to the right of the top card's rank, if there is room."""
        left, count = sides(self.seats)[0], len(self.losers)
        each = min(picture.width // count, picture.width * 3 // 5)
        # Under a tall tower there would be no headroom, so they sink into it rather than shrink.
        height = max(
            floor - 2 * layout.band.bottom, min(layout.size[1], max(LEAST_LOSER, layout.size[1] * 3 // 5))
        )
        floor = 2 * layout.band.bottom + height
        for place, (seat, _, shame) in enumerate(self.losers):
            sprite = loser_sprite(shame, seat_ink(seat), each, height, seat not in left)
            spare = picture.width - sprite.width
            alone = min(spare, max(spare / 2, layout.on_top_card(0.5, 0)[0]))
            goal = alone if count == 1 else place * spare / (count - 1)
            way = (1 - self.arrival) ** 2 * picture.width / 3
            x = round(goal + (-way if seat in left else way))
            draw_loser(picture, sprite, x, floor - sprite.height, shame, seat_ink(seat))


@lru_cache(64)
def _hand(ink: Ink, large: bool, faces_left: bool) -> Sprite:
    hand = Sprite.parse(_LARGE_HAND if large else _HAND, {"c": ink, "d": dark(ink)}).outlined(dark(ink))
    return hand.flipped() if faces_left else hand


def _draw_storey(picture: Picture, storey: Storey, hand: Sprite, y: int, from_left: bool) -> None:
    """The name is on the sleeve's lowest row, which later sleeves leave on view."""
    ink, rows = seat_ink(storey.seat), hand.height // 4 + (hand.height > 9)
    length = round((picture.width - hand.width * 1.1) / 2 * storey.reach)
    sleeve = Region(
        0 if from_left else picture.width - length, (y + hand.height) // 2 - rows - 1, length, rows
    )
    picture.stamp(Sprite(length, 2 * rows, ink), sleeve.x, 2 * sleeve.y)
    picture.stamp(hand, length - 1 if from_left else sleeve.x - hand.width + 1, y)
    picture.line(sleeve, sleeve.bottom - 1, [strong(shorten(storey.name, length - 2), contrast(ink))])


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
            y = 2 * art.y + place % 2 * max(0, 2 * art.height - sprite.height)
            draw_loser(picture, sprite, x, y, loser.shame, seat_ink(loser.seat))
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
        draw_loser(picture, sprite, x + size[0] + carried + 1, floor - sprite.height, loser.shame, ink)
        if not picture.shout(centred(foot, foot.width - 2, foot.height), f"{loser.name} +{cards}", ink):
            picture.paragraph(foot, [badge(f"{loser.name} takes {counted(cards)}", ink)])


@dataclass(frozen=True)
class Shamed:
    """A loser alone, as a lesson's picture."""

    shame: Shame

    def draw(self, picture: Picture) -> None:
        sprite = loser_sprite(self.shame, ACCENT, picture.width, picture.height)
        x, y = picture.width - sprite.width, (picture.height - sprite.height) // 2
        draw_loser(picture, sprite, x, y, self.shame, ACCENT)
