"""The layers of the table: the heap, the hand that pulls a card, the cards that fall, and who is playing."""

from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Region

from cardslap.engine.cards import Card
from cardslap.games.magarac.heap import SIDES, Spot
from cardslap.ui.art.inks import BAD, CLEAR, MUTED, PANEL, WHITE, Ink, contrast, dim, seat_ink
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.tables.magarac.slabs import Plan, draw_slab, label_row
from cardslap.ui.words import Span, quiet, shorten, strong, width_of

_HAND = """
    ......cc......
    ..w.cccc......
    CCwccccc......
    CCwccccccccccc
    CCwccccccccccc
    CCwcccCCC.....
    ..w.ccccc.....
    .....cCC......
"""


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
        plan = Plan.fit(picture.area)
        for slab in self.slabs if picture.look.has_shades and not picture.look.ascii_only else ():
            area = plan.slab(slab.spot)
            picture.shadow(Sprite(area.width, 2 * area.height, WHITE), area.x + 1, 2 * area.y + 1)
        for slab in self.slabs:
            draw_slab(picture, plan, *slab)


@dataclass(frozen=True)
class Doomed:
    """An arrow on each card that will slide off, which also shows where there is no colour."""

    spots: tuple[Spot, ...]

    def draw(self, picture: Picture) -> None:
        plan = Plan.fit(picture.area)
        for spot in self.spots:
            area = plan.slab(spot)
            for x in (area.x, area.right - 1):
                picture.write(x, label_row(area), [Span("▼", contrast(BAD), paper=BAD)])


@dataclass(frozen=True)
class RowNumbers:
    rows: tuple[tuple[int, ...], ...]
    chosen: End

    def draw(self, picture: Picture) -> None:
        plan = Plan.fit(picture.area)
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
        plan, ink, on_left = Plan.fit(picture.area), seat_ink(self.seat), self.side == "left"
        area = plan.slab(self.spot)
        hand = Sprite.parse(_HAND, {"c": ink, "C": dim(ink)}).fitted(picture.width, 3 * area.height + 5)
        arm = Sprite(picture.width, hand.height)
        arm.fill(0, hand.height // 4, arm.width - hand.width, hand.height // 2, dim(ink))
        arm.stamp(hand, arm.width - hand.width, 0)
        x, y = (
            area.x - 1 - arm.width if on_left else area.right + 1,
            2 * area.y + area.height - hand.height // 2,
        )
        arm = arm if on_left else arm.flipped()
        if picture.look.has_color and not picture.look.ascii_only:
            picture.shadow(arm, x, y + 1)
            picture.stamp(arm, x, y)
        words = f"◀ {self.spot.row + 1}" if on_left else f"{self.spot.row + 1} ▶"
        x = area.x - 4 if on_left else area.right + 1
        picture.write(x, label_row(area), [Span(words, contrast(ink), True, ink)])


@dataclass(frozen=True)
class Cry:
    """A word in large letters, in front of the roof."""

    text: str

    def draw(self, picture: Picture) -> None:
        width, rows = picture.width * 3 // 8, max(5, picture.rows // 4)
        area = Region((picture.width - width) // 2, 1, width, rows)
        picture.panel(area, PANEL, BAD)
        if not picture.shout(area.shrink((0, 2, 0, 2))._replace(y=2, height=rows - 2), self.text, BAD):
            picture.paragraph(area, [strong(self.text, BAD)])


class Puller(NamedTuple):
    name: str
    tag: str
    kept: int


@dataclass(frozen=True)
class Roster:
    """The players, in the corner that the heap leaves free, each with the number of cards kept."""

    players: tuple[Puller, ...]
    turn: int | None

    def draw(self, picture: Picture) -> None:
        pitch = max(1, min(5, picture.rows * 2 // 5 // len(self.players)))
        for seat, (name, tag, kept) in enumerate(self.players):
            ink, is_up = seat_ink(seat), seat == self.turn
            row = seat * pitch + (pitch > 1)
            # The lowest names of a long list give way to the heap's slope.
            width = picture.width * 2 // 9 + 1 - 2 * max(0, row - picture.rows * 2 // 5)
            area = Region(0, row, width, pitch)
            notes = quiet(f" {tag}" * bool(tag)), strong(f" +{kept}" * bool(kept), ink)
            text = f"{'▶' if is_up else ' '} {shorten(name, width - width_of(notes) - 3)} "
            label = Span(text, contrast(ink), True, ink) if is_up else Span(text, ink, True, PANEL)
            is_lettered = pitch > 3 and picture.shout(area.shrink((0, 0, 1, 1)), name, ink, "left")
            words = [label, *(note._replace(paper=PANEL) for note in notes)]
            picture.line(area, area.bottom - 1 if is_lettered else area.y, words, "left")
