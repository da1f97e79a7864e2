"""The palace in the middle of the table, and the pile that lies before it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from cardslap.engine.cards import Card
from cardslap.ui.art.cards import blank_card, card_size, draw_card, draw_gap
from cardslap.ui.art.flames import draw_flames
from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import BLACK, CARD, CLEAR, CRIMSON, GOLD, MUTED, ROOM, SILVER, Ink, dark, dim, wash
from cardslap.ui.look import Look
from cardslap.ui.tables.hands.held import draw_low_card
from cardslap.ui.tables.palace.masonry import (
    draw_battlements,
    draw_bricks,
    draw_flag,
    draw_tower,
    stone_of,
)
from cardslap.ui.words import Span, Words, strong, width_of

FANNED = 4
MOST_LAYERS = 4
NARROW_STEP = 4


class Grounds(NamedTuple):
    """Where things go in the middle. Regions are in cells, and `x`, `y` and `size` in pixels."""

    tower: int
    yard: Region
    """It lies between the towers, above the caption."""
    x: int
    y: int
    size: tuple[int, int]
    step: int

    @classmethod
    def of(cls, picture: Picture) -> "Grounds":
        tower = max(7, min(picture.width // 7, picture.rows * 2 // 3)) | 1
        yard = Region(tower, 0, picture.width - 2 * tower, picture.rows - 1)
        sky = 2 if yard.height < 14 else max(4, yard.height // 4)
        width, height = card_size(yard.width * 3 // 5, 2 * (yard.height - sky))
        step = min(width // 2, (yard.width - width - 1) // (FANNED - 1))
        step = step if step > 7 else min(step, NARROW_STEP)
        x = yard.x + (yard.width - width + step * (FANNED - 1) + 1) // 2
        return cls(tower, yard, x, 2 * yard.bottom - height, (width, height), step)

    def fan_left(self, cards: int) -> int:
        return self.x - self.step * (max(1, cards) - 1)


@dataclass(frozen=True)
class PalaceFront:
    """The backdrop. The draw pile is kept in its left tower, and the cleared cards in its right."""

    to_draw: int | None = None
    cleared: int | None = None
    flags: Ink = GOLD

    def draw(self, picture: Picture) -> None:
        grounds, look = Grounds.of(picture), picture.look
        tower, foot = grounds.tower, 2 * grounds.yard.bottom
        if stone_of(look):
            unit = 2 + 2 * (tower > 11)
            top = max(unit, grounds.y - 2 * (tower > 7))
            picture.fill(tower - 1, top, grounds.yard.width + 2, foot - top, wash(SILVER))
            draw_battlements(picture, tower + 1, top - unit, grounds.yard.width - 2, unit, wash(SILVER))
            draw_bricks(picture, tower, top, grounds.yard.width, foot - top, wash(MUTED))
        flag = 3 if foot < 44 else 5
        for x, count, words in ((0, self.to_draw, "draw"), (picture.width - tower, self.cleared, "burnt")):
            top = flag + 1
            eaves = draw_tower(
                picture, x, top, tower, foot - top, CRIMSON if look.has_color else MUTED, stone_of(look)
            )
            draw_flag(picture, x + tower // 2, 0, flag, self.flags)
            if count is not None:
                room = Region(x + 1, eaves // 2, tower - 2, grounds.yard.bottom - eaves // 2)
                _draw_store(picture, room, count, words, is_stack=x == 0)
                if x == 0:
                    picture.spot(room, "d")


def _draw_store(picture: Picture, area: Region, count: int, words: str, *, is_stack: bool) -> None:
    window, label = area.split_horizontal(-2)
    if not stone_of(picture.look):
        picture.fill(label.x, 2 * label.y, label.width, 4, CLEAR)
    picture.lines(label, [(strong(str(count)),), (Span(words),)])
    widest = window.width - 2 * (window.width > 5)
    width, height = card_size(widest, 2 * window.height - 2)
    width = min(width | 1, widest)
    x, y = (
        window.x + (window.width - width) // 2,
        2 * window.y + 2 * max(1, (window.height - height // 2) // 2),
    )
    if window.height < 3:
        return
    if is_stack and count:
        draw_card(picture, x, y, (width, height), None)
    elif stone_of(picture.look):
        picture.rounded(x + (width <= 5), y, width - 2 * (width <= 5), height, BLACK, int(width > 5))
        if count and width > 5:
            draw_flames(picture, x, y + height, width, height, 1)


@dataclass(frozen=True)
class PlayedCards:
    """The pile's top cards, on as many layers as it is thick."""

    cards: tuple[Card, ...]
    count: int = 0
    edge: Ink = CLEAR
    making_way: bool = False
    """It leaves the top place to a card that is turning."""

    def draw(self, picture: Picture) -> None:
        grounds = Grounds.of(picture)
        x, y, size = grounds.x, grounds.y, grounds.size
        if not self.cards:
            draw_gap(picture, grounds.yard.x + (grounds.yard.width - size[0]) // 2, y, size, MUTED)
            return
        if self.making_way:
            _draw_covered(picture, grounds, self.cards[1 - FANNED :])
            return
        left = grounds.fan_left(len(self.cards))
        layers = min(MOST_LAYERS, (self.count - len(self.cards) + 2) // 3)
        for layer in range(0 if picture.look.ascii_only else layers, 0, -1):
            under = blank_card(*size, picture.look, dim(CARD) if layer % 2 == 0 else dark(CARD))
            picture.stamp(under, left + layer * 5 % 7, y - layer * (1 + (size[1] > 30)))
        _draw_covered(picture, grounds, self.cards[:-1])
        draw_card(picture, x, y, size, self.cards[-1], edge=self.edge)


def _draw_covered(picture: Picture, grounds: Grounds, cards: tuple[Card, ...]) -> None:
    step, (width, height) = grounds.step, grounds.size
    for place, card in enumerate(cards):
        x = grounds.x - (len(cards) - place) * step
        if step > NARROW_STEP:
            draw_card(picture, x, grounds.y, grounds.size, card, shown=step)
        else:
            draw_low_card(picture, x, grounds.y, (width // 2, height), card, covered=True)


@dataclass(frozen=True)
class Caption:
    """Each is a way of saying it, and the first that fits goes under the pile."""

    wordings: tuple[Words, ...]

    def draw(self, picture: Picture) -> None:
        words = next((w for w in self.wordings if width_of(w) <= picture.width), self.wordings[-1])
        picture.fill(0, picture.height - 2, picture.width, 2, CLEAR)
        picture.line(picture.area, picture.rows - 1, words)


@dataclass(frozen=True)
class PalaceCry:
    """Large words on a banner. With no room above the cards it lies on their foot, unless it is `calm`."""

    text: str
    ink: Ink
    calm: bool = False
    shorter: str = ""

    def draw(self, picture: Picture) -> None:
        grounds = Grounds.of(picture)
        room = grounds.yard.width, min(grounds.y - 1, picture.height // 4), picture.look
        if banner := banner_of(self.text, self.ink, *room) or banner_of(self.shorter, self.ink, *room):
            picture.stamp(banner, (picture.width - banner.width) // 2, (grounds.y - banner.height) // 4 * 2)
        elif not self.calm and (banner := banner_of(self.text, self.ink, picture.width, 7, picture.look)):
            picture.stamp(
                banner, (picture.width - banner.width) // 2, 2 * grounds.yard.bottom - banner.height
            )


@lru_cache(32)
def banner_of(text: str, ink: Ink, width: int, height: int, look: Look) -> Sprite | None:
    """Large letters on a plain ground, which keeps them clear of what lies behind."""
    edge = 1 + look.ascii_only
    letters = lettering(text, ink, width - 2, height - 2 * edge, look.ascii_only)
    if letters is None:
        return None
    side = 2 if letters.width + 4 <= width else 1
    banner = Sprite(letters.width + 2 * side, letters.height + 2 * edge)
    banner.rounded(0, 0, banner.width, banner.height, ROOM, side - 1)
    banner.stamp(letters, side, edge)
    return banner
