"""The colours that art is drawn in. An ink is a role and a shade, which a `Look` turns into a colour."""

from enum import IntEnum

Ink = int
"""An ink fits in a byte, so a row of pixels is a `bytearray`."""


class Shade(IntEnum):
    PLAIN = 0
    DIM = 1
    DARK = 2
    LIGHT = 3
    WASH = 4
    CONTRAST = 5


ROLES: list[str] = []
SHADES = len(Shade)


def _role(name: str) -> Ink:
    ROLES.append(name)
    return (len(ROLES) - 1) * SHADES


CLEAR = _role("clear")
"""Nothing is drawn here, so the widget's own background shows."""
FELT, ROOM, RAIL, PANEL = map(_role, ("felt", "room", "rail", "panel"))
TEXT, MUTED, ACCENT, GOOD, BAD = map(_role, ("text", "muted", "accent", "good", "bad"))
CARD, CARD_EDGE, CARD_BACK = map(_role, ("card", "card-edge", "card-back"))
_SUITS = dict(zip("SHDC", map(_role, ("spades", "hearts", "diamonds", "clubs")), strict=True))
_SEATS = [_role(f"seat{seat}") for seat in range(10)]

# Portraits, animals and flames have these paints in every theme.
SKIN, BROWN, GOLD, ORANGE, CRIMSON, PINK = map(_role, ("skin", "brown", "gold", "orange", "crimson", "pink"))
ROYAL, SKY, LEAF, SILVER, BLACK, WHITE = map(_role, ("royal", "sky", "leaf", "silver", "black", "white"))


def seat_ink(seat: int) -> Ink:
    return _SEATS[seat % len(_SEATS)]


def suit_ink(suit: str) -> Ink:
    """A Joker has no suit, and takes the colour of a card's back."""
    return _SUITS.get(suit, CARD_BACK)


def shaded(ink: Ink, shade: Shade) -> Ink:
    return ink - ink % SHADES + shade


def dim(ink: Ink) -> Ink:
    return shaded(ink, Shade.DIM)


def dark(ink: Ink) -> Ink:
    return shaded(ink, Shade.DARK)


def light(ink: Ink) -> Ink:
    return shaded(ink, Shade.LIGHT)


def wash(ink: Ink) -> Ink:
    """The felt, tinted with this ink."""
    return shaded(ink, Shade.WASH)


def contrast(ink: Ink) -> Ink:
    """The ink for words that are written on this one."""
    return shaded(ink, Shade.CONTRAST)


_LETTERS = {
    "s": SKIN, "h": BROWN, "g": GOLD, "o": ORANGE, "r": CRIMSON, "p": PINK,
    "b": ROYAL, "y": SKY, "l": LEAF, "v": SILVER, "k": BLACK, "w": WHITE,
}  # fmt: skip
PAINTS = {".": CLEAR, **_LETTERS, **{letter.upper(): dim(ink) for letter, ink in _LETTERS.items()}}
"""The letters of a pixel map. A capital is the dimmer shade."""
