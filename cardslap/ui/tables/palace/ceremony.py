"""The end, which in Palace is about the loser: the stocks, a dunce's cap and tomatoes."""

from dataclasses import dataclass
from math import pi, sin

from cardslap.engine.cards import Card
from cardslap.ui.art.cards import card_size, draw_card
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Point, between
from cardslap.ui.inks import (
    ACCENT,
    BAD,
    BLACK,
    BROWN,
    CRIMSON,
    LEAF,
    Ink,
    dark,
    dim,
    seat_ink,
)
from cardslap.ui.tables.hands.sketching import draw_sketch, is_sketched
from cardslap.ui.tables.palace.court import Grounds
from cardslap.ui.tables.palace.faces import FOOL_HEIGHT, dangling_hand, fool
from cardslap.ui.tables.palace.sketches import FOOL
from cardslap.ui.words import SPACE, Words, badge, wrap

# Where each tomato lands, in the face's own pixels from the chin, and when it is thrown.
_TOMATOES = (((-9, -12), 0), ((4, -9), 0.25), ((10, -13), 0.5), ((-6, 1), 0.7))
_IN_THE_AIR = 0.25
_SPLASH = ((-2, -2), (2, -2), (0, 2), (0, 3), (3, 1), (-3, 1))


@dataclass(frozen=True)
class Stocks:
    seat: int
    progress: float = 1
    last_card: Card | None = None
    """The card that ended the game leans on the left tower."""

    def draw(self, picture: Picture) -> None:
        grounds = Grounds.of(picture)
        yard = grounds.yard
        if is_sketched(picture.look):
            above, sketch = yard.split_horizontal(1 - FOOL.count("\n"))
            picture.shout(above, "Boo!", BAD)
            draw_sketch(picture, sketch, FOOL, seat_ink(self.seat))
            return
        face = fool(seat_ink(self.seat), yard.width * 4 // 5, 2 * yard.height * 9 // 10)
        unit, middle, foot = face.height // FOOL_HEIGHT, picture.width // 2, 2 * yard.bottom
        chin = face.height + (foot - face.height) // 4
        picture.fill(middle - 2 * unit, chin, 4 * unit + 1, foot - chin, dim(BROWN))
        picture.fill(middle - 14 * unit, chin - 5 * unit, 28 * unit + 1, 7 * unit, BROWN)
        picture.fill(middle - 14 * unit, chin - 2 * unit, 28 * unit + 1, 1, dark(BROWN))
        hand = dangling_hand(unit)
        for side in (-1, 1):
            picture.stamp(hand, middle + side * 11 * unit - hand.width // 2, chin - 4 * unit)
        picture.stamp(face.outlined(BLACK), middle - face.width // 2 - 1, chin - face.height - 1)
        for (across, down), thrown in _TOMATOES:
            self._draw_tomato(picture, (middle + across * unit, chin + down * unit), thrown, unit)
        if self.last_card:
            size = card_size(grounds.tower, 2 * yard.height // 3)
            draw_card(
                picture,
                1,
                max(0, chin - 6 - size[1]) if unit == 1 else foot - size[1] - 2,
                size,
                self.last_card,
            )

    def _draw_tomato(self, picture: Picture, target: Point, thrown: float, unit: int) -> None:
        way = (self.progress - thrown) / _IN_THE_AIR
        if way >= 1:
            picture.disc(target, 1.5 * unit, CRIMSON)
            for across, down in _SPLASH:
                left, top = round(target[0] + across * unit), round(target[1] + down * unit)
                picture.fill(left, top, unit, unit, CRIMSON)
        elif way > 0:
            start = 0 if target[0] < picture.width / 2 else picture.width, picture.height
            x, y = between(start, target, way)
            y -= sin(pi * way) * picture.height / 4
            picture.disc((x, y), unit * (2.6 - way), CRIMSON)
            picture.disc((x, y - 2 * unit), 0.8 * unit, LEAF)


@dataclass(frozen=True)
class Verdict:
    """The first of the `cries` that fits goes in large letters, over the same in plain words."""

    cries: tuple[str, ...]
    ink: Ink
    words: Words

    def draw(self, picture: Picture) -> None:
        rows = wrap((badge("GAME OVER", ACCENT), SPACE, *self.words), picture.width - 2)
        large, plain = picture.area.split_horizontal(-len(rows))
        any(picture.shout(large.shrink((0, 1, 0, 1)), cry, self.ink) for cry in self.cries)
        picture.lines(plain, rows)
