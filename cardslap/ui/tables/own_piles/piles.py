"""The face-up piles, and what moves over and under them."""

from dataclasses import dataclass
from math import dist
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from cardslap.engine.cards import Card
from cardslap.engine.events import counted
from cardslap.ui.art.cards import back_sprite, blank_card, card_size, draw_gap
from cardslap.ui.art.hands import draw_arm
from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Point, Sprite, between
from cardslap.ui.inks import BLACK, CARD, CARD_BACK, CARD_EDGE, CLEAR, Ink, contrast, dark, dim, seat_ink
from cardslap.ui.tables.own_piles.layout import Layout, Places
from cardslap.ui.tables.own_piles.ranked_card import draw_ranked_card
from cardslap.ui.widgets.hands import Hand, seat_edge
from cardslap.ui.words import Span, quiet, shorten, strong

CARDS_AN_EDGE = 3
ROOMY_LABEL = 22
HAND_SHARE = 0.55
LEAST_STROKED_HAND = 16
RANK_HEIGHT = 8
"""Nothing may cover so many pixels at the top of a small card."""
_SMALL_HAND = """
    ....#.#..
    ..#.#.#..
    ..#.#.#.#
    ..#.#.#.#
    #.#######
    #########
    .#######.
    ..#####..
"""


class FaceUp(NamedTuple):
    label: str
    ink: Ink
    card: Card | None
    size: int
    won_by: Ink = CLEAR
    """The colour of the seat whose call is about to take the pile."""


@dataclass(frozen=True)
class Piles:
    places: Places
    piles: tuple[FaceUp, ...]

    def draw(self, picture: Picture) -> None:
        for area, pile in zip(self.places.layout(picture).piles, self.piles, strict=True):
            draw_face_up(picture, area, pile)


def draw_face_up(picture: Picture, area: Region, pile: FaceUp) -> None:
    """The label goes on the row above the area."""
    x, y, size = area.x, 2 * area.y, (area.width, 2 * area.height)
    if pile.card:
        _draw_buried(picture, area, pile.size - 1)
        draw_ranked_card(picture, x, y, size, pile.card, pile.won_by if picture.look.has_color else CLEAR)
    else:
        draw_gap(picture, x, y, size)
    _write_label(picture, area, pile)


