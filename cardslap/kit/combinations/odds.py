"""This module counts exactly the ways in which a deck makes a shape, and deals examples of one.

Once `x` and `suit` are fixed, each term is a set of cards, and what is left is to count the ways of taking a
different card from each set. That is quick even where trying every row of six cards would take hours.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import product
from math import perm

from cardslap.engine.cards import JOKER, KING, RANKS, SUITS, Card, deck
from cardslap.engine.rng import Rng
from cardslap.kit.combinations.shape import Shape
from cardslap.kit.combinations.terms import ANY, Term

_BIT = {card: 1 << place for place, card in enumerate(deck(jokers=1))}
_OF_RANK = [sum(bit for card, bit in _BIT.items() if card.rank == rank) for rank in (JOKER.rank, *RANKS)]
_OF_SUIT = [sum(bit for card, bit in _BIT.items() if card.suit == suit) for suit in SUITS]

Slot = tuple[int, int]
"""A slot holds a bit for each card that fits, and how many times that card's rank counts in the sum."""


class Odds:
    """This counts and deals shapes from one shuffled deck."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._copies = Counter(cards)
        self._counted: dict[tuple[Slot, ...], dict[int, int]] = {(): {0: 1}}
        self._shares: dict[Slot, Counter[int]] = {}

    def can_make(self, shape: Shape) -> bool:
        return any(self._ways(row, shape.total) for row in _rows(shape.terms, shape.total))

    def chance(self, shape: Shape) -> Fraction:
        """Return the chance that a card makes the shape, on a pile that is deep enough for it."""
        total, (forwards, *others) = shape.total, shape.orders
        rows = list(_rows(forwards, total))
        ways = sum(self._ways(row, total) for row in rows)
        for backwards in others:
            both = product(rows, _rows(backwards, total))
            ways += ways - sum(self._ways_of_both(one, other, total) for one, other in both)
        return Fraction(ways, perm(self._copies.total(), len(forwards)) or 1)

    def example(self, shape: Shape, rng: Rng) -> list[Card]:
        """Deal a card for each term. There are none if the deck cannot make the shape."""
        rows = list(_rows(shape.terms, shape.total))
        rng.shuffle(rows)
        row = next((list(row) for row in rows if self._ways(row, shape.total)), [])
        cards, dealt = list(self._copies), list[Card]()
        for place, (fitting, weight) in enumerate(row):
            rng.shuffle(cards)
            # A card like an earlier one might seem to be a part of the rule.
            cards.sort(key=lambda card: (not card.rank, any(card.rank == each.rank for each in dealt)))
            for card in (card for card in cards if fitting & _BIT[card]):
                row[place] = _BIT[card], weight
                if self._ways(row, shape.total):
                    dealt.append(card)
                    break
        return dealt

    def _ways(self, row: Sequence[Slot], total: int | None) -> int:
        return self._by_sum(tuple(sorted(row))).get(total or 0, 0)

    def _ways_of_both(self, one: Sequence[Slot], other: Sequence[Slot], total: int | None) -> int:
        """Count the deals that fit both rows.

        Where the rows add up different cards, the second sum is kept in the hundreds of the first.
        """
        scale = 100 * any(ours[1] != theirs[1] for ours, theirs in zip(one, other, strict=True))
        row = [(a & b, weight + scale * its) for (a, weight), (b, its) in zip(one, other, strict=True)]
        return self._ways(row, (total or 0) * (1 + scale)) if all(cards for cards, _ in row) else 0

    def _by_sum(self, row: tuple[Slot, ...]) -> dict[int, int]:
        """Let the first slot take any card, then take away the ways in which another slot has that card."""
        if row not in self._counted:
            (cards, weight), rest = row[0], row[1:]
            ways: dict[int, int] = {}
            for (added, copies), (so_far, times) in product(
                self._share(row[0]).items(), self._by_sum(rest).items()
            ):
                ways[so_far + added] = ways.get(so_far + added, 0) + copies * times
            for place, (theirs, its) in enumerate(rest):
                if cards & theirs:
                    merged = sorted([*rest[:place], (cards & theirs, weight + its), *rest[place + 1 :]])
                    for whole, times in self._by_sum(tuple(merged)).items():
                        ways[whole] -= times
            self._counted[row] = {whole: times for whole, times in ways.items() if times}
        return self._counted[row]

    def _share(self, slot: Slot) -> Counter[int]:
        """Count a slot's cards by what they add to the sum."""
        if slot not in self._shares:
            share = self._shares[slot] = Counter()
            for card, copies in self._copies.items():
                if slot[0] & _BIT[card]:
                    share[card.rank * slot[1]] += copies
        return self._shares[slot]


def _rows(terms: Sequence[Term], total: int | None) -> Iterator[tuple[Slot, ...]]:
    """Give the slots for each rank that `x` can be and each suit that `suit` can be."""
    # An `x` or a `suit` that stands alone ties no cards together.
    if sum(term.step is not None for term in terms) == 1:
        terms = [term if term.step is None else ANY for term in terms]
    if sum(term.suited for term in terms) == 1:
        terms = [ANY if term.suited else term for term in terms]
    fitting = [sum(_BIT[card] for card in term.cards) for term in terms]
    ranks = range(KING if any(term.step is not None for term in terms) else 1)
    for x, suit in product(ranks, _OF_SUIT if any(term.suited for term in terms) else [0]):
        yield tuple(
            (
                suit if term.suited else cards if term.step is None else _OF_RANK[(x + term.step) % KING + 1],
                int(term.summed and total is not None),
            )
            for term, cards in zip(terms, fitting, strict=True)
        )
