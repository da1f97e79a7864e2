"""A term says what one card of a combination must be."""

from collections.abc import Callable
from typing import NamedTuple

from cardslap.engine.cards import ACE, JOKER, KING, RANK_LABELS, RANK_NAMES, RANKS, SUITS, Card, deck

SUIT_NAMES = dict(zip(SUITS, ("spades", "hearts", "diamonds", "clubs"), strict=True))
_DECK = frozenset(deck())


class Term(NamedTuple):
    word: str
    cards: frozenset[Card]
    """Only these cards can stand here, whatever the others are."""
    told: str
    step: int | None = None
    """The card is so many ranks above `x`."""
    suited: bool = False
    """The card shares its suit with every other that is `suited`."""
    summed: bool = True


def _term(word: str, told: str, fits: Callable[[Card], bool]) -> Term:
    return Term(word, frozenset(filter(fits, _DECK)), told)


def of_rank(rank: int) -> Term:
    article = "an" if rank in (ACE, 8) else "a"
    name = str(rank) if ACE < rank <= 10 else RANK_NAMES[rank]
    return Term(RANK_LABELS[rank], frozenset(Card(rank, suit) for suit in SUITS), f"{article} {name}")


def of_suit(suit: str) -> Term:
    return _term(SUIT_NAMES[suit], f"a {SUIT_NAMES[suit][:-1]}", lambda card: card.suit == suit)


def exactly(card: Card) -> Term:
    return Term(str(card), frozenset([card]), f"the {RANK_NAMES[card.rank]} of {SUIT_NAMES[card.suit]}")


def stepped(step: int) -> Term:
    return Term(f"x{step:+}" if step else "x", _DECK, "any rank", step)


ANY = Term("any", _DECK, "any card")
ANYTHING = Term("?", _DECK | {JOKER}, "anything", summed=False)
A_JOKER = Term("joker", frozenset([JOKER]), "a Joker")
SAME_SUIT = Term("suit", _DECK, "any suit", suited=True)
TERMS = {
    term.word.lower(): term
    for term in (
        *map(of_rank, RANKS),
        *map(exactly, deck()),
        *map(of_suit, SUITS),
        _term("red", "a red card", lambda card: card.red),
        _term("black", "a black card", lambda card: not card.red),
        _term("number", "a number card", lambda card: ACE < card.rank <= 10),
        _term("letter", "a letter card", lambda card: not ACE < card.rank <= 10),
        *map(stepped, range(1 - KING, KING)),
        ANY,
        ANYTHING,
        A_JOKER,
        SAME_SUIT,
    )
}
