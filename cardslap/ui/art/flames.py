"""Fire, for cards that burn."""

from math import sin

from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import CRIMSON, GOLD, ORANGE


def draw_flames(sprite: Sprite, x: int, bottom: int, width: int, height: int, flicker: int) -> None:
    """Tongues of flame that stand on `bottom`. Each value of `flicker` gives them another shape."""
    waves = 9 / max(6, height)
    for column in range(width):
        taper = min(1, 2.5 * (min(column, width - 1 - column) + 1) / max(1, width / 2))
        tongue = 1 - abs(sin(column * waves / 1.6 + flicker * 1.3))
        tall = height * taper * (0.4 + 0.45 * tongue + 0.15 * sin(column * waves / 2.3 - flicker))
        for share, ink in ((1, CRIMSON), (0.75, ORANGE), (0.42, GOLD)):
            sprite.fill(x + column, bottom - round(tall * share), 1, round(tall * share), ink)
