"""This module says which card goes on which. It knows only cards, so rules, bots and screens all use it.

In every pile here, a wild Joker that has been given a rank is read as a card of that rank with no suit.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, groupby, takewhile

from cardslap.engine.cards import ACE, JOKER, KING, RANK_LABELS, RANKS, Card, deck
from cardslap.engine.errors import UserError
from cardslap.engine.options import Rules
from cardslap.engine.several import words_of
from cardslap.games.palace.options import (
    BURN_IN,
    FOUR_CLEARS,
    JOKER_POWER,
    JOKERS,
    LOWER_BINDS_CLEAR,
    OPENER,
    POWERS,
    RED_THREE,
)

GO_ANYWHERE = ("invisible", "reset", "clear")
"""These powers go on anything. The weakest is first."""
RUN = 4
ANYTHING = "anything"
JOKER_POWERS = {
    "clear": ("clear",),
    "invisible": ("invisible",),
    "reverse": ("invisible", "reverse"),
    "wild": ("invisible",),
}
"""A Joker that has no rank leaves the card under it to be beaten."""
_SAYINGS = {
    "what the next card must be": {
        "reset": "anything",
        "clear": "anything",
        "invisible": "as before",
        "lower": "lower",
    },
    "who plays next": {"clear": "you", "again": "you", "skip": "a later player", "aim": "your choice"},
}
"""Two powers contradict each other if they answer one of these questions differently."""


def stand_in(rank: int) -> Card:
    return Card(rank, "")


def read_jokers(pile: Iterable[Card], ranks: Iterable[int]) -> list[Card]:
    """Give the pile's Jokers these ranks, from the bottom up."""
    stand_ins = map(stand_in, ranks)
    return [next(stand_ins, card) if card == JOKER else card for card in pile]


def _powers_by_card(rules: Rules) -> dict[Card, tuple[str, ...]]:
    by_word: dict[str, list[str]] = {}
    for power, option in POWERS.items():
        for word in words_of(rules[option]):
            by_word.setdefault(word, []).append(power)
    powers = {
        card: tuple(by_word.get(RANK_LABELS[card.rank], ())) for card in (*deck(), *map(stand_in, RANKS))
    }
    for card in (Card(3, "H"), Card(3, "D")):
        powers[card] = tuple(dict.fromkeys((*by_word.get(RED_THREE, ()), *powers[card])))
    return powers | {JOKER: JOKER_POWERS[rules[JOKER_POWER]]}


def check_powers(rules: Rules) -> None:
    for card, powers in _powers_by_card(rules).items():
        for one, other in combinations(powers, 2):
            for question, answers in _SAYINGS.items():
                if one in answers and other in answers and answers[one] != answers[other]:
                    raise UserError(
                        f"{one} and {other} both name the {'red ' * card.red}{RANK_LABELS[card.rank]}, "
                        f"but disagree on {question}. Take that rank from one of them."
                    )
    if rules[BURN_IN] and not rules[FOUR_CLEARS]:
        raise UserError("burn-in needs four-clears, since it is four of a rank that burn the pile.")
    if rules[JOKER_POWER] != JOKER_POWER.default and not rules[JOKERS]:
        raise UserError(f"joker-power={rules[JOKER_POWER]} needs jokers, or there are none in the deck.")


def height(card: Card) -> int:
    return KING + 1 if card.rank == ACE else card.rank


def opening_order(card: Card) -> int:
    """Rank a card for the opening play. The 3 is lowest, and the 2 comes after the Ace."""
    return (card.rank - 3) % KING


def _run(cards: Sequence[Card]) -> int:
    return sum(1 for _ in takewhile(lambda card: card.rank == cards[-1].rank, reversed(cards)))


