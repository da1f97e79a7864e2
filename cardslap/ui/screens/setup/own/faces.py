"""The cards of a combination, drawn as what each must be."""

from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Region

from cardslap.engine.cards import SUIT_SYMBOLS, SUITS
from cardslap.kit.combinations.notation import MOST_TERMS
from cardslap.kit.combinations.terms import A_JOKER, ANYTHING, Term
from cardslap.ui.art.cards import LEAST_LETTERED, blank_card, card_size, draw_card, draw_gap
from cardslap.ui.art.fonts import TEN
from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.suits import suit_sprite
from cardslap.ui.inks import ACCENT, CARD, MUTED, TEXT, Ink, contrast, suit_ink
from cardslap.ui.words import Span, quiet, strong

TALLEST_CARD = 30
_SIGNS = {"number": "2-10", "letter": "JQKA", "any": "ANY", "10": TEN}


class Place(NamedTuple):
    """What a click on one of the cards means."""

    number: int


@dataclass(frozen=True)
class TermRow:
    terms: tuple[Term, ...]
    from_bottom: bool
    place: int
    has_focus: bool

    def draw(self, picture: Picture) -> None:
        places = min(MOST_TERMS, len(self.terms) + 1)
        gap = 3 * (self.from_bottom and places > 1)
        room = (picture.width - 1 - gap) // max(places, 4)
        margin = 2 * (picture.rows > 9)
        width, height = card_size(room - 1, min(TALLEST_CARD, 2 * (picture.rows - 1 - margin)))
        pitch = min(room, max(8, width + 1 + width // 6))
        block = centred(picture.area, pitch * places + gap, height // 2 + 1)
        for place in range(places):
            area = Region(block.x + place * pitch + gap * (place > 0), block.y, pitch, block.height)
            self._draw_place(picture, area, place, (width, height))
            picture.spot(area, Place(place))
        if gap:
            picture.write(block.x + pitch, block.y + height // 4, [strong("...")])

    def _draw_place(self, picture: Picture, area: Region, place: int, size: tuple[int, int]) -> None:
        card = Region(area.x + (area.width - size[0]) // 2, area.y, size[0], size[1] // 2)
        is_chosen, is_new = place == self.place, place == len(self.terms)
        if is_new:
            draw_gap(picture, card.x, 2 * card.y, size, ACCENT if is_chosen else MUTED)
            picture.paragraph(card, [strong("+", ACCENT if is_chosen else MUTED)])
        else:
            _draw_term(picture, card, self.terms[place])
        is_top = place == len(self.terms) - 1
        label = "bottom" if self.from_bottom and not place else "top" if is_top else "next" * is_new
        if is_chosen and not is_new:
            label = "swap"
        if is_chosen and self.has_focus:
            words = Span(f"▶{label} ", contrast(ACCENT), True, ACCENT)
        else:
            words = strong(label, ACCENT) if is_chosen else Span(label, TEXT if is_top else MUTED)
        picture.line(area, card.bottom, [words if label else quiet("")])


def _draw_term(picture: Picture, area: Region, term: Term) -> None:
    x, y, size = area.x, 2 * area.y, (area.width, 2 * area.height)
    if term is ANYTHING or term is A_JOKER or len(term.cards) == 1:
        draw_card(picture, x, y, size, None if term is ANYTHING else min(term.cards))
        return
    face = blank_card(*size, picture.look)
    picture.shadow(face, x - 1, y + (size[1] >= LEAST_LETTERED and not picture.look.ascii_only))
    picture.stamp(face, x, y)
    suits = [suit for suit in SUITS if any(card.suit == suit for card in term.cards)]
    if term.suited:
        _draw_words(picture, area, "SAME SUIT", suit_ink("S"))
    elif len(suits) < len(SUITS):
        _draw_suits(picture, area, suits)
    else:
        _draw_words(picture, area, _SIGNS.get(term.word, term.word.upper()), suit_ink("S"))


def _draw_words(picture: Picture, area: Region, text: str, ink: Ink) -> None:
    """A single sign is lettered large. Longer words are too, if the card is wide enough for them."""
    words, look = text.split(), picture.look
    tallest = (2 * area.height - 2) // len(words) - (len(words) > 1)
    width = area.width - 2 - 2 * (area.width > 18)
    sprites = [lettering(word, ink, width, min(14, tallest), look.ascii_only) for word in words]
    if not all(sprites) or look.ascii_only:
        rows = [[Span(word.replace(TEN, "10"), ink, look.has_shades, CARD)] for word in words]
        picture.lines(centred(area, area.width, len(rows)), rows)
        return
    y = 2 * area.y + area.height - sum(sprite.height + 1 for sprite in sprites if sprite) // 2
    for sprite in filter(None, sprites):
        picture.stamp(sprite, area.x + (area.width - sprite.width) // 2, y)
        y += sprite.height + 1


def _draw_suits(picture: Picture, area: Region, suits: list[str]) -> None:
    room = (2 * area.height - 2) // len(suits)
    for place, suit in enumerate(suits):
        sprite = suit_sprite(suit, area.width - 2 - 2 * (area.width > 12), room, picture.look)
        if sprite and not picture.look.ascii_only:
            y = 2 * area.y + 1 + place * room + (room - sprite.height) // 2
            picture.stamp(sprite, area.x + (area.width - sprite.width) // 2, y)
        else:
            row = area.y + (area.height - len(suits)) // 2 + place
            picture.line(area, row, [Span(SUIT_SYMBOLS[suit], suit_ink(suit), paper=CARD)])
