"""An open hand on the end of an arm, made of thick strokes so that it can point any way at any size."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import atan2, cos, degrees, radians, sin

from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Point, Sprite
from cardslap.ui.inks import BLACK, WHITE, Ink, contrast, dark, dim
from cardslap.ui.words import Span

# The hand points along x, with the middle of its palm at 0. From wrist to fingertip is about 1.
_FINGERS = (
    ((0.10, 0.17), (0.45, 0.37)),
    ((0.14, 0.07), (0.62, 0.15)),
    ((0.14, -0.05), (0.66, -0.08)),
    ((0.10, -0.15), (0.56, -0.32)),
    ((-0.10, -0.15), (0.08, -0.48)),
)
_FINGER, _PALM, _WRIST, _SLEEVE = 0.058, 0.245, 0.14, 0.16
_CUFF = -0.38
_DEGREES_A_STEP = 10
_TYPED_HAND = (",----==  ", "|    ====", "`-.  === ")
_MIRRORED = str.maketrans(",`", ".'")


def draw_arm(picture: Picture, path: Sequence[Point], size: int, ink: Ink) -> None:
    """The arm follows `path` from the shoulder, and the palm lands on its last point."""
    *joints, palm = path
    if picture.look.ascii_only:
        _type_arm(picture, joints[0][0], palm, ink)
        return
    heading = atan2(palm[1] - joints[-1][1], palm[0] - joints[-1][0])
    angle = round(degrees(heading) / _DEGREES_A_STEP) * _DEGREES_A_STEP
    along, across = _turned((_CUFF - _SLEEVE, 0), angle, size)
    sleeve = [*joints, (palm[0] + along, palm[1] + across)]
    # Without colour a dark hand with a light outline shows on both the cards and the felt.
    skin, outline = (ink, dark(ink)) if picture.look.has_color else (BLACK, WHITE)
    for radius, shade in ((size * _SLEEVE + 1, outline), (size * _SLEEVE, dim(skin))):
        for start, end in pairwise(sleeve):
            picture.stroke(start, end, radius, shade)
    picture.stamp(hand_sprite(size, angle, skin, outline), round(palm[0]) - size, round(palm[1]) - size)


def _type_arm(picture: Picture, shoulder: float, palm: Point, ink: Ink) -> None:
    """Whole cells are too coarse for fingers, so in ASCII the arm is typed."""
    x, row, paper = round(palm[0]), round(palm[1] / 2), ink if picture.look.has_color else BLACK
    length = abs(x - round(shoulder))
    for place, hand in enumerate(_TYPED_HAND):
        sleeve = ("=" * length) if place == 1 else ""
        text = sleeve + hand.rstrip()
        if shoulder < x:
            left = x - 3 - len(sleeve)
        else:
            text, left = text[::-1].translate(_MIRRORED), x + 4 - len(hand.rstrip())
        picture.write(left, row - 1 + place, [Span(text, contrast(paper), True, paper)])


@lru_cache(128)
def hand_sprite(size: int, angle: int, ink: Ink, outline: Ink | None = None) -> Sprite:
    """The palm is `size` pixels from its top and left. `angle` is in degrees, clockwise from the right."""
    sprite = Sprite(2 * size + 1, 2 * size + 1)
    # The thumb is lowermost, away from the cards' ranks.
    side = -1 if cos(radians(angle)) >= 0 else 1

    def at(x: float, y: float) -> Point:
        along, across = _turned((x, y * side), angle, size)
        return size + along, size + across

    for extra, shade in ((1, outline or dark(ink)), (0, ink)):
        sprite.stroke(at(_CUFF + 0.08, 0), at(0, 0), size * _WRIST + extra, shade)
        sprite.disc(at(0, 0), size * _PALM + extra, shade)
        for root, tip in _FINGERS:
            sprite.stroke(at(*root), at(*tip), max(0.6 if size < 15 else 0.85, size * _FINGER) + extra, shade)
    sprite.stroke(at(_CUFF, -0.13), at(_CUFF, 0.13), max(0.75, size * 0.045), WHITE)
    return sprite


def _turned(point: Point, angle: int, size: int) -> Point:
    x, y, turn = *point, radians(angle)
    return size * (x * cos(turn) - y * sin(turn)), size * (x * sin(turn) + y * cos(turn))
