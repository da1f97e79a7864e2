"""A card as it is turned over."""

from functools import lru_cache
from math import cos, pi

from cardslap.engine.cards import Card
from cardslap.ui.art.cards import LEAST_LETTERED, back_sprite, blank_card, draw_card
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import CLEAR, Ink
from cardslap.ui.look import Look


@lru_cache(64)
def face_sprite(card: Card, size: tuple[int, int], look: Look, edge: Ink = CLEAR) -> Sprite | None:
    """A face that can be bent or torn. It is None where the rank has to be written as text."""
    if size[1] < LEAST_LETTERED:
        return None
    picture = Picture(size[0], size[1] // 2, look)
    draw_card(picture, 0, 0, size, card, edge=edge)
    return None if any(picture.letters) else Sprite.of(picture.pixels)


def draw_turning(
    picture: Picture,
    x: int,
    y: int,
    size: tuple[int, int],
    card: Card | None,
    turned: float,
    back: Ink,
    edge: Ink = CLEAR,
) -> None:
    """It lies face down when `turned` is 0, stands on its edge at a half, and lies face up at 1."""
    if card is None or not 0 < turned < 1:
        draw_card(picture, x, y, size, card if turned > 0 else None, edge=edge, back=back)
        return
    (width, height), look = size, picture.look
    if turned < 0.5:
        side = back_sprite(width, height, back, look)
    else:
        side = face_sprite(card, size, look) or blank_card(width, height, look)
    flat = abs(cos(turned * pi))
    narrow = max(2, round(width * flat))
    lifted = _in_perspective(side.stretched(narrow, height), (1 - flat) * 0.22, turned < 0.5)
    left, top = x + (width - narrow) // 2, y - (lifted.height - height) // 2
    picture.shadow(lifted, left - 2, top + 1)
    picture.stamp(lifted, left, top)


def _in_perspective(sprite: Sprite, swell: float, right_is_near: bool) -> Sprite:
    """The edge that is lifted is nearer the eye, and so is taller by `swell`."""
    whole = Sprite(sprite.width, 2 * round(sprite.height * (1 + swell) / 2))
    for x in range(sprite.width):
        nearness = (x if right_is_near else sprite.width - 1 - x) / sprite.width
        tall = 2 * round(sprite.height * (1 + swell * nearness) / 2)
        top = (whole.height - tall) // 2
        for y in range(tall):
            whole.pixels[top + y][x] = sprite.pixels[y * sprite.height // tall][x]
    return whole
