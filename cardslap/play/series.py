"""The same players through rematches, with a running score."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardslap.engine.engine import Engine
from cardslap.engine.spec import Setup
from cardslap.play.clock import Clock
from cardslap.play.match import Match
from cardslap.play.seats import Player


class Series:
    """`on_match` is given each match before it starts, for instance to record it."""

    def __init__(
        self,
        setup: Setup,
        players: Sequence[Player],
        clock: Clock,
        on_match: Callable[[Match], None] = lambda match: None,
    ) -> None:
        self._clock = clock
        self._on_match = on_match
        self._earlier_wins = [0] * len(players)
        self.players = tuple(players)
        self.games = 1
        self.match = self._open(setup)

    @property
    def wins(self) -> list[int]:
        result = self.match.engine.table.result
        winners = result.winners if result else ()
        return [wins + (seat in winners) for seat, wins in enumerate(self._earlier_wins)]

    def rematch(self) -> Match:
        game, setup = self.match.engine.game, self.match.setup
        self._earlier_wins = self.wins
        self.games += 1
        self.match.close()
        self.match = self._open(
            replace(setup, seed=setup.seed + 1, dealer=game.next_dealer(), carried=game.carry())
        )
        return self.match

    def _open(self, setup: Setup) -> Match:
        match = Match(Engine(setup), self.players, self._clock)
        self._on_match(match)
        return match
