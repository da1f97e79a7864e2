"""The beggar, and a bowl with a coin in it for each card of the pile."""

from dataclasses import dataclass
from functools import lru_cache
from math import sqrt

from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import BLACK, GOLD, SILVER, SKIN, WHITE, Ink, dark, dim
from cardslap.ui.words import badge

# In these maps `c` is the scarf and the hatband, in the colour of whoever begs.
_HAT = """
    ......hhhh...
    ...hhhhhhH...
    ...hhhhoohH..
    ...hhhhoohH..
    ...cccccccc..
    hhhhhhhhhhhhH
"""
_PLEADING = """
    ..vssksksssv.
    ..vkkssskksv.
    ..swwssswwss.
    ..skwssskwss.
    ..ssprrsysss.
    ..vssrrssssv.
    ..vvvkkkvvvv.
    ...vkvvvkvv..
"""
_DELIGHTED = """
    ..vssssssssv.
    ..vskssskssv.
    ..sksksksks..
    ..ssssssssss.
    ..spsrrsspss.
    ..vksrrsskvv.
    ..vvkwkgkvvv.
    ...vvkkkvvv..
"""
_COAT = """
    ..cccvvvcccc.
    .hhccccccchhh
    hhhhhhhccHhhh
    hhHhhhhccHooh
    hHHhghhcChooh
    .Hhhhhhhhhhhh
"""
_COINS = {
    2: "gg Go",
    3: ".gg. gwgo gggo .oo.",
    6: "..ggg.. .gwggo. gwgGggo gggGggo gggGggo .ggggo. ..ooo..",
}
"""Each is for a bowl that has room for a coin so wide."""
_FIGURE = 13, 20
HEAP_WIDTH = 6
"""A large bowl is about so many coins wide."""


@dataclass(frozen=True)
class BeggarFigure:
    """Where there is no room for the figure, only the bowl is drawn."""

    coins: int
    ink: Ink
    delighted: bool = False
    dropped: float = 1

    def draw(self, picture: Picture) -> None:
        look, room = picture.look, picture.height
        scale = min(picture.width * 0.52 / _FIGURE[0], room / _FIGURE[1])
        if scale < (1.9 if look.ascii_only else 0.9) or not look.has_color:
            width = min(picture.width - 2, room * 5 // 2)
            self._draw_bowl(picture, (picture.width - width) // 2, room, width)
            return
        figure = _figure(max(1, int(2 * scale) / 2), self.ink, self.delighted)
        width = min(picture.width - figure.width - 1, figure.width * 5 // 4)
        left = (picture.width - width - figure.width) // 2
        x, bottom = left + width + 1, room - max(0, room - figure.height) // 4
        hand = left + width / 2, bottom - 1.5 * scale
        picture.stroke((x, bottom - 3 * scale), hand, 1.2 * scale, SKIN)
        picture.stamp(figure, x, bottom - figure.height)
        self._draw_bowl(picture, left, round(bottom - 2 * scale), width)

    def _draw_bowl(self, picture: Picture, left: int, bottom: int, width: int) -> None:
        look = picture.look
        depth = max(4, width * 3 // 10)
        rim, tin = bottom - depth, SILVER if look.has_color else WHITE
        coin = _coin(max(2, width // HEAP_WIDTH), has_color=look.has_color)
        for number, (across, layer) in enumerate(_heap(self.coins, max(2, (width - 2) // coin.width))):
            y = rim - coin.height * (layer + 2) // 2 + 1
            y = round(y * self.dropped**2) if number == self.coins - 1 else y
            picture.stamp(coin, round(left + (width - coin.width) / 2 + across * coin.width), y)
        for down in range(depth):
            half = round(width / 2 * sqrt(1 - (down / (depth + 0.5)) ** 2))
            picture.fill(left + width // 2 - half, rim + down, 2 * half, 1, dim(tin) if down else tin)
        picture.fill(left + width // 4, bottom - 1, width // 2, 1, dark(tin) if look.has_shades else tin)
        if self.coins:
            count = badge(str(self.coins), dim(tin))._replace(ink=BLACK)
            picture.write(left + (width - len(count.text) + 1) // 2, (rim + depth // 2) // 2, [count])


@lru_cache(16)
def _figure(scale: float, ink: Ink, delighted: bool) -> Sprite:
    figure = Sprite.parse(_HAT + (_DELIGHTED if delighted else _PLEADING) + _COAT, {"c": ink, "C": dim(ink)})
    return figure.stretched(int(figure.width * scale), int(figure.height * scale))


@lru_cache(8)
def _coin(width: int, *, has_color: bool) -> Sprite:
    coin = Sprite.parse(_COINS[max(size for size in _COINS if size <= width)])
    inks = {} if has_color else {GOLD: WHITE, dim(GOLD): BLACK}
    return coin.recoloured(inks)


@lru_cache(64)
def _heap(coins: int, abreast: int) -> list[tuple[float, int]]:
    """Each coin's place from the middle, and its layer. The heap grows outwards and upwards together."""
    places = [
        (across - (abreast - 1 - layer % 2) / 2, layer)
        for layer in range(coins)
        for across in range(abreast - layer % 2)
    ]
    return sorted(places, key=lambda place: place[1] + abs(place[0]))[:coins]
