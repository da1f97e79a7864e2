"""The four suits, at any size."""

from functools import lru_cache

from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import CLEAR, suit_ink
from cardslap.ui.look import Look

_SHEETS = {
    5: """
        ..#.. ##.## ..#.. .###.
        .###. ##### .###. .###.
        ##### ##### ##### ##.##
        ##### .###. .###. #####
        ..#.. ..#.. ..#.. ..#..
    """,
    7: """
        ...#... .##.##. ...#... ..###..
        ..###.. ####### ..###.. ..###..
        .#####. ####### .#####. ##.#.##
        ####### ####### ####### #######
        ####### .#####. .#####. ##.#.##
        ...#... ..###.. ..###.. ...#...
        ..###.. ...#... ...#... ..###..
    """,
    11: """
        .....#..... .###...###. .....#..... ....###....
        ....###.... #####.##### ....###.... ...#####...
        ...#####... ########### ...#####... ...#####...
        ..#######.. ########### ..#######.. ...#####...
        .#########. ########### .#########. .##.###.##.
        ########### .#########. ########### ####.#.####
        ########### .#########. .#########. ###########
        ########### ..#######.. ..#######.. ####.#.####
        .###.#.###. ...#####... ...#####... .##..#..##.
        .....#..... ....###.... ....###.... ....###....
        ...#####... .....#..... .....#..... ...#####...
    """,
}


@lru_cache(256)
def suit_sprite(suit: str, width: int, height: int, look: Look) -> Sprite | None:
    """The largest that fits, if any does. Without colour the red suits are hollow."""
    tall = 2 if look.ascii_only else 1
    size = min(width, height // tall)
    drawn = max((each for each in _SHEETS if each <= size), default=0)
    if not drawn:
        return None
    rows = _SHEETS[drawn].split()["SHDC".index(suit) :: 4]
    sprite = Sprite.parse(" ".join(rows), {"#": suit_ink(suit)})
    if size > drawn + 1 and drawn > 5:
        sprite = sprite.resized(size - 1 | 1, size - 1 | 1)
    if not look.has_color and suit in "HD":
        sprite = _hollow(sprite)
    return sprite.stretched(sprite.width, sprite.height * tall)


def _hollow(sprite: Sprite) -> Sprite:
    hollow, pixels = Sprite.of(sprite.pixels), sprite.pixels
    for y in range(1, sprite.height - 1):
        for x in range(1, sprite.width - 1):
            if pixels[y - 1][x] and pixels[y + 1][x] and pixels[y][x - 1] and pixels[y][x + 1]:
                hollow.pixels[y][x] = CLEAR
    return hollow
