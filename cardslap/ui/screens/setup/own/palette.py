"""Every card and kind of card that can be picked, laid out as a deck is."""

from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Region

from cardslap.engine.cards import RANK_LABELS, RANKS, SUIT_SYMBOLS, SUITS, Card
from cardslap.kit.combinations import terms
from cardslap.kit.combinations.terms import TERMS, Term
from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import ACCENT, CARD, Ink, contrast, dim, suit_ink
from cardslap.ui.screens.setup.own.draft import Step
from cardslap.ui.words import Span

UNITS = 15
"""A row is so many units wide, and a single card takes one."""
_COLUMN_KEYS = {RANK_LABELS[rank][0].lower(): rank for rank in RANKS} | {"t": 10, "0": 10}
_ROW_KEYS = {suit.lower(): row for row, suit in enumerate(SUITS, 1)}


class Pick(NamedTuple):
    label: str
    meaning: Term | Step | None
    """None takes a card away."""
    about: str
    units: float = 1
    ink: Ink = suit_ink("S")


def _plain(label: str, term: Term, more: str = "", units: float = 1, suit: str = "S") -> Pick:
    return Pick(label, term, f"{term.told[0].upper()}{term.told[1:]}{more}.", units, suit_ink(suit))


PICKS = (
    (
        _plain("any card", terms.ANY, " but a Joker", 2),
        *(_plain(RANK_LABELS[rank], terms.of_rank(rank), " of any suit") for rank in RANKS),
    ),
    *(
        (
            _plain(f"any {SUIT_SYMBOLS[suit]}", terms.of_suit(suit), " of any rank", 2, suit),
            *(
                _plain(card.pretty, terms.exactly(card), "", 1, suit)
                for card in (Card(r, suit) for r in RANKS)
            ),
        )
        for suit in SUITS
    ),
    (
        _plain("red", TERMS["red"], "", 2, "H"),
        _plain("black", TERMS["black"], "", 2),
        _plain("number", TERMS["number"], ": 2 to 10", 3),
        _plain("letter", TERMS["letter"], ": J, Q, K or A", 3),
        _plain("Joker", terms.A_JOKER, ". Two are added to the deck", 2),
        _plain("anything", terms.ANYTHING, ": a card between the others, which is left out of a sum", 3),
    ),
    (
        Pick("same rank", Step(0), "All the cards marked X have one rank. Two make a pair.", 3),
        Pick("one higher", Step(1), "One rank above the last X. An Ace follows a King.", 3),
        Pick("one lower", Step(-1), "One rank below the last X. A King follows an Ace.", 3),
        Pick("same suit", terms.SAME_SUIT, "All the cards marked so have one suit.", 3),
        Pick("take away", None, "Take away the card that you chose, or else the last one.", 3),
    ),
)


class Cell(NamedTuple):
    row: int
    column: int

    @property
    def pick(self) -> Pick:
        return PICKS[self.row][self.column]

    @property
    def start(self) -> float:
        return sum(pick.units for pick in PICKS[self.row][: self.column])

    def moved(self, across: int, down: int) -> "Cell | None":
        """Sideways it goes round. There is none above the first row or below the last."""
        row = self.row + down
        if not down:
            return Cell(row, (self.column + across) % len(PICKS[row]))
        if not 0 <= row < len(PICKS):
            return None
        middle = self.start + self.pick.units / 2
        return max(cell for column in range(len(PICKS[row])) if (cell := Cell(row, column)).start < middle)

    def typed(self, key: str) -> "Cell | None":
        """A rank's key leads to that rank, and a suit's after it to the one card, as in `qs`."""
        if key in _COLUMN_KEYS:
            return Cell(0, _COLUMN_KEYS[key])
        if key in _ROW_KEYS:
            return Cell(_ROW_KEYS[key], self.column if self.row <= len(SUITS) else 0)
        return None


@dataclass(frozen=True)
class Palette:
    cursor: Cell | None

    def draw(self, picture: Picture) -> None:
        pitch, unit = max(1, min(3, picture.rows // len(PICKS))), (picture.width + 1) // UNITS
        left = (picture.width + 1 - unit * UNITS) // 2
        for row, picks in enumerate(PICKS):
            for column, pick in enumerate(picks):
                cell = Cell(row, column)
                area = Region(left + round(cell.start * unit), row * pitch, round(pick.units * unit), pitch)
                self._draw_cell(picture, area.shrink((0, 1, 0, 0)), cell)
                picture.spot(area, cell)

    def _draw_cell(self, picture: Picture, area: Region, cell: Cell) -> None:
        """The single cards are bright, and the kinds of card round them a shade darker."""
        pick, look, is_current = cell.pick, picture.look, cell == self.cursor
        is_kind = not (isinstance(pick.meaning, Term) and len(pick.meaning.cards) == 1 and pick.units == 1)
        paper = ACCENT if is_current else dim(CARD) if is_kind and look.has_shades else CARD
        if area.height > 2 and not look.ascii_only:
            picture.rounded(area.x, 2 * area.y + 1, area.width, 2 * area.height - 2, paper, 0)
        label = ("▶" * is_current + pick.label).center(area.width)
        ink = contrast(ACCENT) if is_current else pick.ink
        picture.line(area, area.y + (area.height - 1) // 2, [Span(label, ink, is_current, paper)])
