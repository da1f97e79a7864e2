"""These are Bidding War's events."""

from dataclasses import dataclass

from cardslap.engine.events import Event, PlayerEvent
from cardslap.kit.events import Captured


@dataclass(frozen=True, kw_only=True)
class Dealt(Event):
    kind = "deal"
    sizes: list[int]


@dataclass(frozen=True, kw_only=True)
class Guessed(PlayerEvent):
    kind = "guess"
    guess: int


@dataclass(frozen=True, kw_only=True)
class WarDeclared(Event):
    """The guesses were equally near. The event keeps the facts of its round."""

    kind = "war"
    first: int
    guesses: list[int | None]
    bid: int | None


@dataclass(frozen=True, kw_only=True)
class Bid(PlayerEvent):
    kind = "bid"
    bid: int


class BidCalled(PlayerEvent):
    kind = "call"


@dataclass(frozen=True, kw_only=True)
class RoundWon(Captured):
    """The event keeps the facts of its round, which a table shows after the next has begun."""

    kind = "capture"
    bidder: int | None
    first: int
    guesses: list[int | None]
    bid: int | None


EVENTS = (Dealt, Guessed, WarDeclared, Bid, BidCalled, RoundWon)
