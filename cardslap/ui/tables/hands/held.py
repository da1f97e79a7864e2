"""A hand of cards, as one fan for each set. The fans close up as it grows, so that any hand fits."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Region

from cardslap.engine.cards import RANK_LABELS, Card
from cardslap.ui.art.cards import LEAST_LETTERED, PROPORTION, card_size, draw_card
from cardslap.ui.art.fonts import TEN
from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import (
    ACCENT,
    BAD,
    CARD,
    CARD_BACK,
    CLEAR,
    FELT,
    MUTED,
    ROOM,
    SILVER,
    TEXT,
    Ink,
    dark,
    dim,
    suit_ink,
)
from cardslap.ui.tables.hands.tray import NUMBER_KEYS, Pick
from cardslap.ui.words import SPACE, Span, Words, badge, chip, joined, strong, width_of

READABLE_STEP = 3
TALLEST_TEXT_CARD = 10
_LOW_FITS = (
    (7, 4, 2),
    (7, 3, 2),
    (7, 3, 1),
    (5, 3, 1),
    (5, 1, 1),
    (5, 0, 1),
    (4, 0, 1),
    (4, 0, 0),
    (3, 0, 0),
)
"""Each is a card's width, the step within a fan, and the gap between fans."""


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
        rows = min(picture.rows, (fit.height + lift) // 2 + 1)
        block = centred(picture.area, self._width(fit), rows)
        if picture.look.pale_felt:
            picture.panel(block.grow((0, 2, 0, 2)), dim(FELT))
        x = block.x
        for place, cards in enumerate(self.sets):
            box = Region(x, block.y, fit.span(len(cards)), rows)
            self._draw_set(picture, place, box, fit, lift)
            # In a low tray the label has no row of its own, and lies on the card's foot.
            on_card = 2 * rows == fit.height + lift and not (self.raised and self.raised[place])
            label = self._label(place, box, suit_ink("S") if on_card else MUTED)
            if label.paper and not picture.look.has_color:
                # A patch would run into the cards, which are as white as it is.
                label = label._replace(ink=TEXT, paper=ROOM)
            picture.line(box, box.bottom - 1, [label])
            picture.spot(box, Pick(place))
            x += box.width + fit.gap

    def _width(self, fit: Fit) -> int:
        return sum(fit.span(len(cards)) + fit.gap for cards in self.sets) - fit.gap

    def _fit(self, picture: Picture) -> Fit:
        for fit in _fits(picture):
            if self._width(fit) <= picture.width - 2:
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
            if card and fit.height < LEAST_LETTERED:
                draw_low_card(picture, x, y, size, card, covered=not is_top, bold=fit.step >= READABLE_STEP)
            else:
                draw_card(picture, x, y, size, card, shown=shown, edge=edge, back=self.back)
        if barred and picture.look.has_shades:
            _grey_out(picture, Region(box.x, box.y + lift // 2, box.width, fit.height // 2))
            for depth in range(1, len(cards)) if fit.step >= READABLE_STEP else ():
                picture.fill(box.x + depth * fit.step - 1, y, 1, fit.height, dark(SILVER))
        if len(cards) > 1 and fit.step < READABLE_STEP:
            count = f"{picked}/{len(cards)}" if picked else f"×{len(cards)}"
            top = Region(x, 0, fit.width, 1)
            picture.line(top, (y + fit.height) // 2 - 1 - (fit.height > 6), [strong(count, suit_ink("S"))])

    def _label(self, place: int, box: Region, ink: Ink) -> Span:
        barred = bool(self.barred) and self.barred[place]
        note = "×" if barred else self.notes[place] if self.notes else ""
        number = NUMBER_KEYS[place] if self.numbered else ""
        text = f"{number} {note if len(note) <= box.width else ''}".strip()
        if place != self.cursor:
            return badge(text, BAD) if barred and len(text) + 2 <= box.width else Span(text, ink)
        pointed = f"▶{text}" if self.numbered else text if 0 < len(text) <= box.width - 2 else "▲"
        return badge(pointed, BAD if barred else ACCENT)


def _fits(picture: Picture) -> Iterator[Fit]:
    """The roomiest comes first."""
    room = picture.height - 4
    for tall in range(room - 2 * (room > 24), LEAST_LETTERED - 1, -2):
        width, height = card_size(picture.width, tall)
        yield Fit(width, height, max(9, width // 2 + 1), 2 + width // 12)
    for width in range(16, 8, -2) if room >= LEAST_LETTERED else ():
        yield Fit(width, min(room, int(width / PROPORTION + 4) // 2 * 2), 4, 1)
    for width, step, gap in _LOW_FITS:
        yield Fit(width, max(4, min(room + 2, TALLEST_TEXT_CARD)), step, gap)


def draw_low_card(
    picture: Picture,
    x: int,
    y: int,
    size: tuple[int, int],
    card: Card,
    *,
    covered: bool = False,
    bold: bool = True,
) -> None:
    """A card that is too low for its usual face. If it is `bold`, its rank can still be read from afar."""
    (width, height), look, ink = size, picture.look, suit_ink(card.suit)
    face = Sprite(width, height, dim(CARD) if covered and look.has_shades else CARD)
    label = {0: "★", 10: TEN}.get(card.rank) or RANK_LABELS[card.rank]
    room = width - 2, height - 3 - (height > 8)
    rank = lettering(label, ink, *room, look.ascii_only) if bold and not covered else None
    if rank:
        down = 2 + (height - 2 - rank.height) // 2
        face.stamp(rank, (width - rank.width + 1) // 2, down - down % 2 * look.ascii_only)
    picture.shadow(face, x - 1, y)
    picture.stamp(face, x, y)
    index = card.pretty if card.rank else "★"
    marks = [index[:-1], index[-1]] if len(index) > (2 if covered else width) else [index]
    for row, mark in enumerate(marks, y // 2 + (height in (6, 8) and not rank)):
        picture.write(x + (not covered and width > len(mark) + 1), row, [Span(mark, ink, look.has_shades)])


def _grey_out(picture: Picture, area: Region) -> None:
    """A shadow falls on the cards."""
    picture.shadow(Sprite(area.width, 2 * area.height, CARD), area.x, 2 * area.y)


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
