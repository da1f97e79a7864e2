"""War's art: swords, fire, red-hot letters, the star of a blow, and a card that has been torn in two."""

from functools import lru_cache
from math import atan2, hypot, pi

from cardslap.ui.art.flames import draw_flames
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import BLACK, CARD, CRIMSON, FELT, GOLD, ORANGE, Ink, dark, dim, light

_SWORD = Sprite.parse("""
    ww...........
    wwv..........
    .vwv.........
    ..vwv........
    ...vwv.......
    ....vwv...g..
    .....vwv.gg..
    ......vwgg...
    .......ggh...
    ......gghhh..
    .....gg..hhh.
    ..........hgg
    ...........gg
""")
POINTS = 10
TEAR_AT, LEAST_WHOLE = 0.6, 9
"""A card tears this share of the way across, or so many pixels, which leaves its rank and suit whole."""


@lru_cache(8)
def crossed_swords(side: int) -> Sprite:
    blade = _SWORD.fitted(side, side) if side > _SWORD.width * 1.4 else _SWORD
    both = Sprite(blade.width, blade.height)
    both.stamp(blade, 0, 0)
    both.stamp(blade.flipped(), 0, 0)
    return both.outlined(BLACK)


@lru_cache(16)
def wall_of_fire(width: int, height: int, flicker: int) -> Sprite:
    """Low flames are stretched, since tall ones would be as wide as hills."""
    low = Sprite(min(width, 70), 11)
    draw_flames(low, -3, low.height, low.width + 6, low.height, flicker)
    return low.resized(2 * low.width, 2 * low.height).stretched(width, height)


@lru_cache(8)
def glowing(letters: Sprite, ink: Ink) -> Sprite:
    """The letters go from white heat at the top to red at the bottom."""
    heats = (light(GOLD), GOLD, GOLD, ORANGE, ORANGE, CRIMSON)
    return Sprite.of(
        [
            row.replace(bytes([ink]), bytes([heats[y * len(heats) // letters.height]]))
            for y, row in enumerate(letters.pixels)
        ]
    )


@lru_cache(32)
def burst(width: int, height: int, ink: Ink) -> Sprite:
    star = Sprite(width, height)
    for y in range(height):
        for x in range(width):
            across, down = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
            spike = abs(atan2(down, across) * POINTS / (2 * pi) % 1 - 0.5) * 2
            if hypot(across, down) <= 0.7 + 0.38 * spike:
                star.pixels[y][x] = ink
    return star.outlined(dark(ink))


@lru_cache(32)
def torn(face: Sprite, gap: int) -> Sprite:
    """The right half leans away, by `gap` pixels at the top."""
    face = face.recoloured({CARD: dim(CARD)})
    tooth = max(2, face.height // 10)
    halves = Sprite(face.width + gap, face.height)
    for y, row in enumerate(face.pixels):
        zigzag = abs(y % (2 * tooth) - tooth)
        cut = max(LEAST_WHOLE, round(face.width * (TEAR_AT - 0.1 * y / face.height)) - 1) + zigzag
        lean = 1 + round((gap - 1) * (1 - y / face.height))
        halves.pixels[y][: len(row) + lean] = row[:cut] + bytes([dark(FELT)]) * lean + row[cut:]
    return halves
