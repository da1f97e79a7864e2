"""This module defines cards and decks, and reads and writes them as text."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from cardslap.engine.errors import UserError, quote

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)
SUITS = "SHDC"
SUIT_SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))
RANK_LABELS = ("JOKER", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_NAMES = (
    "Joker", "Ace", "Two", "Three", "Four", "Five", "Six",
    "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King",
)  # fmt: skip
MOST_CARDS = 10_000


class Card(NamedTuple):
    """A Joker has rank 0 and no suit."""

    rank: int
    suit: str

    def __str__(self) -> str:
        return RANK_LABELS[self.rank] + self.suit

    @property
    def red(self) -> bool:
        return self.suit in ("H", "D")

    @property
    def pretty(self) -> str:
        return RANK_LABELS[self.rank] + SUIT_SYMBOLS[self.suit] if self.rank else "Joker"


JOKER = Card(0, "")
_DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
_NAME_BY_CARD = {card: str(card) for card in (*_DECK, JOKER)}
_RANK_BY_LABEL = {RANK_LABELS[rank]: rank for rank in RANKS} | {"T": 10}
_CARD_BY_NAME = {"JOKER": JOKER} | {
    label + mark: Card(rank, suit)
    for label, rank in _RANK_BY_LABEL.items()
    for suit in SUITS
    for mark in (suit, SUIT_SYMBOLS[suit])
}
_SUITLESS_CARD = re.compile(r"10|[-2-9ATJQK]")


def deck(copies: int = 1, jokers: int = 0) -> list[Card]:
    return [*_DECK * copies, *[JOKER] * jokers]


def parse_cards(text: str) -> list[Card]:
    """Read cards in the order written, as `9S 10h, JOKER` or as a word without suits such as `--K-J`."""
    cards: list[Card] = []
    # Phones and chat programs add a variation selector to suit symbols.
    for word in text.replace(",", " ").replace("\ufe0f", "").replace("\ufe0e", "").split():
        card = _CARD_BY_NAME.get(word.upper())
        cards += [card] if card else _parse_suitless(word, len(cards))
        if len(cards) > MOST_CARDS:
            raise UserError(f"too many cards: the limit is {MOST_CARDS:,}.")
    return cards


def _parse_suitless(word: str, place: int) -> list[Card]:
    labels = _SUITLESS_CARD.findall(word.upper())
    if "".join(labels) != word.upper():
        raise UserError(
            f"{quote(word)} is not a card. Write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), "
            "such as 10H, or JOKER."
        )
    return [
        Card(_RANK_BY_LABEL.get(label, 2 + index % 8), SUITS[index % 4])
        for index, label in enumerate(labels, place)
    ]


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(_NAME_BY_CARD.__getitem__, cards))
