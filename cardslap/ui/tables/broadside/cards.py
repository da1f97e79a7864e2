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
from cardslap.ui.art.inks import (
    ACCENT,
    CARD,
    CARD_EDGE,
    CLEAR,
    FELT,
    GOLD,
    MUTED,
    SKIN,
    TEXT,
    WHITE,
    Ink,
    contrast,
    suit_ink,
    wash,
)
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.tables.broadside import icons
from cardslap.ui.tables.hands.tray import NUMBER_KEYS, Pick
from cardslap.ui.words import Span, quiet, strong, wrap

# Each effect in two short rows, and in full for a card that has the room.
_EFFECTS = dict.fromkeys(SHOTS, ("One hit", "One hit.")) | {
    BRIBE: ("One hit, or buy a Patrol", "One hit, or buys off a Patrol."),
    FAIR_WIND: ("Beats a calm or an Evade", "Ends a calm, or beats an Evade."),
    BECALMED: ("No Shots for 3 turns", "They fire no Shots for 3 turns."),
    EVADE: ("Dodges a Shot", "Dodges a Shot."),
    WET_POWDER: ("2 Shots a hit for 3 turns", "Their hits take 2 Shots for 3 turns."),
    VETERAN: ("Beats Escort or wet powder", "Dries powder or passes an Escort."),
    PATROL: ("Brig for who hits you", "Sends who hits you to the brig."),
    KRAKEN: ("Hits an unhit ship", "One hit on an undamaged ship."),
}
_ORDER = (*SHOTS, KRAKEN, BECALMED, WET_POWDER, VETERAN, FAIR_WIND, EVADE, PATROL)
PASS_WIDTH, WIDEST_CARD, ROOMY_CARD = 9, 34, 20
_PRINT = suit_ink("S")
_FADED = dict.fromkeys(range(1, 256), MUTED) | dict.fromkeys((WHITE, SKIN, GOLD), wash(MUTED))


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
        width = pitch - 1 - pitch // 30
        row = centred(picture.area, pitch * len(self.cards) + (button or width - pitch), picture.rows)
        for place, card in enumerate(self.cards):
            self._draw_card(picture, row._replace(x=row.x + place * pitch, width=width), place, card)
        if self.passing:
            box, place = row._replace(x=row.right - button, width=button), len(self.cards)
            paper = ACCENT if place == self.cursor else FELT
            picture.panel(box, paper)
            words = strong(self.passing.capitalize(), contrast(ACCENT) if place == self.cursor else TEXT)
            picture.paragraph(box.shrink((2, 1, 0, 1)), [words])
            self._draw_number(picture, box, place, TEXT)

    def _draw_card(self, picture: Picture, box: Region, place: int, card: Card) -> None:
        look, is_barred = picture.look, bool(self.barred) and self.barred[place]
        ink, plain = (MUTED, MUTED) if is_barred else (suit_ink(card.suit), _PRINT)
        is_here, is_roomy = place == self.cursor, box.width >= ROOMY_CARD
        edge = ACCENT if is_here else CARD_EDGE if look.pale_felt else CLEAR
        picture.panel(box, FELT if is_barred else CARD, edge if is_roomy and not look.ascii_only else CLEAR)
        inside = box.shrink((1, 1, 0, 1)) if is_roomy else box
        art, words = inside.split_horizontal(inside.height - 3 - is_roomy)
        for row in () if look.has_shades else box.line_range:
            picture.write(box.right, row, [quiet("┆")])
        if (look.has_color or not is_barred) and (not look.ascii_only or art.height >= icons.HEIGHT):
            scale = max(1, min(2 * art.height // icons.HEIGHT, (art.width - 8) // icons.WIDTH))
            icon = icons.icon(card.rank, scale)
            icon = icon.recoloured(_FADED) if is_barred else icon
            x = art.x + max(4, (art.width - icon.width) // 2)
            picture.stamp(icon, x, 2 * art.y + art.height - icon.height // 2)
        picture.write(inside.x + 1, inside.y, [strong(card.pretty if card.rank else "★", ink)])
        name = "SHOT / BRIBE" if card.rank == BRIBE else NAMES[card.rank].upper()
        if is_here:
            picture.fill(box.x, 2 * words.y, box.width, 2, ACCENT)
        title = strong(name, contrast(ACCENT) if is_here else ink)
        picture.lines(words, [[title], *wrap([Span(_EFFECTS[card.rank][is_roomy], plain)], words.width)])
        if self.cursor is not None:
            self._draw_number(picture, inside, place, plain, " ×" * is_barred)

    def _draw_number(self, picture: Picture, box: Region, place: int, ink: Ink, note: str = "") -> None:
        key = NUMBER_KEYS[place] + note
        number = (
            Span(f"▶{key}", contrast(ACCENT), True, ACCENT) if place == self.cursor else Span(f" {key}", ink)
        )
        picture.write(box.x, box.y + 1, [number])
        picture.spot(box, Pick(place))
