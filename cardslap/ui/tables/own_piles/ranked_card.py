"""A card of middling size on a terminal without half blocks, where a rank and a suit cannot both be large."""

from cardslap.engine.cards import RANK_LABELS, Card
from cardslap.ui.art.cards import LEAST_LETTERED, blank_card, draw_card
from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.picture_cards import PictureCard
from cardslap.ui.inks import CLEAR, Ink, suit_ink
from cardslap.ui.words import Span

ROOM_FOR_BOTH = 32


def draw_ranked_card(
    picture: Picture, x: int, y: int, size: tuple[int, int], card: Card, edge: Ink = CLEAR
) -> None:
    """Like `draw_card`, but the rank stays large, and the suit gives way."""
    width, height = size
    if isinstance(card, PictureCard) or not (
        picture.look.ascii_only and LEAST_LETTERED <= height < ROOM_FOR_BOTH
    ):
        draw_card(picture, x, y, size, card, edge=edge)
        return
    ink = suit_ink(card.suit)
    picture.stamp(blank_card(width, height, picture.look, edge=edge), x, y)
    if rank := lettering(RANK_LABELS[card.rank] if card.rank else "★", ink, width - 3, height - 6, True):
        picture.stamp(rank, x + 2, y + 2)
    picture.write(x + 2, (y + height) // 2 - 1 - (height > 16), [Span(card.pretty, ink)])