def _draw_buried(picture: Picture, area: Region, cards: int) -> None:
    look = picture.look
    edges = min(area.height // 4, -(-cards // CARDS_AN_EDGE)) * (not look.ascii_only)
    for edge in range(edges, 0, -1):
        slip = blank_card(area.width, 6, look, dark(CARD) if edge % 2 else dim(CARD))
        if area.height > 8:
            picture.stamp(slip, area.x + (edge % 3 - 1), 2 * area.bottom - 6 + (edge + 1) * 2 // 3)


def _write_label(picture: Picture, area: Region, pile: FaceUp) -> None:
    """A pile that is won has its label on a patch, which shows without colour too."""
    top = f" {pile.card.pretty}" if pile.card else ""
    size = f" · {counted(pile.size)}" if pile.card and area.width >= ROOMY_LABEL else ""
    name = shorten(pile.label, area.width - len(top + size))
    gap = " " * (area.width - cell_len(name + top + size))
    words = [strong(name + gap, pile.ink), strong(top), quiet(size)]
    if pile.won_by:
        words = [Span(span.text, contrast(pile.won_by), True, pile.won_by) for span in words]
    picture.write(area.x, area.y - 1, words)
    if pile.size > 1 and not size:
        count = f"×{pile.size}"
        row = area.bottom - 1 if picture.look.ascii_only else area.y + 1
        picture.write(area.right - len(count) - 1, row, [Span(count, CARD_EDGE)])


@dataclass(frozen=True)
class Cry:
    """The first of `wordings` that fits in large letters. The headline says it too, so none need fit."""

    places: Places
    wordings: tuple[str, ...]
    ink: Ink
    winner: int | None = None
    at_stake: tuple[int, ...] = ()

    def draw(self, picture: Picture) -> None:
        layout = self.places.layout(picture)
        is_shown = any(picture.shout(layout.band, wording, self.ink) for wording in self.wordings)
        if not is_shown and self.winner is not None and not picture.look.ascii_only:
            self._draw_plate(picture, layout, _nearest(layout, self.winner, self.at_stake))

    def _draw_plate(self, picture: Picture, layout: Layout, grabbed: int) -> None:
        """A crowded table has no band, so a verdict lies over the suits, which never count."""
        letters = lettering(self.wordings[-1], contrast(self.ink), picture.width - 6, 5)
        if not letters:
            return
        upper, lower = min(pile.bottom for pile in layout.piles), max(pile.bottom for pile in layout.piles)
        # It keeps off the winner's hand, unless the pot's card or a third player's is in the way.
        goes_up = self.places.seats == 4 and not self.places.has_pot and layout.piles[grabbed].bottom == lower
        plate = Sprite(letters.width + 4, letters.height + 2)
        plate.rounded(0, 0, plate.width, plate.height, self.ink)
        plate.stamp(letters, 2, 1)
        plate = plate.outlined(BLACK)
        bottom = 2 * upper + 2 if goes_up else 2 * lower + 1
        top = 2 * ((upper if goes_up else lower) - layout.piles[0].height)
        if bottom - plate.height >= top + RANK_HEIGHT:
            picture.stamp(plate, (picture.width - plate.width) // 2, bottom - plate.height)


@dataclass(frozen=True)
class Grabs:
    """The first hand goes for the nearest pile at stake, and any other only as far as its own."""

    places: Places
    hands: tuple[Hand, ...]
    at_stake: tuple[int, ...] = ()

    def draw(self, picture: Picture) -> None:
        layout = self.places.layout(picture)
        size = max(10, round(2 * layout.piles[0].height * HAND_SHARE))
        for place, (seat, reach, _) in reversed(list(enumerate(self.hands))):
            outward = -1 if seat_edge(picture, seat, self.places.seats)[0] < 0 else 1
            late = place > 0 and bool(self.at_stake)
            pile = seat if place else _nearest(layout, seat, self.at_stake)
            palm = layout.on(pile, 0.5 + outward * (0.5 if late else 0.1), 0.84)
            start = (picture.width if outward > 0 else 0) + outward * size / 2, palm[1]
            palm = between(start, palm, reach)
            if size < LEAST_STROKED_HAND:
                _draw_small_arm(picture, palm, outward, seat_ink(seat))
            else:
                draw_arm(picture, [(start[0] + outward * size, palm[1]), palm], size, seat_ink(seat))


def _draw_small_arm(picture: Picture, palm: Point, outward: int, ink: Ink) -> None:
    """At this size, fingers that are made of strokes run together, and only upright ones read as a hand."""
    x, y = round(palm[0]), round(palm[1] / 2) * 2 - 6
    if picture.look.ascii_only:
        arm = "3" + "=" * (picture.width - x) if outward > 0 else "=" * x + "E"
        picture.write(x if outward > 0 else 0, y // 2 + 2, [Span(arm, ink, True, dark(ink))])
        return
    hand = Sprite.parse(_SMALL_HAND, {"#": dim(ink) if picture.look.has_color else BLACK}).outlined(CARD)
    sleeve = x if outward > 0 else 0, y + 7, picture.width if outward > 0 else x
    picture.fill(*sleeve, 2, dark(ink))
    picture.stamp(hand if outward > 0 else hand.flipped(), x - 5, y)


def _nearest(layout: Layout, seat: int, piles: tuple[int, ...]) -> int:
    return min(piles, key=lambda pile: dist(layout.on(pile), layout.on(seat)), default=seat)


@dataclass(frozen=True)
class Sweep:
    """Piles on their way to a seat or, with None, the middle. They pass under the cards that still show."""

    places: Places
    piles: tuple[int | None, ...]
    to: int | None
    progress: float

    def draw(self, picture: Picture) -> None:
        layout = self.places.layout(picture)
        width, height = card_size(picture.width, layout.piles[0].height * 3 // 2)
        back = back_sprite(width, height, CARD_BACK if self.to is None else seat_ink(self.to), picture.look)
        end = layout.on(None)
        if self.to is not None:
            x, y = seat_edge(picture, self.to, self.places.seats)
            end = x + (width if x > 0 else -width) / 2, y
        for pile in self.piles:
            for trailing in (2, 1, 0):
                x, y = between(layout.on(pile), end, min(1, max(0, 1.3 * self.progress - 0.15 * trailing)))
                picture.stamp(back, round(x - width / 2), round(y - height / 2))
