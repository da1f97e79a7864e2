"""A hand of cards, as one fan for each set. The fans close up as it grows, so that any hand fits."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Region

from cardslap.engine.cards import RANK_LABELS, Card
from cardslap.ui.art.cards import LEAST_LETTERED, back_sprite, card_size, draw_card
from cardslap.ui.art.inks import ACCENT, CARD, CARD_BACK, CLEAR, MUTED, Ink, suit_ink
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.tables.hands.tray import NUMBER_KEYS, Pick
from cardslap.ui.words import SPACE, Span, Words, badge, chip, joined, quiet, strong, width_of

READABLE_STEP = 3
TALLEST_TEXT_CARD = 10


class Fit(NamedTuple):
    width: int
    height: int
    step: int
    """How much of a covered card shows."""
    gap: int

    def span(self, cards: int) -> int:
        return self.width + self.step * (cards - 1)


@dataclass(frozen=True)
class Held:
    """It wants five rows or more. Each set is a place, which a click reports as `Pick(place)`."""

    sets: tuple[tuple[Card | None, ...], ...]
    """None is a card face down."""
    raised: tuple[int, ...] = ()
    """By place, how many of its first cards are picked."""
    barred: tuple[bool, ...] = ()
    """By place, whether it cannot be played."""
    cursor: int | None = None
    numbered: bool = False
    """Each place has its number key under it."""
    notes: tuple[str, ...] = ()
    """By place, a word to go under it."""
    back: Ink = CARD_BACK

    @classmethod
    def of(cls, sets: Iterable[Iterable[Card | None]]) -> "Held":
        return cls(tuple(map(tuple, sets)))

    def draw(self, picture: Picture) -> None:
        fit = self._fit(picture)
        lift = 2 + 2 * (fit.height > 24)
        block = centred(picture.area, self._width(fit), (fit.height + lift) // 2 + 1)
        x = block.x
        for place, cards in enumerate(self.sets):
            box = Region(x, max(0, block.y), fit.span(len(cards)), block.height)
            self._draw_set(picture, place, box, fit, lift)
            picture.line(
                box.grow((0, fit.gap // 2, 0, fit.gap // 2)), box.bottom - 1, self._label(place, box)
            )
            picture.spot(box, Pick(place))
            x += box.width + fit.gap

    def _width(self, fit: Fit) -> int:
        return sum(fit.span(len(cards)) + fit.gap for cards in self.sets) - fit.gap

    def _fit(self, picture: Picture) -> Fit:
        for fit in _fits(picture):
            if self._width(fit) <= picture.width:
                break
        return fit

    def _draw_set(self, picture: Picture, place: int, box: Region, fit: Fit, lift: int) -> None:
        cards, size = self.sets[place], (fit.width, fit.height)
        picked = self.raised[place] if self.raised else 0
        barred = bool(self.barred) and self.barred[place]
        # Picked cards go on top, where they can be seen however closely the fan is shut.
        for depth, card in enumerate(reversed(cards)):
            is_up, is_top = len(cards) - depth <= picked, depth == len(cards) - 1
            x, y = box.x + depth * fit.step, 2 * box.y + lift * (not is_up)
            shown = 0 if is_top else fit.step if fit.step >= READABLE_STEP else fit.width
            edge = ACCENT if is_up and fit.height >= LEAST_LETTERED else CLEAR
            draw_card(picture, x, y, size, card, shown=shown or fit.width * barred, edge=edge, back=self.back)
        if barred and picture.look.has_shades:
            _grey_out(picture, Region(box.x, box.y + lift // 2, box.width, fit.height // 2))
        if len(cards) > 1 and fit.step < READABLE_STEP:
            count = f"{picked}/{len(cards)}" if picked else f"×{len(cards)}"
            top = Region(x, 0, fit.width, 1)
            picture.line(top, (y + fit.height) // 2 - 1, [strong(count, suit_ink("S"))])

    def _label(self, place: int, box: Region) -> Words:
        barred = bool(self.barred) and self.barred[place]
        note = "×" if barred else self.notes[place] if self.notes else ""
        text = (
            f"{NUMBER_KEYS[place] if self.numbered else ''} {note if len(note) <= box.width else ''}".strip()
        )
        if place != self.cursor:
            return (quiet(text),)
        pointed = f"▶{text}" if self.numbered else text if 0 < len(text) <= box.width - 2 else "▲"
        return (badge(pointed, MUTED if barred else ACCENT),)


def _fits(picture: Picture) -> Iterator[Fit]:
    """The roomiest comes first."""
    room = picture.height - 4
    room -= 2 * (room > 24)
    for tall in range(room, LEAST_LETTERED - 1, -2):
        width, height = card_size(picture.width, tall)
        yield Fit(width, height, max(9, width // 2 + 1), 2 + width // 12)
    height = max(4, min(room, TALLEST_TEXT_CARD))
    for width, step, gap in (
        (8, 4, 2),
        (7, 4, 2),
        (6, 3, 2),
        (5, 3, 1),
        (5, 1, 1),
        (5, 0, 1),
        (4, 0, 1),
        (3, 0, 0),
    ):
        yield Fit(width, height, step, gap)


def _grey_out(picture: Picture, area: Region) -> None:
    """A shadow falls on the cards' lower half, which leaves their ranks easy to read."""
    height = area.height // 2 * 2
    shape = back_sprite(area.width, height, CARD, picture.look)
    picture.shadow(shape, area.x, 2 * area.bottom - height)


def small_chip(card: Card) -> Span:
    """It is three columns wide."""
    return chip(card)._replace(text=(card.pretty if card.rank else "★ ").rjust(3))


def hand_in_brief(cards: Sequence[Card], width: int) -> Words:
    """Sorted cards on one row: with suits if they fit, then by rank, then with repeats counted."""
    full = joined([(small_chip(card),) for card in cards], SPACE)
    ranks = tuple(
        chip(card)._replace(text=RANK_LABELS[card.rank].replace("10", "T") if card.rank else "★")
        for card in cards
    )
    kinds = (*{span.text: span for span in ranks}.values(), Span(f" {len(cards)}"))
    return next((row for row in (full, ranks, kinds) if width_of(row) <= width), ())
