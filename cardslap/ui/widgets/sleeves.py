"""Without colour or half blocks, hands on a card would be a blot, so each is a row of text with a name."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import FELT, seat_ink
from cardslap.ui.keyboards import sides
from cardslap.ui.look import Look
from cardslap.ui.widgets.pile import PileLayout
from cardslap.ui.words import badge, shorten, strong

BELOW_RANKS = 0.56
"""Sleeves keep below this share of a card, from its top, so the ranks can be read."""


class Sleeve(NamedTuple):
    seat: int
    label: str
    hand: str = ""
    """What stands at its end, if not an arrow."""


def has_sleeves(look: Look) -> bool:
    return look.ascii_only or not look.has_color


def draw_sleeves(picture: Picture, layout: PileLayout, seats: int, sleeves: Sequence[Sleeve]) -> None:
    """The first is lowest. In a crowd each side builds a stack of its own."""
    half, floor = picture.width // 2, layout.caption.y
    room = floor - (layout.y + round(layout.size[1] * BELOW_RANKS)) // 2
    lefts = [sleeve.seat in sides(seats)[0] for sleeve in sleeves]
    levels = [place if seats <= room else lefts[:place].count(is_left) for place, is_left in enumerate(lefts)]
    rows = max(levels, default=-1) + 1
    # A row of felt, where there is one to spare, parts the sleeves from the card.
    rows += 0 < rows < room
    picture.stamp(Sprite(picture.width, 2 * rows, FELT), 0, 2 * (floor - rows))
    for (seat, label, end), is_left, level in zip(sleeves, lefts, levels, strict=True):
        row, ink = Region(0 if is_left else half, floor - 1 - level, half, 1), seat_ink(seat)
        arm = badge(shorten(label, half - 9).center(half - 9), ink)
        hand = strong((end or ("▶▶" if is_left else "◀◀")).center(6), ink)
        picture.line(row, row.y, (arm, hand) if is_left else (hand, arm), "right" if is_left else "left")
