"""Cards that are too small for a pixel suit, but still have round corners and a pixel rank."""

from collections.abc import Sequence

from cardslap.engine.cards import RANK_LABELS, SUIT_SYMBOLS, Card
from cardslap.ui.art.cards import PROPORTION, back_sprite
from cardslap.ui.art.fonts import TEN
from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import CARD, CARD_BACK, dim, suit_ink
from cardslap.ui.words import Span

LEAST_HEIGHT = 8
_RANK_SIZES = ((8, 7), (5, 7), (5, 5))
_Placed = tuple[Card | None, Sprite | None, int, int]
"""A card, its rank, its left edge and its width."""


def draw_small_piles(
    picture: Picture, piles: Sequence[Sequence[Card | None]], height: int, *, right: bool = False
) -> bool:
    """Returns whether they fit. `height` is in pixels, and each pile is fanned out."""
    usual = min(8, round(height * PROPORTION))
    tries = [(size, usual) for size in _RANK_SIZES if size[1] + 3 <= height]
    tries += [(_RANK_SIZES[-1], narrow) for narrow in (7, 6, 5) if narrow < usual]
    for size, width in tries:
        placed = _place(piles, size, width, parted=not picture.look.has_color)
        spare = picture.width - max((x + wide for _, _, x, wide in placed), default=0)
        if spare >= 0:
            top = (picture.height - height) // 4 * 2
            for place, (card, rank, x, wide) in enumerate(placed):
                covered = any(later < x + wide for _, _, later, _ in placed[place + 1 :])
                left = x + (spare if right else spare // 2)
                _draw(picture, (card, rank, left, wide), top, height, covered=covered)
            return True
    return False


def _place(
    piles: Sequence[Sequence[Card | None]], size: tuple[int, int], width: int, *, parted: bool
) -> list[_Placed]:
    """A covered card shows just its rank, so a narrow letter leaves more room for the rest.

    Cards are `parted` where the next one's shadow would join the rank.
    """
    placed: list[_Placed] = []
    x = 0
    for pile in piles:
        for card in pile:
            rank = _rank(card, size) if card else None
            shown = rank.width + 2 if rank else 4
            placed.append((card, rank, x, max(width, shown)))
            x += shown + (size[1] > 5 or parted)
        x = placed[-1][2] + placed[-1][3] + 2 if placed else 0
    return placed


def _rank(card: Card, size: tuple[int, int]) -> Sprite | None:
    label = {0: "★", 10: TEN}.get(card.rank) or RANK_LABELS[card.rank]
    return lettering(label, suit_ink(card.suit), *size)


def _draw(picture: Picture, placed: _Placed, y: int, height: int, *, covered: bool) -> None:
    (card, rank, x, width), look = placed, picture.look
    face = Sprite(width, height)
    face.rounded(0, 0, width, height, dim(CARD) if covered and look.has_shades else CARD)
    if not card:
        face.stamp(
            Sprite.of([row[1:-1] for row in back_sprite(width, height, CARD_BACK, look).pixels[1:-1]]), 1, 1
        )
    picture.shadow(face, x - 1, y)
    picture.stamp(face, x, y)
    if card and rank:
        left = x + (1 if covered else max(1, (width - rank.width) // 2))
        top = y + 1 + (height - rank.height > 6)
        picture.stamp(rank, left, top)
        suit = Span(SUIT_SYMBOLS.get(card.suit, ""), suit_ink(card.suit), look.has_shades)
        picture.write(left + (rank.width - 1) // 2, (top + rank.height + 1) // 2, [suit])
