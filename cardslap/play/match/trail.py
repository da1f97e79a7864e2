"""A trail keeps the face-up cards at each race and foul, so that a dispute needs no saved record."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardslap.engine.board import Board, Facts, StillPosition
from cardslap.engine.cards import Card
from cardslap.engine.events import Event
from cardslap.engine.race import RaceClosed
from cardslap.engine.view import View
from cardslap.engine.zones import Seen
from cardslap.kit.events import Fouled

CARDS_KEPT = 6
LAYOUTS_KEPT = 128
"""A race closes within this many changes of the table, even where its pile is grabbed card by card."""


class VisiblePile(NamedTuple):
    zone: str
    owner: int | None
    size: int
    top: tuple[Card, ...]
    """These are the last few cards, with the top one last."""
    bottom: Card


class TableSnapshot(NamedTuple):
    """Everybody could see this from `ms` until the table next changed."""

    ms: int
    piles: tuple[VisiblePile, ...]
    facts: Facts

    def view(self, later: View, events: Sequence[Event]) -> View:
        """Return a view of the game as it was then, with only the top cards of each pile."""
        board = Board(later.seats, later.rules)
        board.position, board.now, board.revised_ms = StillPosition(self.facts), self.ms, self.ms
        board.events = list(events)
        for name, owner in later.zones():
            board.zone(name, Seen.ALL, owner)
        for pile in self.piles:
            board.zones[pile.zone, pile.owner].extend(pile.top)
        return View(board, None)


class Trail:
    """A trail is shown the board after every step. It holds only what a watcher saw."""

    def __init__(self) -> None:
        self._recent: deque[TableSnapshot] = deque(maxlen=LAYOUTS_KEPT)
        self._by_event: dict[tuple[int, str, int | None], TableSnapshot | None] = {}
        self._revision = -1
        self._events = 0

    @classmethod
    def of(cls, steps: Iterable[Board]) -> "Trail":
        """Build the trail of a saved game, as far as the game got."""
        trail = cls()
        for board in steps:
            trail.follow(board)
        return trail

    def follow(self, board: Board) -> None:
        # A foul or the end of a race may sweep the cards away in the same step, so these are noted first.
        for event in board.events[self._events :]:
            if isinstance(event, Fouled | RaceClosed):
                ms = event.photo["shown"] if isinstance(event, RaceClosed) else event.ms
                self._by_event[event.ms, event.kind, event.seat] = self.at(ms)
        self._events = len(board.events)
        if board.revision != self._revision:
            self._revision = board.revision
            piles = tuple(
                VisiblePile(zone.name, zone.owner, len(zone), tuple(zone[-CARDS_KEPT:]), zone[0])
                for zone in board.zones.values()
                if zone.public and zone
            )
            self._recent.append(TableSnapshot(board.revised_ms, piles, board.position.facts()))

    def at(self, ms: int) -> TableSnapshot | None:
        """Return the table as it was at a recent time. That reaches back far enough for any open race."""
        return next((layout for layout in reversed(self._recent) if layout.ms <= ms), None)

    def of_event(self, event: Event) -> TableSnapshot | None:
        """Return the cards that set a race off, or those that lay there when a foul was called."""
        return self._by_event.get((event.ms, event.kind, event.seat))
