"""A hand whose cards show and say what they do."""

from collections.abc import Iterable
from dataclasses import dataclass

from textual.geometry import Region

from cardslap.engine.cards import Card
from cardslap.games.broadside.orders import (
    BECALMED,
    BRIBE,
    EVADE,
    FAIR_WIND,
    HAND,
    KRAKEN,
    NAMES,
    PATROL,
    SHOTS,
    VETERAN,
    WET_POWDER,
)
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.inks import (
    ACCENT,
    CARD,
    CARD_EDGE,
    CLEAR,
    FELT,
    MUTED,
    TEXT,
    Ink,
    contrast,
    dark,
    suit_ink,
)
from cardslap.ui.tables.broadside import icons
from cardslap.ui.tables.hands.tray import NUMBER_KEYS, Pick
from cardslap.ui.words import Span, strong, wrap

_EFFECTS = dict.fromkeys(SHOTS, "One hit.") | {
    BRIBE: "One hit, or buys off a Patrol.",
    FAIR_WIND: "Ends a calm, or beats an Evade.",
    BECALMED: "They fire no Shots for 3 turns.",
    EVADE: "Dodges a Shot.",
    WET_POWDER: "Their hits take 2 Shots for 3 turns.",
    VETERAN: "Dries powder or passes an Escort.",
    PATROL: "Sends who hits you to the brig.",
    KRAKEN: "One hit on an undamaged ship.",
}
_ORDER = (*SHOTS, KRAKEN, BECALMED, WET_POWDER, VETERAN, FAIR_WIND, EVADE, PATROL)
PASS_WIDTH, WIDEST_CARD, ROOMY_CARD, ROOMY_ROWS = 10, 34, 20, 9
_PRINT = suit_ink("S")


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Attacks come first, then helpers, and then answers."""
    return tuple(sorted(cards, key=lambda card: (_ORDER.index(card.rank), card)))


@dataclass(frozen=True)
class OrderCards:
    cards: tuple[Card, ...]
    cursor: int | None = None
    """Without one, there is nothing to choose and the cards have no numbers."""
    barred: tuple[bool, ...] = ()
    passing: str = ""
    """The words on a button after the cards, if there is one."""

    def draw(self, picture: Picture) -> None:
        button = max(PASS_WIDTH, picture.width // 11) * bool(self.passing)
        pitch = min(WIDEST_CARD, (picture.width - button) // HAND)
        width = pitch - 2
        is_roomy = width >= ROOMY_CARD and picture.rows >= ROOMY_ROWS
        row = centred(picture.area, pitch * len(self.cards) + (button or width - pitch), picture.rows)
        if not is_roomy:
            row = row.shrink((0, 0, 1, 0))
            self._describe(picture, row, pitch)
        for place, card in enumerate(self.cards):
            box = row._replace(x=row.x + place * pitch, width=width)
            self._draw_card(picture, box, place, card, is_roomy=is_roomy)
        if self.passing:
            box, place = row._replace(x=row.right - button, width=button), len(self.cards)
            ink = contrast(ACCENT) if place == self.cursor else TEXT
            picture.panel(box, ACCENT if place == self.cursor else FELT)
            picture.paragraph(box.shrink((1, 1, 0, 1)), [strong(self.passing.capitalize(), ink)])
            self._draw_number(picture, box.shrink((is_roomy, 1, 0, 1)), place, TEXT)
            picture.spot(box, Pick(place))

    def _describe(self, picture: Picture, row: Region, pitch: int) -> None:
        """Small cards have no room for their effects, so only the chosen one's is told, under it."""
        if self.cursor is not None and self.cursor < len(self.cards):
            text = _EFFECTS[self.cards[self.cursor].rank]
            x = row.x + self.cursor * pitch + max(0, (pitch - 2 - len(text)) // 2)
            picture.write(min(x, picture.width - len(text) - 1), row.bottom, [Span(text, ACCENT)])

    def _draw_card(self, picture: Picture, box: Region, place: int, card: Card, *, is_roomy: bool) -> None:
        look, is_barred = picture.look, bool(self.barred) and self.barred[place]
        is_here, is_outline = place == self.cursor, is_barred and not look.has_shades
        ink = MUTED if is_outline else _PRINT if is_barred else suit_ink(card.suit)
        plain = MUTED if is_outline else _PRINT
        edge = ACCENT if is_here else CARD_EDGE if look.pale_felt else CLEAR
        if is_outline:
            picture.frame(box, MUTED)
        else:
            paper = dark(CARD) if is_barred else CARD
            picture.panel(box, paper, edge if is_roomy and not look.ascii_only else CLEAR)
        inside = box.shrink((1, 1, 0, 1)) if is_roomy else box
        art, words = inside.split_horizontal(-4 if is_roomy else -1)
        art = art.shrink((not is_roomy, 0, 0, 0))
        if not is_outline and (not look.ascii_only or art.height >= icons.HEIGHT):
            scale = max(1, min(2 * art.height // icons.HEIGHT, (art.width - 8) // icons.WIDTH))
            icon = icons.icon(card.rank, scale)
            x = art.x + (art.width - icon.width + 1) // 2
            picture.stamp(icon, x, 2 * art.y + art.height - icon.height // 2)
        elif not is_roomy:
            words = centred(box, box.width, 1)
        picture.write(inside.x + 1, inside.y, [strong(card.pretty if card.rank else "★", ink)])
        name = "SHOT/BRIBE" if card.rank == BRIBE else NAMES[card.rank].upper()
        if is_here:
            picture.fill(box.x, 2 * words.y, box.width, 2, ACCENT)
        title = strong(name, contrast(ACCENT) if is_here else plain)
        picture.lines(words, [[title], *wrap([Span(_EFFECTS[card.rank], plain)], words.width - 2)])
        if self.cursor is not None:
            if is_here or not is_barred:
                self._draw_number(picture, inside, place, plain)
            picture.spot(box, Pick(place))

    def _draw_number(self, picture: Picture, box: Region, place: int, ink: Ink) -> None:
        key = NUMBER_KEYS[place]
        number = (
            Span(f"▶{key} ", contrast(ACCENT), True, ACCENT) if place == self.cursor else Span(f"{key} ", ink)
        )
        picture.line(box, box.y, [number], "right")
