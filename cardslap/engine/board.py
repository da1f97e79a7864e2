"""A board holds everything about a game that can be drawn. A live game and a saved one both fill one."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar, cast

from cardslap.engine.events import Event
from cardslap.engine.inputs import Offer
from cardslap.engine.options import Rules
from cardslap.engine.zones import Seen, Zone

Facts = Mapping[str, object]
"""Facts are public JSON data about the position. Each family of games gives its own a `TypedDict`."""

F = TypeVar("F", bound=Facts)


class Result(NamedTuple):
    """A draw has no winners and no losers."""

    winners: tuple[int, ...]
    losers: tuple[int, ...]
    places: tuple[int, ...]
    """Each seat has a place, counted from 1. Ties share a place."""
    reason: str


class Position(Protocol):
    """A board asks the rules for these three things."""

    @property
    def turn(self) -> int | None: ...

    def facts(self) -> Facts: ...

    def offers(self, seat: int) -> Sequence[Offer]: ...


class StillPosition:
    """This position has no rules behind it and never changes. A saved game uses it."""

    def __init__(self, facts: Facts, turn: int | None = None) -> None:
        self.turn = turn
        self._facts = facts

    def facts(self) -> Facts:
        return self._facts

    def offers(self, seat: int) -> Sequence[Offer]:
        return ()


class Board:
    position: Position

    def __init__(self, seats: int, rules: Rules) -> None:
        self.seats = seats
        self.rules = rules
        self.zones: dict[tuple[str, int | None], Zone] = {}
        self._in_play: defaultdict[int | None, list[Zone]] = defaultdict(list)
        self.events: list[Event] = []
        self.now = 0
        self.revision = 0
        """This goes up whenever there is something new to answer. Reactions are timed from then."""
        self.revised_ms = 0
        self.out: list[int] = []
        """These seats have left the game, the earliest first."""
        self.played = 0
        self.captures = 0
        self.result: Result | None = None

    def zone(
        self, name: str, seen: Seen = Seen.NOBODY, owner: int | None = None, *, in_play: bool = True
    ) -> Zone:
        """Add an empty zone."""
        zone = self.zones[name, owner] = Zone(name, owner, seen, in_play)
        if in_play:
            self._in_play[owner].append(zone)
        return zone

    def seat_zones(self, name: str, seen: Seen = Seen.NOBODY) -> list[Zone]:
        """Add an empty zone for each seat."""
        return [self.zone(name, seen, seat) for seat in range(self.seats)]

    def facts_as(self, shape: type[F]) -> F:
        """The type checker has already held a live game's facts to their shape."""
        return cast(F, self.position.facts())

    def owned(self, seat: int | None) -> int:
        """Count the cards in play that a seat owns. With None, count those that nobody owns."""
        return sum(map(len, self._in_play[seat]))
