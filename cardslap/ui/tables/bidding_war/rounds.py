"""The round on show: the one being played or, for a moment, the one that has just been turned up."""

from collections.abc import Sequence
from typing import NamedTuple

from cardslap.engine.cards import Card
from cardslap.engine.view import View
from cardslap.games.bidding_war.events import RoundWon, WarDeclared
from cardslap.games.bidding_war.game import BiddingFacts, value

Showdown = RoundWon | WarDeclared
Pair = tuple[Card | None, ...]
"""There is a card for each seat. None is one face down."""


class BiddingRound(NamedTuple):
    cards: Pair
    tied: Pair
    """These two started a bidding war."""
    claims: tuple[int | None, ...]
    """By seat, the guesses or the last bid."""
    showdown: Showdown | None = None
    """The capture, or the start of a war, that turned the cards."""

    @classmethod
    def settled(cls, showdown: Showdown) -> "BiddingRound":
        cards, first, bid = showdown.cards, showdown.first, showdown.bid
        bidder = showdown.bidder if isinstance(showdown, RoundWon) else None
        claims = showdown.guesses if bid is None else [bid if seat == bidder else None for seat in (0, 1)]
        return cls(_by_seat(cards[-2:], first), _by_seat(cards[:-2], first), tuple(claims), showdown)

    @classmethod
    def live(cls, view: View) -> "BiddingRound":
        facts = view.facts(BiddingFacts)
        tied = _by_seat(view.cards("pile"), facts["first"])
        if not view.count("hand", 0):
            return cls(tied or (None, None), (), tuple(facts["guesses"]))
        cards = tuple(next(iter(view.cards("hand", seat)), None) for seat in (0, 1))
        return cls(cards, tied, tuple(None if seat == view.turn else facts["bid"] for seat in (0, 1)))

    @property
    def total(self) -> int | None:
        return sum(value(card) for card in self.cards if card) if all(self.cards) else None

    @property
    def winner(self) -> int | None:
        return self.showdown.seat if self.showdown else None


def _by_seat(pair: Sequence[Card | None], first: int) -> Pair:
    return tuple(pair[::-1] if first else pair)
