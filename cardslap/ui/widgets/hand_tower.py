"""Where the last slap loses: a heap of hands on the pile, and the loser riding in on the last arm."""

from dataclasses import dataclass
from itertools import pairwise
from math import atan2, cos, degrees, radians, sin
from typing import NamedTuple

from textual.geometry import Region

from cardslap.engine.events import counted
from cardslap.ui.art.cards import back_sprite, card_size
from cardslap.ui.art.hands import hand_sprite
from cardslap.ui.art.losers import TINY_TYPED, Shame, draw_loser, loser_sprite
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.sprite import Point, between
from cardslap.ui.inks import ACCENT, BAD, BROWN, CLEAR, Ink, dark, dim, light, seat_ink
from cardslap.ui.keyboards import sides
from cardslap.ui.widgets.hands import seat_edge
from cardslap.ui.widgets.pile import PileLayout, Spread
from cardslap.ui.widgets.sleeves import BELOW_RANKS, Sleeve, draw_sleeves, has_sleeves
from cardslap.ui.words import badge, ordinal, strong

MOST_CARDS_CARRIED = 6
LEAST_LOSER = 16
"""A loser needs so many columns to have a face."""
HAND_SHARE, LEAST_HAND = 0.52, 15
"""The latest hand's length, beside a card's height and in pixels. With fewer, fingers run together."""
EARLIER_SHARE = 0.8
FAN = ((0.12, 0), (-0.95, 0.04), (-0.8, 0.24))
"""Where the top hands lie, from the latest: toward its seat and down, in its lengths."""
ROOM_FOR_THREE = 60
"""With fewer columns only two hands show. Of the hands under them there are only arms."""
STEEPEST, DEGREES_A_STEP = 20, 10
WRIST = 0.5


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
    """The first hand is at the bottom. The latest is the largest, and has the middle."""

    spread: Spread
    seats: int
    storeys: tuple[Storey, ...]
    losers: tuple[Loser, ...] = ()
    arrival: float = 1
    """How far the losers have come from their seats, from 0 to 1."""
    is_spoken: bool = False
    """Where the answers are words, there are no hands, and the losers have all the room by the card."""

    def draw(self, picture: Picture) -> None:
        layout = self.spread.layout(picture)
        if self.is_spoken:
            self._draw_losers_by_card(picture, layout)
        elif not has_sleeves(picture.look):
            caption = dict(picture.letters[layout.caption.y])
            self._draw_hands(picture, layout)
            self._draw_losers(picture, layout)
            if caption:
                picture.fill(min(caption), 2 * layout.caption.y, max(caption) + 1 - min(caption), 2, CLEAR)
                picture.letters[layout.caption.y] |= caption
        else:
            self._type_hands(picture, layout)

    def _outward(self, seat: int) -> int:
        return -1 if seat in sides(self.seats)[0] else 1

    def _type_hands(self, picture: Picture, layout: PileLayout) -> None:
        """A loser's sleeve has a snail or a dunce for its hand."""
        labels = {seat: f"{ordinal(place + 1)} {name}" for place, (seat, name, _) in enumerate(self.storeys)}
        labels |= {seat: name for seat, name, _ in self.losers if seat not in labels}
        shames = {seat: TINY_TYPED[shame] for seat, _, shame in self.losers}
        sleeves = [Sleeve(seat, label, shames.get(seat, "")) for seat, label in labels.items()]
        draw_sleeves(picture, layout, self.seats, sleeves)

    def _draw_hands(self, picture: Picture, layout: PileLayout) -> None:
        if not self.storeys:
            return
        top, floor = _hand_room(layout)
        size, latest = (
            max(LEAST_HAND, round(layout.size[1] * HAND_SHARE)),
            self._outward(self.storeys[-1].seat),
        )
        x, y = picture.width / 2, max(top + size * 0.36, floor - size * 0.52)
        fan, losers = FAN[: 2 + (picture.width >= ROOM_FOR_THREE)], {loser.seat for loser in self.losers}
        for back, (seat, _, reach) in reversed(list(enumerate(reversed(self.storeys)))):
            shoulder, ink, outward = seat_edge(picture, seat, self.seats), seat_ink(seat), self._outward(seat)
            # An arm from a high seat comes down the table's edge, and one with a rider comes lowest.
            low = 1 if seat in losers else min(1, 1.25 * shoulder[1] / picture.height)
            elbow = shoulder[0], top + 1 + (floor - 2 - size // 10 - top) * low
            path = (shoulder, elbow) if shoulder[1] < elbow[1] else (elbow,)
            if back >= len(fan):
                _draw_sleeve(picture, (*path, (x + latest * size * 0.1, y)), size * 0.035, dim(ink), CLEAR)
                continue
            across, down = fan[back]
            # A hand from the same side as the latest reaches right through under it.
            across *= 0.6 if back and outward == latest else 1
            palm = x + latest * size * across, y + size * (down - 0.16 * (back == 1 and len(fan) > 2))
            _draw_arm(picture, (*path, palm), round(size * (EARLIER_SHARE if back else 1)), ink, reach)

    def _draw_losers(self, picture: Picture, layout: PileLayout) -> None:
        """Each comes in from its own side, on its arm if it has one down, and the next queues behind it."""
        top, floor = _hand_room(layout)
        for outward in (-1, 1):
            losers = [loser for loser in self.losers if self._outward(loser.seat) == outward]
            for place, (seat, _, shame) in enumerate(losers):
                has_arm = any(storey.seat == seat for storey in self.storeys)
                feet = floor - has_arm * (2 + layout.size[1] // 10)
                # In its player's colour it would be lost against that player's arm.
                ink = BROWN if has_arm else seat_ink(seat)
                sprite = loser_sprite(shame, ink, picture.width * 3 // 8, feet - top + 2, outward > 0)
                pitch = min(sprite.width, (picture.width // 2 - sprite.width) // max(1, len(losers) - 1))
                way = round(place * pitch + picture.width // 40 - (1 - self.arrival) ** 2 * sprite.width)
                x = way if outward < 0 else picture.width - sprite.width - way
                picture.stamp(sprite, x, feet - sprite.height + 1)

    def _draw_losers_by_card(self, picture: Picture, layout: PileLayout) -> None:
        """They keep to the right of its rank, if there is room."""
        count, floor = len(self.losers), 2 * layout.caption.y
        left = max(0, min(round(layout.on_top_card(0.5, 0)[0]), picture.width - count * LEAST_LOSER))
        for place, (seat, _, shame) in enumerate(self.losers):
            each, ink = (
                min(picture.width * 3 // 5, max(LEAST_LOSER, (picture.width - left) // count)),
                seat_ink(seat),
            )
            sprite = loser_sprite(shame, ink, each, floor - layout.y, self._outward(seat) > 0)
            spare = picture.width - left - sprite.width
            goal = left + (spare / 2 if count == 1 else place * spare / (count - 1))
            way = (1 - self.arrival) ** 2 * picture.width / 3 * self._outward(seat)
            draw_loser(picture, sprite, round(goal + way), floor - sprite.height, shame, ink)


def _hand_room(layout: PileLayout) -> tuple[int, int]:
    """The first row of pixels under the ranks, and the caption's."""
    return layout.y + round(layout.size[1] * BELOW_RANKS), 2 * layout.caption.y


def _draw_arm(picture: Picture, path: tuple[Point, ...], size: int, ink: Ink, reach: float) -> None:
    """The wrist bends, so that no finger points up into the ranks."""
    *joints, goal = path
    across, down = goal[0] - joints[-1][0], goal[1] - joints[-1][1]
    slope = max(0, min(STEEPEST, round(degrees(atan2(down, abs(across))) / DEGREES_A_STEP) * DEGREES_A_STEP))
    angle, (x, y) = slope if across > 0 else 180 - slope, between(joints[-1], goal, reach)
    wrist = x - WRIST * size * cos(radians(angle)), y - WRIST * size * sin(radians(angle))
    # On pale felt the seats' colours are too dark for the fingers' outlines to show.
    skin, sleeve = (
        (light(ink), ink) if picture.look.pale_felt and picture.look.has_shades else (ink, dim(ink))
    )
    _draw_sleeve(picture, (*joints, wrist), size * 0.09, sleeve, dark(ink))
    picture.stamp(hand_sprite(size, angle, skin), round(x) - size, round(y) - size)


def _draw_sleeve(picture: Picture, path: tuple[Point, ...], radius: float, ink: Ink, outline: Ink) -> None:
    for extra, shade in ((1, outline), (0, ink)):
        for start, end in pairwise(path) if shade else ():
            picture.stroke(start, end, max(0.75, radius) + extra, shade)


@dataclass(frozen=True)
class Burden:
    """Those who had to take the pile, where it lay. One alone is named in large letters."""

    losers: tuple[tuple[Loser, int], ...]
    """Each with the number of cards that they took."""
    spread: Spread | None = None
    """Its band is kept clear."""

    def draw(self, picture: Picture) -> None:
        _, area = picture.area.split_horizontal(self.spread.layout(picture).band.bottom if self.spread else 0)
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
        art, foot = area.split_horizontal(area.height - max(3 + (area.height > 9), area.height // 4))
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
