"""A table is the board of a live game, with the methods by which its rules change it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardslap.engine.board import Board
from cardslap.engine.cards import Card, deck
from cardslap.engine.events import Event
from cardslap.engine.options import Rules
from cardslap.engine.rng import Rng
from cardslap.engine.timers import Timer, Timers
from cardslap.engine.zones import Zone


class TableSetup(NamedTuple):
    """The rules get only this part of a `Setup`. They never see the players' names."""

    seed: int
    hands: tuple[tuple[Card, ...], ...] | None
    deck: tuple[Card, ...] | None
    dealer: int | None
    carried: object
    best_on_time: str


class Table(Board):
    def __init__(self, seats: int, rules: Rules, setup: TableSetup) -> None:
        super().__init__(seats, rules)
        self.setup = setup
        self.rng = Rng(setup.seed, "cards")
        self.timers = Timers()
        self.dealer = self._first_dealer()
        self.leader = (self.dealer + 1) % self.seats
        self.rested_ms = -1

    def _first_dealer(self) -> int:
        if self.setup.hands is not None or self.setup.deck is not None:
            return self.seats - 1
        if self.setup.dealer is not None:
            return self.setup.dealer
        drawn = deck()
        Rng(self.setup.seed, "dealer").shuffle(drawn)
        return min(range(self.seats), key=drawn.__getitem__)

    def timer(self, ring: Callable[[], None]) -> Timer:
        """Add a timer, which is not yet running. Make each one once, in the game's constructor."""
        return Timer(self.timers, ring)

    def revise(self) -> None:
        """Note that there is something new to answer, such as a turned card, a taken pile or a decision."""
        self.revision += 1
        self.revised_ms = self.now

    def rest(self) -> None:
        """Note the end of a turn in a game with no pile to win. If time is up, the game stops here."""
        self.rested_ms = self.now

    def captured(self) -> None:
        """Count a capture. If time is up, the game stops here."""
        self.captures += 1
        self.rested_ms = self.now

    def tell(self, event: Event, via: Sequence[Zone] = ()) -> None:
        """Adds a new event. Its `cards` show only to those who may see one of the zones in `via`."""
        # The event is new, so it is stamped in place: copying it would slow a simulation by a quarter.
        object.__setattr__(event, "ms", self.now)
        if event.cards and not any(zone.public for zone in via):
            audience = tuple(s for s in range(self.seats) if any(zone.shows_to(s) for zone in via))
            object.__setattr__(event, "audience", audience)
        self.events.append(event)

    def seats_in(self) -> list[int]:
        out = self.out
        return [seat for seat in range(self.seats) if seat not in out] if out else list(range(self.seats))