class Powers:
    def __init__(self, rules: Rules) -> None:
        self._powers = _powers_by_card(rules)
        self._invisible = {card for card, powers in self._powers.items() if "invisible" in powers}
        strengths = {
            card: GO_ANYWHERE.index(power)
            for power in GO_ANYWHERE
            for card, powers in self._powers.items()
            if power in powers
        } | {JOKER: len(GO_ANYWHERE)}
        self._anywhere = set(strengths)
        self._worths = {
            card: KING + 2 + strengths[card] if card in strengths else height(card) for card in self._powers
        }
        self._four_clears = rules[FOUR_CLEARS]
        self._lower_binds_clear = rules[LOWER_BINDS_CLEAR]
        self._black_opens = rules[OPENER] == "lowest-black"
        self.jokers_are_wild = rules[JOKER_POWER] == "wild"

    def of(self, card: Card) -> tuple[str, ...]:
        return self._powers[card]

    def goes_anywhere(self, card: Card) -> bool:
        return card in self._anywhere

    def is_wild(self, card: Card) -> bool:
        """Say whether this is a Joker that is yet to be given a rank."""
        return self.jokers_are_wild and card == JOKER

    def read(self, cards: Sequence[Card]) -> Sequence[Card]:
        """Wild Jokers take the rank of the cards that they are played with."""
        if not self.jokers_are_wild:
            return cards
        return read_jokers(cards, [max(card.rank for card in cards)] * len(cards))

    def worth(self, card: Card) -> int:
        """A hand is sorted by worth: by rank, then the cards that go anywhere, and last the Jokers."""
        return self._worths[card]

    def sets(self, cards: Iterable[Card]) -> list[list[Card]]:
        """Group the cards that play alike, with the black ones first in each group."""
        worths = self._worths
        ordered = sorted(cards, key=lambda card: (worths[card], card.rank, card.red, card))
        return [list(alike) for _, alike in groupby(ordered, lambda card: (worths[card], card.rank))]

    @property
    def opening_card(self) -> str:
        return "lowest black card" if self._black_opens else "lowest card"

    def opener(self, cards: Iterable[Card]) -> Card | None:
        """Return the card among these that has the best claim to start the game."""
        claims = (card for card in cards if card.suit and not (card.red and self._black_opens))
        return min(claims, key=opening_order, default=None)

    def facing(self, pile: Sequence[Card]) -> Card | None:
        """Return the card to be beaten, or None if anything goes."""
        top = next((card for card in reversed(pile) if card not in self._invisible), None)
        return None if top in self._anywhere else top

    def goes_on(self, card: Card, facing: Card | None) -> bool:
        if facing is None:
            return True
        if "lower" not in self._powers[facing]:
            return self._worths[card] >= self._worths[facing]
        if self._lower_binds_clear and "clear" in self._powers[card]:
            return 0 < height(card) <= height(facing)
        return card in self._anywhere or self._worths[card] <= self._worths[facing]

    def ranks_for(self, pile: Sequence[Card]) -> list[int]:
        """List the ranks that a wild Joker may take on this pile, with the Ace last."""
        facing = self.facing(pile)
        return [rank for rank in (*RANKS[1:], ACE) if self.goes_on(stand_in(rank), facing)]

    def demand(self, pile: Sequence[Card]) -> str:
        facing = self.facing(pile)
        if facing is None:
            return ANYTHING
        if "lower" in self.of(facing):
            return f"{RANK_LABELS[facing.rank]} or lower"
        return "an Ace" if facing.rank == ACE else f"{RANK_LABELS[facing.rank]} or higher"

    def run(self, pile: Sequence[Card]) -> int:
        """Count the cards of one rank on top, with or without the invisible ones."""
        return max(_run(pile), _run([card for card in pile if card not in self._invisible]))

    def clears(self, pile: Sequence[Card]) -> bool:
        return "clear" in self.of(pile[-1]) or (self._four_clears and self.run(pile) >= RUN)

    def objection(self, cards: Sequence[Card], pile: Sequence[Card], first: Card | None = None) -> str:
        """Say why these cards may not be played, if they may not. `first` must open the game."""
        cards = self.read(cards)
        if any(card.rank != cards[0].rank for card in cards):
            return "Cards that go down together must be of one rank."
        if first and (cards[0].rank != first.rank or self.opener(cards) is None):
            return f"The game opens with your {self.opening_card}."
        facing = self.facing(pile)
        if not all(self.goes_on(card, facing) for card in cards):
            return f"That does not go: the pile takes {self.demand(pile)}."
        return ""

    def plays(self, held: Sequence[Card], pile: Sequence[Card], first: Card | None) -> Iterator[list[Card]]:
        """List every legal play, leaving out those that differ only in suits that do not matter."""
        jokers = held.count(JOKER) if self.jokers_are_wild else 0
        for cards in self._unmixed_plays(held, pile, first):
            yield cards
            if jokers and cards[0] != JOKER and not self.objection([*cards, JOKER], pile, first):
                yield from (cards + [JOKER] * count for count in range(1, jokers + 1))

    def _unmixed_plays(
        self, held: Iterable[Card], pile: Sequence[Card], first: Card | None
    ) -> Iterator[list[Card]]:
        sets, facing = self.sets(held), self.facing(pile)
        for alike in sets:
            if self.objection(alike, pile, first) if first else not self.goes_on(alike[0], facing):
                continue
            # Red Threes are a set of their own, which may join the black ones.
            reds = next((s for s in sets if s[0].rank == alike[0].rank and s is not alike), [])
            for extra in range(1 if self.goes_anywhere(alike[0]) else len(reds) + 1):
                for count in range(1, len(alike) + 1):
                    yield alike[:count] + reds[:extra]

    def completing(self, cards: Sequence[Card], pile: Sequence[Card]) -> Sequence[Card]:
        """Return these cards as they are read if they complete a four on the pile, or else none."""
        visible = [card for card in pile if card not in self._invisible]
        for top in (*pile[-1:], *visible[-1:]):
            read = read_jokers(cards, [top.rank] * len(cards)) if self.jokers_are_wild else cards
            matches = all(card.rank == top.rank for card in read)
            if matches and self.run([*pile, *read]) >= RUN and not self.objection(read, pile):
                return read
        return ()

    def burn_ins(self, held: Sequence[Card], pile: Sequence[Card]) -> list[list[Card]]:
        """List the plays that complete a four. The first spends the fewest Jokers, and sheds the most."""
        plays = [cards for cards in self.plays(held, pile, None) if self.completing(cards, pile)]
        return sorted(plays, key=lambda cards: (cards.count(JOKER), -len(cards)))
