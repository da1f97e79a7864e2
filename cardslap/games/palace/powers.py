"""This module says which card goes on which. It knows only cards, so rules, bots and screens all use it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile

from cardslap.engine.cards import ACE, JOKER, KING, RANK_LABELS, Card, deck
from cardslap.engine.errors import UserError
from cardslap.engine.options import Rules
from cardslap.games.palace.options import EFFECTS, FOUR_CLEARS, NONE, POWERS, RED_THREE

WILD = ("invisible", "reset", "clear")
"""These powers go on anything. The weakest is first."""
RUN = 4
ANYTHING = "anything"


def check_powers(rules: Rules) -> None:
    taken: dict[str, str] = {}
    for power in EFFECTS:
        rank = rules[POWERS[power]].removeprefix("red-")
        if rank != NONE and taken.setdefault(rank, power) != power:
            raise UserError(
                f"{taken[rank]} and {power} both name the {rank}, and a rank has one power at most. "
                "Give one of them another rank, or none."
            )


def height(card: Card) -> int:
    return KING + 1 if card.rank == ACE else card.rank


def opening_order(card: Card) -> int:
    """Rank a card for the opening play. The 3 is lowest, and the 2 comes after the Ace."""
    return (card.rank - 3) % KING


def opener(hand: Iterable[Card]) -> Card | None:
    """Return the black card with which a hand would start the game."""
    return min((card for card in hand if card.rank and not card.red), key=opening_order, default=None)


def _run(cards: Sequence[Card]) -> int:
    return sum(1 for _ in takewhile(lambda card: card.rank == cards[-1].rank, reversed(cards)))


class Powers:
    def __init__(self, rules: Rules) -> None:
        by_word = {rules[POWERS[power]]: power for power in EFFECTS}
        self._powers = {card: by_word.get(RANK_LABELS[card.rank], "") for card in deck()}
        self._powers[JOKER] = "clear"
        if RED_THREE in by_word:
            self._powers |= dict.fromkeys((Card(3, "H"), Card(3, "D")), by_word[RED_THREE])
        self._worths = {
            card: KING + 2 + WILD.index(power) + (card == JOKER) if power in WILD else height(card)
            for card, power in self._powers.items()
        }
        self._four_clears = rules[FOUR_CLEARS]

    def of(self, card: Card) -> str:
        return self._powers[card]

    def wild(self, card: Card) -> bool:
        return self._powers[card] in WILD

    def worth(self, card: Card) -> int:
        """A hand is sorted by worth: by rank, then the wild cards. Cards of one worth play alike."""
        return self._worths[card]

    def sets(self, cards: Iterable[Card]) -> list[list[Card]]:
        """Group the cards that play alike, with the black ones first in each group."""
        ordered = sorted(cards, key=lambda card: (self._worths[card], card.red, card))
        return [list(alike) for _, alike in groupby(ordered, self.worth)]

    def facing(self, pile: Sequence[Card]) -> Card | None:
        """Return the card to be beaten, or None if anything goes."""
        top = next((card for card in reversed(pile) if self._powers[card] != "invisible"), None)
        return None if top is None or self.wild(top) else top

    def goes_on(self, card: Card, facing: Card | None) -> bool:
        if facing is None or self.wild(card):
            return True
        if self._powers[facing] == "lower":
            return self._worths[card] <= self._worths[facing]
        return self._worths[card] >= self._worths[facing]

    def demand(self, pile: Sequence[Card]) -> str:
        facing = self.facing(pile)
        if facing is None:
            return ANYTHING
        if self.of(facing) == "lower":
            return f"{RANK_LABELS[facing.rank]} or lower"
        return "an Ace" if facing.rank == ACE else f"{RANK_LABELS[facing.rank]} or higher"

    def clears(self, pile: Sequence[Card]) -> bool:
        if self.of(pile[-1]) == "clear":
            return True
        visible = [card for card in pile if self._powers[card] != "invisible"]
        return self._four_clears and max(_run(pile), _run(visible)) >= RUN

    def objection(self, cards: Sequence[Card], pile: Sequence[Card], first: Card | None = None) -> str:
        """Say why these cards may not be played, if they may not. `first` must open the game."""
        if any(card.rank != cards[0].rank for card in cards):
            return "Cards that go down together must be of one rank."
        if first and (cards[0].rank != first.rank or opener(cards) is None):
            return "The game opens with your lowest black card."
        facing = self.facing(pile)
        if not all(self.goes_on(card, facing) for card in cards):
            return f"That does not go: the pile takes {self.demand(pile)}."
        return ""

    def plays(self, held: Iterable[Card], pile: Sequence[Card], first: Card | None) -> Iterator[list[Card]]:
        """List every legal play, leaving out those that differ only in suits that do not matter."""
        sets, facing = self.sets(held), self.facing(pile)
        for alike in sets:
            if self.objection(alike, pile, first) if first else not self.goes_on(alike[0], facing):
                continue
            # Red Threes are a set of their own, which may join the black ones.
            reds = next((s for s in sets if s[0].rank == alike[0].rank and s is not alike), [])
            for extra in range(1 if self.wild(alike[0]) else len(reds) + 1):
                for count in range(1, len(alike) + 1):
                    yield alike[:count] + reds[:extra]
