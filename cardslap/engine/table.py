"""The board of a live game, with all that its rules may do to it."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from cardslap.engine.board import Board
from cardslap.engine.cards import Card, deck
from cardslap.engine.events import Event
from cardslap.engine.rng import Rng
from cardslap.engine.timers import Timer, Timers
from cardslap.engine.zones import Zone

if TYPE_CHECKING:
    from cardslap.engine.spec import Setup


class Table(Board):
    def __init__(self, setup: "Setup") -> None:
        super().__init__(len(setup.players), setup.rules)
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
        """A stopped timer. Make each once, as the game is built."""
        return Timer(self.timers, ring)

    def revise(self) -> None:
        """There is something new to answer: a card was turned, a pile went, or a decision is due."""
        self.revision += 1
        self.revised_ms = self.now

    def rest(self) -> None:
        """A turn has ended in a game with no pile to win. If time is up, the game stops here."""
        self.rested_ms = self.now

    def captured(self) -> None:
        """Count a capture. If time is up, the game stops here."""
        self.captures += 1
        self.rested_ms = self.now

    def tell(
        self,
        kind: str,
        seat: int | None = None,
        text: str = "",
        *,
        cards: Iterable[Card] = (),
        via: Sequence[Zone] = (),
        **data: Any,
    ) -> None:
        """Add an event. Its `cards` show only to those who may see one of the zones in `via`."""
        told = tuple(cards)
        audience = None
        if told and not any(zone.public for zone in via):
            audience = tuple(s for s in range(self.seats) if any(zone.shows_to(s) for zone in via))
        self.events.append(Event(self.now, kind, seat, text, data, told, audience))

    def seats_in(self) -> list[int]:
        return [seat for seat in range(self.seats) if seat not in self.out]
