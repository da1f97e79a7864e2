"""A view shows a board as one seat may see it. Screens and bots get nothing else."""

from collections.abc import Iterator, Sequence
from typing import overload

from cardslap.engine.board import Board, F, Facts, Result
from cardslap.engine.cards import Card
from cardslap.engine.events import E, Event
from cardslap.engine.inputs import Offer


class View:
    """A view is read-only, and follows the board as it changes. With no seat it is a watcher's."""

    def __init__(self, board: Board, seat: int | None) -> None:
        self._board = board
        self.seat = seat
        self.rules = board.rules

    @property
    def seats(self) -> int:
        return self._board.seats

    @property
    def now(self) -> int:
        return self._board.now

    @property
    def revision(self) -> int:
        return self._board.revision

    @property
    def revised_ms(self) -> int:
        return self._board.revised_ms

    @property
    def turn(self) -> int | None:
        board = self._board
        return None if board.result else board.position.turn

    @property
    def out(self) -> tuple[int, ...]:
        return tuple(self._board.out)

    @property
    def played(self) -> int:
        return self._board.played

    @property
    def captures(self) -> int:
        return self._board.captures

    @property
    def result(self) -> Result | None:
        return self._board.result

    @overload
    def facts(self) -> Facts: ...

    @overload
    def facts(self, shape: type[F]) -> F: ...

    def facts(self, shape: type[Facts] | None = None) -> Facts:
        """`shape` is the `TypedDict` of the facts that the caller wants to read."""
        return self._board.facts_as(shape) if shape else self._board.position.facts()

    def offers(self) -> Sequence[Offer]:
        board = self._board
        return () if self.seat is None or board.result else board.position.offers(self.seat)

    def zones(self) -> list[tuple[str, int | None]]:
        return list(self._board.zones)

    def count(self, name: str, owner: int | None = None) -> int:
        return len(self._board.zones[name, owner])

    def cards(self, name: str, owner: int | None = None) -> Sequence[Card]:
        """Return a zone's cards from the bottom up, or none if this seat may not see them."""
        zone = self._board.zones[name, owner]
        return zone.copy() if zone.public or zone.shows_to(self.seat) else ()

    def owned(self, seat: int | None) -> int:
        return self._board.owned(seat)

    @property
    def event_count(self) -> int:
        return len(self._board.events)

    def events(self, since: int = 0) -> list[Event]:
        return [event.seen_by(self.seat) for event in self._board.events[since:]]

    def latest_events(self) -> Iterator[Event]:
        """Go through the events, starting with the newest."""
        return (event.seen_by(self.seat) for event in reversed(self._board.events))

    def latest(self, *kinds: type[E]) -> E | None:
        return next((event for event in self.latest_events() if isinstance(event, kinds)), None)
