"""An open hand on the end of an arm, made of thick strokes so that it can point any way at any size."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import atan2, cos, degrees, radians, sin

from cardslap.ui.art.inks import WHITE, Ink, dark, dim
from cardslap.ui.art.sprite import Point, Sprite

# The hand points along x, with the middle of its palm at 0. From wrist to fingertip is about 1.
_FINGERS = (
    ((0.10, 0.17), (0.42, 0.37)),
    ((0.14, 0.07), (0.59, 0.16)),
    ((0.14, -0.05), (0.64, -0.07)),
    ((0.10, -0.15), (0.56, -0.30)),
    ((-0.10, -0.15), (0.10, -0.48)),
)
_FINGER, _PALM, _WRIST, _SLEEVE = 0.062, 0.245, 0.15, 0.17
_CUFF = -0.40
_DEGREES_A_STEP = 10


def draw_arm(sprite: Sprite, path: Sequence[Point], size: int, ink: Ink) -> None:
    """The arm follows `path` from the shoulder, and the palm lands on its last point."""
    *joints, palm = path
    heading = atan2(palm[1] - joints[-1][1], palm[0] - joints[-1][0])
    angle = round(degrees(heading) / _DEGREES_A_STEP) * _DEGREES_A_STEP
    along, across = _turned((_CUFF - _SLEEVE, 0), angle, size)
    sleeve = [*joints, (palm[0] + along, palm[1] + across)]
    for radius, shade in ((size * _SLEEVE + 1, dark(ink)), (size * _SLEEVE, dim(ink))):
        for start, end in pairwise(sleeve):
            sprite.stroke(start, end, radius, shade)
    sprite.stamp(hand_sprite(size, angle, ink), round(palm[0]) - size, round(palm[1]) - size)


@lru_cache(128)
def hand_sprite(size: int, angle: int, ink: Ink) -> Sprite:
    """The palm is `size` pixels from its top and its left. `angle` is in degrees, clockwise from the right."""
    sprite = Sprite(2 * size + 1, 2 * size + 1)
    # The thumb is uppermost, whichever way the hand points.
    side = 1 if cos(radians(angle)) >= 0 else -1

    def at(x: float, y: float) -> Point:
        along, across = _turned((x, y * side), angle, size)
        return size + along, size + across

    for extra, shade in ((1, dark(ink)), (0, ink)):
        sprite.stroke(at(_CUFF + 0.08, 0), at(0, 0), size * _WRIST + extra, shade)
        sprite.disc(at(0, 0), size * _PALM + extra, shade)
        for root, tip in _FINGERS:
            sprite.stroke(at(*root), at(*tip), max(0.75, size * _FINGER) + extra, shade)
    sprite.stroke(at(_CUFF, -0.14), at(_CUFF, 0.14), max(1, size * 0.06), WHITE)
    return sprite


def _turned(point: Point, angle: int, size: int) -> Point:
    x, y, turn = *point, radians(angle)
    return size * (x * cos(turn) - y * sin(turn)), size * (x * sin(turn) + y * cos(turn))
