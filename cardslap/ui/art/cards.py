"""A card's face and back, at any size. Its rank is always in the top left corner."""

from collections.abc import Sequence
from functools import lru_cache

from textual.geometry import Region

from cardslap.engine.cards import ACE, JACK, RANK_LABELS, SUIT_SYMBOLS, Card
from cardslap.ui.art import courts
from cardslap.ui.art.fonts import TEN
from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.picture_cards import PictureCard, emblem
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.art.suits import suit_sprite
from cardslap.ui.inks import CARD, CARD_BACK, CARD_EDGE, CLEAR, MUTED, Ink, dark, dim, suit_ink
from cardslap.ui.look import Look
from cardslap.ui.words import Span

PROPORTION = 0.76
"""A card's width over its height."""
LEAST_LETTERED = 16
"""A card with fewer pixels from top to bottom has its rank and suit as text."""
LEAST_LETTERED_STRIP = 7
"""A covered card that shows fewer columns has them as text too."""
_INDEX_SHARE = 0.4
_LEAST_JESTER = 20
_SUIT_WORDS = {"S": "SPADES", "H": "hearts", "D": "diamonds", "C": "CLUBS", "": "JOKER"}
_GAP = dark(MUTED)


def card_size(width: int, height: int) -> tuple[int, int]:
    """The largest card that fits so many pixels. It is a whole number of rows high."""
    height = max(4, min(height, int((width + 0.5) / PROPORTION)) // 2 * 2)
    return max(4, round(height * PROPORTION)), height


def draw_card(
    picture: Picture,
    x: int,
    y: int,
    size: tuple[int, int],
    card: Card | None,
    *,
    shown: int = 0,
    edge: Ink = CLEAR,
    back: Ink = CARD_BACK,
) -> None:
    """None is a card face down. A covered card has only `shown` columns on view. An `edge` marks it."""
    width, height = size
    if isinstance(card, PictureCard):
        _draw_picture_card(picture, Region(x, y, width, height), card, min(shown or width, width), edge)
        return
    if card is None:
        sprite, lettered = back_sprite(width, height, back, picture.look), True
    else:
        sprite, lettered = _face(card, width, height, shown, edge, picture.look)
    picture.shadow(sprite, x - 1, y + (height >= LEAST_LETTERED and not picture.look.ascii_only))
    picture.stamp(sprite, x, y)
    if card and not lettered:
        _write_index(picture, x, y, min(shown or width, width), height, card)
    elif card and (picture.look.ascii_only or not (card.rank or shown or width >= _LEAST_JESTER)):
        # Whole cells leave no room for a suit under the rank, and a small Joker has no portrait.
        label = _SUIT_WORDS[card.suit] if min(shown or width, width) > 9 else card.pretty
        picture.write(x + 1, (y + height) // 2 - 2, [Span(label, suit_ink(card.suit))])


def _draw_picture_card(picture: Picture, place: Region, card: PictureCard, shown: int, edge: Ink) -> None:
    """The whole picture is in the columns that show."""
    (x, y, width, height), look = place, picture.look
    face = blank_card(width, height, look, edge=edge)
    margin = 1 + shown // 18
    art = emblem(card, shown - 2 * margin, height - (4 if look.ascii_only else 2 * margin), look)
    if art:
        top = (height - art.height) // 2
        face.stamp(art, (shown - art.width) // 2, top - top % (1 + look.ascii_only))
    picture.shadow(face, x - 1, y + (height >= LEAST_LETTERED and not look.ascii_only))
    picture.stamp(face, x, y)
    if not art:
        picture.write(x + (shown - 1) // 2, (y + height // 2) // 2, [Span(card.mark, suit_ink("S"))])


def draw_fan(
    picture: Picture,
    x: int,
    y: int,
    size: tuple[int, int],
    cards: Sequence[Card | None],
    step: int,
    *,
    edge: Ink = CLEAR,
) -> None:
    """The last card lies at `x`, and each earlier one shows `step` columns further left."""
    for place, card in enumerate(cards):
        back = len(cards) - 1 - place
        draw_card(picture, x - back * step, y, size, card, shown=step if back else 0, edge=edge)


def draw_gap(picture: Picture, x: int, y: int, size: tuple[int, int], ink: Ink = _GAP) -> None:
    """A place with no card in it."""
    width, height = size
    ink, tall = ink if picture.look.has_shades else MUTED, 1 + picture.look.ascii_only
    dash = 2 if width > 12 else max(width, height)
    for across in range(1, width - 1, 2 * dash):
        for down in (0, height - tall):
            picture.fill(x + across, y + down, min(dash, width - 1 - across), tall, ink)
    for down in range(tall, height - tall, 2 * dash):
        for across in (0, width - 1):
            picture.fill(x + across, y + down, 1, min(dash, height - tall - down), ink)


def blank_card(width: int, height: int, look: Look, paper: Ink = CARD, edge: Ink = CLEAR) -> Sprite:
    sprite = Sprite(width, height)
    radius = 0 if look.ascii_only else (height + 18) // 28
    edge = edge or (CARD_EDGE if look.pale_felt and height >= LEAST_LETTERED else CLEAR)
    sprite.rounded(0, 0, width, height, edge or paper, radius)
    if edge:
        thick = 1 + (height > 40 and edge != CARD_EDGE)
        down = 2 if look.ascii_only else thick
        sprite.rounded(thick, down, width - 2 * thick, height - 2 * down, paper, max(0, radius - 1))
    return sprite


@lru_cache(128)
def back_sprite(width: int, height: int, ink: Ink, look: Look) -> Sprite:
    sprite = blank_card(width, height, look)
    margin, stripe = 1 + height // 30, 2 + height // 30
    down = 2 if look.ascii_only else margin
    stripes = bytes([ink] * stripe + [dim(ink) if look.has_shades else dark(ink)] * stripe) * width
    inside = max(0, width - 2 * margin)
    for y in range(down, height - down):
        start = (y // 2 if look.ascii_only else y) % (2 * stripe)
        sprite.pixels[y][margin : margin + inside] = stripes[start : start + inside]
    return sprite


@lru_cache(256)
def _face(card: Card, width: int, height: int, shown: int, edge: Ink, look: Look) -> tuple[Sprite, bool]:
    """Also says whether the rank and suit are on it."""
    paper = dim(CARD) if shown and look.has_shades else CARD
    face = blank_card(width, height, look, paper, edge)
    visible = min(shown or width, width)
    margin = 1 + (visible >= 10) + height // 44
    # Without colour the next card's shadow is as black as the rank, so they part where they can.
    gap = 1 + (visible > 11 or (shown > LEAST_LETTERED_STRIP and not look.has_color))
    room = min(max(7, round(width * _INDEX_SHARE)), visible - margin - gap)
    top = 2 if look.ascii_only else 1 + (height >= 20) + height // 44
    tallest = min(height - 6, max(14, height // 2)) if look.ascii_only else max(7, height * 2 // 5)
    # The widest rank sets the size, so that every card's is the same.
    model = lettering(TEN, CARD, room, tallest, look.ascii_only) if height >= LEAST_LETTERED else None
    if not model:
        pip = suit_sprite(card.suit, width - 4, height - 7, look) if card.suit and not shown else None
        if pip:
            face.stamp(
                pip, (width - pip.width + 1) // 2, (height - pip.height - 1) // 2 * 2 - (not look.ascii_only)
            )
        return face, False
    label = {0: "★", 10: TEN}.get(card.rank) or RANK_LABELS[card.rank]
    widest = model.width if card.rank else room + 2
    rank = lettering(label, suit_ink(card.suit), widest, model.height, look.ascii_only) or model
    below = top + model.height + 1 + height // 26
    column = max(model.width, min(room, 7))
    is_illustrated = not shown and _illustrate(face, card, margin + column + 1, top, look)
    if card.suit and not shown and not is_illustrated:
        # A second suit beside this one would look like the pips of a 2.
        left = margin + column + 1 if look.ascii_only else margin
        _draw_lone_pip(face, card, Region(left, below, width - left - margin, height - below - top), look)
    elif card.suit and not look.ascii_only:
        suit = suit_sprite(card.suit, column, height - below - 1, look)
        if not suit:
            return blank_card(width, height, look, paper, edge), False
        face.stamp(suit, margin + (column - suit.width) // 2, below)
    face.stamp(rank, margin + max(0, column - rank.width) // 2, top)
    return face, True


def _illustrate(face: Sprite, card: Card, left: int, top: int, look: Look) -> bool:
    """A portrait or pips, to the right of the rank and suit. Returns whether there was room for any."""
    margin = 1 + face.height // 36
    width, height = face.width - left - margin, face.height - top - margin
    is_court = card.rank >= JACK or not card.rank
    least = 2 * courts.SMALLEST[0] - 4 if look.ascii_only else courts.SMALLEST[0] - 3
    if is_court and width >= least:
        figure = courts.portrait(card, max(courts.SMALLEST[0], width + 1), height)
        face.stamp(figure, face.width - 1 - figure.width, face.height - margin - figure.height)
        return True
    return bool(card.suit) and _draw_pips(face, card, Region(left, top, width, height), look)


def _draw_pips(face: Sprite, card: Card, room: Region, look: Look) -> bool:
    left, top, width, height = room
    rows = (card.rank + 1) // 2
    has_pips = ACE < card.rank < JACK and height >= 19
    pip = suit_sprite(card.suit, (width - 2) // 2, (height - 4) // 5, look) if has_pips else None
    if not pip:
        return False
    pitch = min(pip.height * 2, (height - pip.height - 1) // max(1, rows - 1))
    start = top + (height - pitch * (rows - 1) - pip.height) // 2
    gap = min(3, width - 2 * pip.width)
    for row in range(rows):
        across = 1 if card.rank % 2 and row == rows // 2 else 2
        x = left + (width - across * (pip.width + gap) + gap + 1) // 2
        for column in range(across):
            y = start + row * pitch
            face.stamp(pip, x + column * (pip.width + gap), y - y % (1 + look.ascii_only))
    return True


def _draw_lone_pip(face: Sprite, card: Card, room: Region, look: Look) -> None:
    if look.ascii_only:
        room = Region(room.x, face.height // 2 - 3, room.width + 1, face.height // 2)
    if pip := suit_sprite(card.suit, room.width, room.height, look):
        y = room.bottom - pip.height
        face.stamp(pip, room.right - pip.width, y - y % (1 + look.ascii_only))


def _write_index(picture: Picture, x: int, y: int, width: int, height: int, card: Card) -> None:
    joker = ["★ JOKER" if width > len("★ JOKER") else "★"]
    marks = [RANK_LABELS[card.rank], SUIT_SYMBOLS[card.suit]] if card.rank else joker
    first, rows = (y + 1) // 2, height // 2
    if width > len("".join(marks)) or rows < 2:
        marks = ["".join(marks)]
    left = x + (width > len(marks[0]) + 1)
    first += rows > len(marks) + 1 and not 4 < rows < 7
    for row, mark in enumerate(marks, first):
        picture.write(left, row, [Span(mark, suit_ink(card.suit), bold=picture.look.has_shades)])
