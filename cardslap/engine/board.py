"""Everything about a game that can be drawn. A live game and a saved one both fill a board."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from cardslap.engine.events import Event
from cardslap.engine.inputs import Offer
from cardslap.engine.options import Rules
from cardslap.engine.zones import Seen, Zone

Facts = dict[str, Any]
"""Public JSON data about the position, beyond where the cards lie. It never holds a secret."""


class Result(NamedTuple):
    """A draw has no winners and no losers."""

    winners: tuple[int, ...]
    losers: tuple[int, ...]
    places: tuple[int, ...]
    """By seat, from 1. Ties share a place."""
    reason: str


class Position(Protocol):
    """What a board asks of the rules."""

    @property
    def turn(self) -> int | None: ...

    def facts(self) -> Facts: ...

    def offers(self, seat: int) -> Sequence[Offer]: ...


class Board:
    position: Position

    def __init__(self, seats: int, rules: Rules) -> None:
        self.seats = seats
        self.rules = rules
        self.zones: dict[tuple[str, int | None], Zone] = {}
        self.events: list[Event] = []
        self.now = 0
        self.revision = 0
        """Goes up whenever there is something new to answer. Reactions are timed from then."""
        self.revised_ms = 0
        self.out: list[int] = []
        """The seats that have left the game, earliest first."""
        self.played = 0
        self.captures = 0
        self.result: Result | None = None

    def zone(
        self, name: str, seen: Seen = Seen.NOBODY, owner: int | None = None, *, in_play: bool = True
    ) -> Zone:
        """Add an empty zone."""
        zone = self.zones[name, owner] = Zone(name, owner, seen, in_play)
        return zone

    def seat_zones(self, name: str, seen: Seen = Seen.NOBODY) -> list[Zone]:
        """Add an empty zone for each seat."""
        return [self.zone(name, seen, seat) for seat in range(self.seats)]

    def owned(self, seat: int | None) -> int:
        """How many cards in play a seat owns, or nobody does."""
        return sum(len(zone) for zone in self.zones.values() if zone.owner == seat and zone.in_play)
