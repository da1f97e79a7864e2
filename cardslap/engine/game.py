"""What a game's rules must provide."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from cardslap.engine.board import Facts, Result
from cardslap.engine.events import GameOver
from cardslap.engine.inputs import Input, Offer
from cardslap.engine.table import Table


class Game(ABC):
    """One game in progress. The constructor adds its zones and timers to the table."""

    def __init__(self, table: Table) -> None:
        self.table = table

    @abstractmethod
    def deal(self) -> None:
        """Put the cards out, so that the leader may play."""

    @property
    @abstractmethod
    def turn(self) -> int | None:
        """The seat that is waited for; None if it is nobody's turn, or everybody's."""

    @abstractmethod
    def offers(self, seat: int) -> Sequence[Offer]:
        """What a seat may attempt now. It depends on nothing that the seat cannot see."""

    @abstractmethod
    def act(self, move: Input) -> None:
        """Carry an input out, or raise `Refused` before changing anything. `arg` may be any JSON."""

    def facts(self) -> Facts:
        """Returns a new `TypedDict` on each call, which shares nothing mutable with the game."""
        return {}

    def scores(self) -> Sequence[float]:
        """By seat, higher being better. They decide a timed game, and the standings."""
        table = self.table
        return [
            table.out.index(seat) - table.seats if seat in table.out else table.owned(seat)
            for seat in range(table.seats)
        ]

    @property
    def handicap_share(self) -> float:
        """How much of a player's handicap applies to a press that is made now."""
        return 1

    def next_dealer(self) -> int:
        return (self.table.dealer + 1) % self.table.seats

    def carry(self) -> object:
        """JSON data that a rematch finds in `Setup.carried`."""
        return None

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
