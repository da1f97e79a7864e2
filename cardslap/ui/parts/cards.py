"""Cards at any size, from a word in a sentence to one that fills the table."""

from collections.abc import Sequence

from cardslap.engine.cards import RANK_LABELS, SUIT_SYMBOLS, Card
from cardslap.ui.canvas import DASHED, HEAVY, MUTED, ROUND, TEXT, Canvas, Pen, Rect, Span
from cardslap.ui.parts.bigfont import HEIGHT, coarse, draw_art, large

_INKS = {
    suit: Pen(role, "card", bold=True)
    for suit, role in {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs", "": "card-back"}.items()
}
_SUIT_WORDS = {"S": "SPADES", "H": "hearts", "D": "diamonds", "C": "CLUBS", "": ""}
"""For ASCII, with the red ones in small letters."""
EDGE, BACK = Pen("card-edge", "card"), Pen("card-back", "card")
_WIDEST_RANK = 6
"""In pixels: that of the 10."""
SIZES = ((33, 28), (25, 21), (17, 16), (13, 11), (11, 8), (7, 5), (5, 3))


def largest_size(width: int, height: int) -> tuple[int, int]:
    """The largest well-proportioned card that fits."""
    return next(((w, h) for w, h in SIZES if w <= width and h <= height), SIZES[-1])


def _marks(card: Card) -> tuple[str, str]:
    return (RANK_LABELS[card.rank], SUIT_SYMBOLS[card.suit]) if card.rank else ("★", "")


def chip(card: Card | None) -> Span:
    """A card within a line of text; None is one face down."""
    if card is None:
        return "▒▒▒", BACK
    return f" {card.pretty} ", _INKS[card.suit]


def chips(cards: Sequence[Card | None]) -> list[Span]:
    return [span for card in cards for span in ((" ", TEXT), chip(card))][1:]


def draw_card(canvas: Canvas, area: Rect, card: Card | None, *, edge: Pen | None = None) -> None:
    """None is a card face down. An `edge` picks the card out with a heavy frame."""
    canvas.box(area, EDGE, ROUND)
    if edge:
        canvas.box(area, edge, HEAVY)
        canvas.fill(area.inset(1, 1), EDGE)
    face = area.inset(1, 1)
    if card is None:
        canvas.fill(face, BACK, "▒")
        return
    ink, (rank, suit) = _INKS[card.suit], _marks(card)
    scale = _scale(canvas, face.width - 2, face.height - 1)
    index = rank + suit if card.rank or face.width < 5 else "JOKER"
    if scale or face.height > 2:
        canvas.put(face.x, face.y, index, ink)
        canvas.put(face.right - len(index), face.bottom - 1, index, ink)
    if scale:
        _draw_face(canvas, face, card, scale)
    elif canvas.ascii_only and (art := coarse(rank, face.width, face.height - 1)):
        canvas.fill(face, ink)
        if len(art[0]) + 2 * len(index) < face.width:
            canvas.put(face.x, face.y, index, ink)
        upper, lower = face.centered(face.width, min(face.height, len(art) + 2)).split(len(art))
        draw_art(canvas, upper, art, ink)
        canvas.line(face, lower.bottom - 1, [(_SUIT_WORDS[card.suit], ink)])
    else:
        middle = f"{rank} {suit}" if face.height > 3 else suit if face.height > 2 else index
        canvas.line(face, face.y + (face.height - 1) // 2, [(middle, ink)])


def _scale(canvas: Canvas, width: int, rows: int) -> int:
    scale = min(width // _WIDEST_RANK, 2 * rows // HEIGHT, max(1, (rows + 3) // 7))
    return scale - scale % 2 if canvas.ascii_only else scale


def _draw_face(canvas: Canvas, face: Rect, card: Card, scale: int) -> None:
    ink, (rank, suit) = _INKS[card.suit], _marks(card)
    rank_art = large(rank, scale)
    suit_art = large(suit, max(1, scale // 2)) if suit else ()
    if canvas.ascii_only and suit and scale < 4:
        suit_art = (_SUIT_WORDS[card.suit],)
    if not suit or len(rank_art) + len(suit_art) + 1 > face.height:
        draw_art(canvas, face, rank_art, ink)
        return
    gap = int(len(rank_art) + len(suit_art) + 3 <= face.height)
    block = face.centered(face.width, len(rank_art) + gap + len(suit_art))
    # The top row is for the corner's index.
    upper, lower = block._replace(y=max(block.y, face.y + 1)).split(len(rank_art))
    draw_art(canvas, upper, rank_art, ink)
    draw_art(canvas, lower.split(gap)[1], suit_art, ink)


def draw_covered(canvas: Canvas, area: Rect, card: Card | None) -> None:
    """The strip that shows of a card which another covers on its right."""
    across = area.width - 1
    canvas.put(area.x, area.y, "╭" + "─" * across, EDGE)
    for y in range(area.y + 1, area.bottom - 1):
        canvas.put(area.x, y, "│" + " " * across, EDGE)
    canvas.put(area.x, area.bottom - 1, "╰" + "─" * across, EDGE)
    face = Rect(area.x + 1, area.y + 1, across, area.height - 2)
    if card is None:
        canvas.fill(face, BACK, "▒")
        return
    ink, (rank, suit) = _INKS[card.suit], _marks(card)
    scale = min(2, across // (_WIDEST_RANK + 1), (face.height - 3) // 5)
    art = large(rank, scale) if scale > canvas.ascii_only else ()
    if canvas.ascii_only and not art:
        art = coarse(rank, across - 1, face.height - 2)
    if art:
        draw_art(canvas, face.split(1)[1].split(len(art))[0], art, ink)
        canvas.line(face, face.y + len(art) + 1, [(suit, ink)])
    elif face.height == 1:
        canvas.put(face.x, face.y, (rank + suit)[:across], ink)
    else:
        canvas.lines(face, [[(rank, ink)], [(suit, ink)]])


def draw_fan(
    canvas: Canvas, top: Rect, cards: Sequence[Card | None], step: int, *, edge: Pen | None = None
) -> None:
    """The last card lies on `top`, and each earlier one shows `step` columns further left."""
    for back, card in enumerate(reversed(cards[:-1]), 1):
        draw_covered(canvas, Rect(top.x - back * step, top.y, step, top.height), card)
    if cards:
        draw_card(canvas, top, cards[-1], edge=edge)


def draw_gap(canvas: Canvas, area: Rect, words: str = "") -> None:
    """A place with no card in it."""
    canvas.box(area, MUTED, DASHED)
    canvas.line(area.inset(1), area.y + area.height // 2, [(words, MUTED)])
