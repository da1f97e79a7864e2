"""Cards in the air at the end of a game: thrown up for a winner, and raining on a loser."""

from functools import lru_cache
from math import cos, sqrt

from cardslap.engine.cards import ACE, JACK, KING, QUEEN, SUITS, Card
from cardslap.ui.art.cards import LEAST_LETTERED, back_sprite, blank_card, card_size, draw_card
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.art.suits import suit_sprite
from cardslap.ui.inks import CARD, CARD_BACK, CLEAR, Ink, dark, suit_ink
from cardslap.ui.look import Look
from cardslap.ui.words import Span

CARDS = 26
FLIGHT = 0.5
"""Each card is in the air for this share of the show."""
_RANKS = (ACE, KING, QUEEN, JACK, 7)
_TURNS = 3
"""A card that spins is drawn at this many widths."""


def scatter(place: int, axis: int) -> float:
    """From 0 to 1, evenly spread with no pattern that shows, and the same every time."""
    return (place + 1) * sqrt((2, 3, 5, 7)[axis]) % 1


def draw_flight(picture: Picture, done: float, back: Ink, *, rain: bool) -> None:
    """`done` goes from 0 to 1."""
    _, height = flying_size(picture.height // 9 * 2, picture.look)
    for place in range(CARDS):
        # The first cards are already on their way in the first frame.
        flown = (done - place / CARDS * (1.1 - FLIGHT) + 0.1) / FLIGHT
        if flown > 0 and (flown < 1 or rain):
            across, up = (_fall if rain else _leap)(place, min(1, flown))
            spin = cos(max(0, 1 - flown) * (3 + 14 * scatter(place, 3)))
            top = round(across * picture.width), round((1 - up) * picture.height)
            draw_loose_card(picture, place, top, height, back, spin)


def _leap(place: int, flown: float) -> tuple[float, float]:
    """From the two bottom corners, in an arc."""
    across = flown * (0.15 + 0.85 * scatter(place, 0))
    return (across if place % 2 else 1 - across), 4 * flown * (1 - flown) * (0.6 + 0.5 * scatter(place, 1))


def _fall(place: int, flown: float) -> tuple[float, float]:
    """From above, onto a heap that is highest in the middle."""
    across = scatter(place, 0)
    rest = 0.14 + place / CARDS * 0.3 * (1 - abs(2 * across - 1))
    return across, 1.3 - (1.3 - rest) * flown**1.5


def flying_size(height: int, look: Look) -> tuple[int, int]:
    """Where a suit could not be drawn so small, a card is smaller still, and has its name as text."""
    if look.ascii_only or not look.has_color:
        height = max(6, min(12, height // 4 * 2))
        return height, height
    return card_size(max(10, height), max(10, height))


def draw_loose_card(
    picture: Picture, place: int, top: tuple[int, int], height: int, back: Ink, facing: float = 1
) -> None:
    """`top` is the middle of its top edge. As `facing` goes from 1 to -1, the card turns over."""
    look, turn = picture.look, round(facing * _TURNS) * (-1 if place % 3 == 2 else 1)
    card = Card(_RANKS[place % len(_RANKS)], SUITS[place % len(SUITS)])
    is_plain = look.ascii_only or not look.has_color
    if is_plain:
        sprite = Sprite(max(1, height * abs(turn) // _TURNS), height, CARD)
    else:
        sprite = _card_sprite(card if turn > 0 else None, height, abs(turn), back, look)
    x, y = top[0] - sprite.width // 2, top[1] - top[1] % 2 * is_plain
    picture.shadow(sprite, x - 1, y + (not is_plain))
    picture.stamp(sprite, x, y)
    if is_plain and sprite.width > 3:
        label = Span(card.pretty, suit_ink(card.suit)) if turn > 0 else Span("▒▒", CARD_BACK)
        picture.write(x + sprite.width // 2 - 1, (y + height // 2) // 2, [label])


@lru_cache(256)
def _card_sprite(card: Card | None, height: int, turn: int, back: Ink, look: Look) -> Sprite:
    width, height = card_size(height, height)
    if turn < _TURNS:
        flat = _card_sprite(card, height, _TURNS, back, look)
        return flat.stretched(max(2, width * turn // _TURNS), height)
    if not card:
        return back_sprite(width, height, back, look)
    face = Picture(width, height // 2, look)
    if height >= LEAST_LETTERED:
        draw_card(face, 0, 0, (width, height), card)
    if height < LEAST_LETTERED or any(face.letters):
        face.stamp(blank_card(width, height, look), 0, 0)
        if suit := suit_sprite(card.suit, width - 2, height, look):
            face.stamp(suit, (width - suit.width) // 2, (height - suit.height) // 2)
    # The card's shadow has fallen on its cut corners.
    return Sprite.of(face.pixels).recoloured({dark(CLEAR): CLEAR})
