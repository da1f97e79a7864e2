"""A three-masted ship at any size. Each hit takes a mast, holes the hull and starts a fire."""

from functools import lru_cache
from math import pi, sin

from cardslap.ui.art.flames import draw_flames
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import (
    BLACK,
    BROWN,
    CLEAR,
    CRIMSON,
    GOLD,
    ORANGE,
    SILVER,
    WHITE,
    Ink,
    dark,
    dim,
    light,
)

MASTS = ((0.72, 0.86), (0.2, 0.8), (0.46, 1))
"""Each mast's place from the stern and its height, in the order in which they are lost."""
_SMALL = """
    ......3cc......
    ..2..333..1....
    .252.363.141...
    .555.666.444...
    h.8...9...7...h
    hhhhhhhhhhhhhh.
    .ckckckckckcc..
    ..HHHHHHHHHH...
"""
"""The digits are each mast's topsail, mainsail and foot."""
_BAREST_ROWS = (2, 4, 5, 7)
LEAST_DRAWN = 12
"""A ship with fewer pixels from masthead to keel comes from the pixel map."""
_CASTAWAY = """
    .......hwww.
    .......hww..
    ..ccc..h....
    ..sks..h....
    ..sss.sh....
    .ccccc.h....
    hhhhhhhhhh..
    .HhHhHhHh...
"""


@lru_cache(64)
def ship_sprite(width: int, height: int, ink: Ink, hits: int, *, furled: bool) -> Sprite:
    """It sails to the right. A becalmed ship has its sails `furled`."""
    if height >= LEAST_DRAWN:
        return _large_ship(width, height, ink, hits, furled=furled)
    ship = _small_ship(ink, hits, furled=furled)
    ship = ship if height > 5 else Sprite.of([ship.pixels[y] for y in _BAREST_ROWS])
    return ship.stretched(width, height)


def _large_ship(width: int, height: int, ink: Ink, hits: int, *, furled: bool) -> Sprite:
    ship = Sprite(width, height)
    deck = height - max(3, round(height * 0.27))
    for lost, (place, tall) in enumerate(MASTS):
        x = round(place * (width - 1))
        if lost >= hits:
            _draw_mast(ship, x, round(deck * (1 - tall)), deck, ink, furled=furled)
        else:
            fire = max(3, round(width * 0.2)) | 1
            draw_flames(ship, x - fire // 2, deck, fire, round(deck * 0.75), lost + 1)
            ship.stroke((x, deck), (x - deck / 8, deck * 0.7), 0.5 + width // 60, dark(BROWN))
    _draw_hull(ship, deck, ink)
    for place, _ in MASTS[:hits] if height >= 14 else ():
        hole = (place * width + 1, (deck + height) / 2)
        ship.disc(hole, height / 11, ORANGE)
        ship.disc((hole[0], hole[1] + 0.5), height / 11 - 0.6, BLACK)
    return ship


def _small_ship(ink: Ink, hits: int, *, furled: bool) -> Sprite:
    inks = {"c": ink}
    for mast, digits in enumerate(("147", "258", "369")):
        whole = (CLEAR if furled else WHITE, WHITE, light(BROWN))
        inks |= zip(digits, (CLEAR, ORANGE, CRIMSON) if mast < hits else whole, strict=True)
    return Sprite.parse(_SMALL, inks)


def _draw_mast(ship: Sprite, x: int, top: int, deck: int, ink: Ink, *, furled: bool) -> None:
    flag, half = ship.height // 12, max(1, int(ship.width * 0.125 - 0.8))
    ship.fill(x, top, 1, deck - top, light(BROWN))
    ship.fill(x + 1, top, 2 * flag, flag, ink)
    start, end = top + flag + (flag > 1), deck - 1 - ship.height // 20
    tiers = 1 + (end - start >= 7) + (end - start >= 22)
    for tier in range(tiers):
        upper, lower = (start + (end + 1 - start) * step // tiers for step in (tier, tier + 1))
        reach, rows = max(1, round(half * (1 - 0.22 * (tiers - 1 - tier)))), lower - upper - 1
        for row in range(1 + flag // 2 if furled else rows):
            left = x - reach + round(sin(pi * (row + 0.5) / rows) * (half // 3) * (not furled))
            is_striped = tier == tiers - 1 and rows > 2 and 0.35 <= (row + 0.5) / rows <= 0.65
            ship.fill(left, upper + row, 2 * reach + 1, 1, ink if is_striped else WHITE)
            ship.fill(left, upper + row, reach // 2, 1, dim(ink) if is_striped else SILVER)


def _draw_hull(ship: Sprite, deck: int, ink: Ink) -> None:
    width, depth = ship.width, ship.height - deck
    band = max(1, depth // 3)
    ship.stroke((width * 0.86, deck), (width - 1, deck - depth * 0.45), 0.5, light(BROWN))
    castle = max(1, depth // 2)
    ship.fill(0, deck - castle, round(width * 0.15), castle, BROWN)
    for x in range(1, round(width * 0.15) - 1, 3) if castle > 2 else ():
        ship.fill(x, deck - castle + 2, 2, castle // 3, GOLD)
    for row in range(depth):
        down = row / depth
        left, right = round(width * 0.14 * down**2), round(width * (0.92 - 0.2 * down**1.4))
        is_band = 0 <= row - max(1, depth // 5) < band
        plank = dim(BROWN) if row > band and row % 2 else BROWN
        ship.fill(left, deck + row, right - left, 1, ink if is_band else plank)
    port = max(1, band - 2)
    for x in range(round(width * 0.14), round(width * 0.78), 2 * port + 1):
        ship.fill(x, deck + max(1, depth // 5) + (band > 2), port, port, BLACK)


@lru_cache(32)
def castaway_sprite(width: int, height: int, ink: Ink) -> Sprite:
    """All that is left of a sunk ship is its captain, on a raft, with a white flag."""
    raft = Sprite.parse(_CASTAWAY, {"c": ink})
    scale = max(1, min(width // 20, height // 14))
    return raft.resized(raft.width * scale, raft.height * scale)
