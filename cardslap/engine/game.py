"""Every game's rules subclass `Game`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardslap.engine.board import Facts, Result
from cardslap.engine.events import GameOver
from cardslap.engine.inputs import Input, Offer
from cardslap.engine.table import Table


class Lull(NamedTuple):
    """A stretch in which no key can win anything, so the game need not wait for slower screens.

    It ends when a timer rings or `seat` makes one of `actions`, which acts no sooner than `from_ms`.
    """

    seat: int | None
    actions: tuple[str, ...]
    from_ms: int = 0


class Game(ABC):
    """This is one game in progress. The constructor adds its zones and timers to the table."""

    def __init__(self, table: Table) -> None:
        self.table = table

    @abstractmethod
    def deal(self) -> None:
        """Put the cards out, so that the leader may play."""

    @property
    @abstractmethod
    def turn(self) -> int | None:
        """Return the seat whose turn it is, or None if it is nobody's turn or everybody's."""

    @abstractmethod
    def offers(self, seat: int) -> Sequence[Offer]:
        """Return what a seat may attempt now. This must not depend on anything hidden from the seat."""

    @abstractmethod
    def act(self, move: Input) -> None:
        """Carry an input out, or raise `Refused` before changing anything. `arg` may be any JSON."""

    def facts(self) -> Facts:
        """Return a new `TypedDict` on each call, which shares nothing mutable with the game."""
        return {}

    def scores(self) -> Sequence[float]:
        """Return each seat's score. Higher scores rank first, and win when the clock runs out."""
        table = self.table
        return [
            table.out.index(seat) - table.seats if seat in table.out else table.owned(seat)
            for seat in range(table.seats)
        ]

    @property
    def handicap_share(self) -> float:
        """Return the share of a player's handicap that applies to a press made now."""
        return 1

    def lull(self) -> Lull | None:
        """Returns None while a key that is still on its way from a slow screen could change who wins."""
        return None

    def add_seat(self, seat: int) -> None:
        """Make room for a newcomer with no cards. Only a game whose spec has `joinable` is asked to."""
        raise NotImplementedError

    def next_dealer(self) -> int:
        return (self.table.dealer + 1) % self.table.seats

    def carry(self) -> object:
        """Return JSON data for a rematch, which finds it in `Setup.carried`."""
        return None

    def use_old_rulings(self) -> None:  # noqa: B027
        """Play as the first release did, so that a game which it saved can go on."""

    def finish(self, winners: Iterable[int], reason: str, losers: Iterable[int] | None = None) -> None:
        """End the game. Unless `losers` are named, all who do not win lose; with no winners it is a draw."""
        seats = range(self.table.seats)
        won = tuple(sorted(winners))
        if losers is None:
            losers = [seat for seat in seats if won and seat not in won]
        lost = tuple(sorted(losers))
        merits = [(seat in won, seat not in lost, score) for seat, score in enumerate(self.scores())]
        places = tuple(1 + sum(other > merit for other in merits) for merit in merits)
        self.table.result = Result(won, lost, places, reason)
        self.table.tell(GameOver(text=reason))

    def finish_on_scores(self, reason: str) -> None:
        scores = self.scores()
        self.finish([seat for seat, score in enumerate(scores) if score == max(scores)], reason)

    @property
    def time_is_up(self) -> str:
        return f"Time is up: {self.table.setup.best_on_time} wins."

    def finish_on_time(self) -> None:
        self.finish_on_scores(self.time_is_up)
