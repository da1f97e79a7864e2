"""The layers of the table: the heap, the hand that pulls a card, the cards that fall, and who is playing."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from cardslap.engine.cards import Card
from cardslap.games.magarac.heap import ROW_LENGTHS, SIDES, Spot
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.portraits import SMALL_WIDTH, portrait_rows
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import BAD, BLACK, CLEAR, MUTED, PANEL, WHITE, Ink, contrast, dim, seat_ink
from cardslap.ui.tables.magarac.slabs import HeapLayout, draw_slab, label_row
from cardslap.ui.widgets.presence import Cameo, Presence
from cardslap.ui.words import Span, quiet, shorten, strong, width_of

_HAND = """
    .....cc..........
    ..ww.cc.cccc.....
    CCwwcccckkk......
    CCwwccccccccc....
    CCwwcccckkkk.....
    CCwwccccccccccccc
    ..ww.cccccccccccc
"""
"""Nothing hangs below the finger, where it would hide the end of the next row."""
_SHORT_HAND = """
    ...c.....
    .w.cccc..
    Cwccckk..
    Cwccccc..
    Cwccccccc
    .wccccccc
"""
"""This is for the long rows, which leave no room for a whole hand."""


class Slab(NamedTuple):
    spot: Spot
    card: Card
    load: int = 0
    """Its share of the roof, in hundredths."""
    tint: Ink = CLEAR


class End(NamedTuple):
    """A click on either end of a row means this."""

    row: int
    side: str


@dataclass(frozen=True)
class Slabs:
    slabs: tuple[Slab, ...]

    def draw(self, picture: Picture) -> None:
        plan, is_shaded = (
            HeapLayout.fit(picture.area),
            picture.look.has_shades and not picture.look.ascii_only,
        )
        for slab in self.slabs if plan.thickness > 1 and is_shaded else ():
            area = plan.slab(slab.spot)
            picture.shadow(Sprite(area.width, 2 * area.height, WHITE), area.x + 1, 2 * area.y + 1)
        for slab in self.slabs:
            draw_slab(picture, plan, *slab)


@dataclass(frozen=True)
class Doomed:
    """An arrow on each card that will slide off, which also shows where there is no colour."""

    spots: tuple[Spot, ...]

    def draw(self, picture: Picture) -> None:
        plan = HeapLayout.fit(picture.area)
        for spot in self.spots:
            area = plan.slab(spot)
            row = area.bottom - 2 if area.height > 2 else label_row(area)
            picture.write(area.x + (area.height > 2), row, [Span("▼", contrast(BAD), paper=BAD)])


@dataclass(frozen=True)
class RowNumbers:
    rows: tuple[tuple[int, ...], ...]
    chosen: End

    def draw(self, picture: Picture) -> None:
        plan = HeapLayout.fit(picture.area)
        for row, middles in enumerate(self.rows):
            for side, middle in zip(SIDES, (middles[0], middles[-1]), strict=True):
                area, end = plan.slab(Spot(row, middle)), End(row, side)
                if end != self.chosen:
                    x = area.x - 2 if side == "left" else area.right + 1
                    picture.write(x, label_row(area), [Span(str(row + 1), MUTED, paper=PANEL)])
                picture.spot(area.grow((0, 2, 0, 2)), end)


@dataclass(frozen=True)
class Grip:
    """An arm from the side of the table, whose hand is at the end of a card."""

    seat: int
    spot: Spot
    side: str

    def draw(self, picture: Picture) -> None:
        plan, ink, on_left = HeapLayout.fit(picture.area), seat_ink(self.seat), self.side == "left"
        area = plan.slab(self.spot)
        number, row = str(self.spot.row + 1), label_row(area)
        if picture.look.has_color and not picture.look.ascii_only:
            scale = (area.height + 1) // 2
            room = area.x if on_left else picture.width - area.right
            hand = _HAND if room >= len(_HAND.split()[0]) * scale else _SHORT_HAND
            arm = _arm(hand, picture.width, scale, ink)
            x, y = area.x - arm.width if on_left else area.right, 2 * row + 2 - arm.height
            picture.stamp(arm if on_left else arm.flipped(), x, y)
            words, gap = [Span(number, contrast(ink), True, ink)], (10 if hand is _HAND else 3) * scale
        else:
            words, gap = [strong(f"==({number})=>" if on_left else f"<=({number})==", ink)], 0
        width = width_of(words)
        x = area.x - gap - width if on_left else area.right + gap
        picture.write(max(0, min(picture.width - width, x)), row, words)


@lru_cache(16)
def _arm(pixel_map: str, length: int, scale: int, ink: Ink) -> Sprite:
    """It points to the right. Its outline parts it from the card, which has its colour."""
    hand = Sprite.parse(pixel_map, {"c": ink, "C": dim(ink)})
    hand = hand.stretched(hand.width * scale, hand.height * scale)
    arm = Sprite(length, hand.height)
    arm.fill(0, 2 * scale, length - hand.width + scale, 4 * scale, dim(ink))
    arm.stamp(hand, length - hand.width, 0)
    return Sprite.of(arm.outlined(BLACK).pixels[:-1])


@dataclass(frozen=True)
class DonkeyCry:
    """A word in large letters, over the donkey's ears, where it hides no name."""

    text: str

    def draw(self, picture: Picture) -> None:
        corner = _corner(picture)
        area = corner._replace(x=picture.width - corner.width, height=max(4, corner.height // 2))
        picture.panel(area.shrink((0, 0, 1, 0)), PANEL)
        if not picture.shout(area.shrink((0, 1, 1, 1)), self.text, BAD):
            picture.paragraph(area, [strong(self.text, BAD)])


def _corner(picture: Picture) -> Region:
    """The room above the heap, to the left of the roof and of its gauge."""
    plan = HeapLayout.fit(picture.area)
    width = min(plan.column(-13), (picture.width - picture.width // 7) // 2 - 10)
    return Region(0, 0, width, max(1, plan.floor - len(ROW_LENGTHS) * plan.thickness))


class Puller(NamedTuple):
    name: str
    tag: str
    kept: int
    presence: Presence | None = None


@dataclass(frozen=True)
class Roster:
    """The players, in the corner that the heap leaves free, each with the number of cards kept."""

    players: tuple[Puller, ...]
    turn: int | None

    def draw(self, picture: Picture) -> None:
        corner = _corner(picture)
        columns = 1 + (len(self.players) > corner.height)
        down, width = -(-len(self.players) // columns), corner.width // columns
        pitch = max(1, min(5, corner.height // down))
        for seat, (name, tag, kept, presence) in enumerate(self.players):
            ink, is_up = seat_ink(seat), seat == self.turn
            area = Region(seat // down * width, seat % down * pitch, width, pitch)
            picture.plates[seat] = area._replace(width=min(width, 28), height=pitch if pitch > 3 else 1)
            if presence and portrait_rows(SMALL_WIDTH, pitch, picture.look):
                face, area = area.split_vertical(SMALL_WIDTH + 1)
                picture.inset(Cameo(presence, ink), face)
            has_tag = bool(tag) and area.width - len(tag) > 12
            notes = quiet(f"{tag} " * has_tag), strong(f"+{kept}" * bool(kept), ink)
            text = f"{'▶' if is_up else ' '}{shorten(name, area.width - width_of(notes) - 2)} "
            label = Span(text, contrast(ink), True, ink) if is_up else Span(text, ink, True, PANEL)
            is_lettered = pitch > 3 and picture.shout(area.shrink((0, 0, 1, 1)), name, ink, "left")
            words = [label, *(note._replace(paper=PANEL) for note in notes)]
            picture.line(area, area.bottom - 1 if is_lettered else area.y, words, "left")
