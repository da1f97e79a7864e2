"""What tells the three counting games apart from across the room. None of it reacts to a card."""

from dataclasses import dataclass
from functools import lru_cache

from cardslap.engine.cards import KING
from cardslap.ui.art import inks
from cardslap.ui.art.flames import draw_flames
from cardslap.ui.art.inks import BLACK, CLEAR, GOLD, GOOD, WHITE, Ink, contrast, dim
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.widgets.pile import Spread
from cardslap.ui.words import strong

_PAPERS = (inks.CRIMSON, inks.ORANGE, inks.LEAF, inks.SKY, inks.PINK, inks.ROYAL)
_RAINBOW = (inks.CRIMSON, inks.ORANGE, inks.GOLD, inks.LEAF, inks.ROYAL)
_SHAMROCK = """
    ...cc.cc...
    ...ccccc...
    ....ccc....
    .cc..c..cc.
    .ccc.c.ccc.
    ..ccccccc..
    .ccc.c.ccc.
    .cc..c..cc.
    ......c....
"""
_POT_OF_GOLD = """
    ...ggwgg...
    .ggGgggGgg.
    VVVVVVVVVVV
    .kkkkkkkkk.
    kkVkkkkkkkk
    kkVkkkkkkkk
    .kkkkkkkkk.
    .kk.....kk.
"""


@dataclass(frozen=True)
class Bunting:
    """Thirteen paper flags, one for each number. That of the latest call hangs lower."""

    spread: Spread
    call: int
    """It is 0 before the first card."""

    def draw(self, picture: Picture) -> None:
        band = self.spread.layout(picture).band
        pitch, rows = picture.width // KING, min(5, band.height - 1)
        for number in range(1, KING + 1):
            x, is_called = (picture.width - pitch * KING + 1) // 2 + (number - 1) * pitch, number == self.call
            ink = WHITE if is_called else _PAPERS[number % len(_PAPERS)] if picture.look.has_color else BLACK
            width = pitch - (pitch > 3)
            picture.stamp(_flag(width, 2 * (rows + is_called), ink), x, 0)
            label = str(number).center(width).rstrip()
            picture.write(x, (rows - 1) // 2 + is_called, [strong(label, contrast(ink))])


@lru_cache(32)
def _flag(width: int, height: int, ink: Ink) -> Sprite:
    flag = Sprite(width, height, ink)
    for x in range(1 - width % 2 if width > 3 else 0, width, 2):
        flag.fill(x, height - 1, 1, 1, CLEAR)
    if height >= 8:
        for x in range(1, width - 1, 2):
            flag.fill(x, height - 3, 1, 1, CLEAR)
    return flag


@dataclass(frozen=True)
class Rainbow:
    """It stands behind the cards, and ends in a pot of gold. Without colour there is a shamrock instead."""

    spread: Spread
    is_whole: bool
    """The bow goes while large words need the room."""

    def draw(self, picture: Picture) -> None:
        layout, look = self.spread.layout(picture), picture.look
        floor, scale = 2 * layout.caption.y, 1 + layout.size[1] // 40
        charm = _charm(_POT_OF_GOLD if look.has_color else _SHAMROCK, scale)
        if self.is_whole and look.has_color:
            width = picture.width - 4 * scale
            picture.stamp(_rainbow(width, floor - charm.height + 2), 2 * scale, 0)
        picture.stamp(charm, picture.width - charm.width, floor - charm.height)


@lru_cache(4)
def _rainbow(width: int, height: int) -> Sprite:
    bow, radius = Sprite(width, height), width / 2 - 0.5
    stripe = max(1, round(width / 45))
    for place, ink in enumerate((*_RAINBOW, CLEAR)):
        inner = radius - place * stripe
        bow.disc((radius, radius - 0.3), inner, ink)
        bow.fill(place * stripe, round(radius), width - 2 * place * stripe, height, ink)
    return bow


@lru_cache(4)
def _charm(pixel_map: str, scale: int) -> Sprite:
    charm = Sprite.parse(pixel_map, {"c": GOOD})
    return charm.resized(charm.width * scale, charm.height * scale)


@dataclass(frozen=True)
class Hazard:
    """Warning tape above the cards, and flames behind them."""

    spread: Spread
    is_whole: bool
    """Only the flames stay while large words need the room."""

    def draw(self, picture: Picture) -> None:
        layout, look = self.spread.layout(picture), picture.look
        if look.has_color:
            flames = _flames(picture.width, layout.size[1] * 2 // 5, look.has_shades and not look.pale_felt)
            picture.stamp(flames, 0, 2 * layout.caption.y - flames.height)
        if self.is_whole:
            rows = min(3, max(1, layout.band.height - 1))
            picture.stamp(_tape(picture.width - 2, 2 * rows, GOLD if look.has_color else WHITE), 1, 0)


@lru_cache(4)
def _tape(width: int, height: int, ink: Ink) -> Sprite:
    stripes = bytes([ink] * height + [BLACK] * height) * (width // height + 2)
    return Sprite.of([stripes[y : y + width] for y in range(height)])


@lru_cache(4)
def _flames(width: int, height: int, dimmed: bool) -> Sprite:
    flames = Sprite(width + 40, height)
    draw_flames(flames, 0, height, flames.width, height, 0)
    flames = Sprite.of([row[20:-20] for row in flames.pixels])
    return flames.recoloured({ink: dim(ink) for ink in _RAINBOW}) if dimmed else flames
