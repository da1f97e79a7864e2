"""A series takes the same players through rematches, and keeps their score."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardslap.engine.engine import Engine
from cardslap.engine.spec import Setup
from cardslap.play.match.clock import Clock
from cardslap.play.match.match import Match
from cardslap.play.match.performance import has_won
from cardslap.play.match.seats import Player

NOTE = "score"
"""A record's header keeps the score before that game under this key."""


class Series:
    """`on_match` is given each match before it starts, for instance to record it."""

    def __init__(
        self,
        setup: Setup | Engine,
        players: Sequence[Player],
        clock: Clock,
        on_match: Callable[[Match], None] = lambda match: None,
        score: tuple[int, list[int]] | None = None,
    ) -> None:
        """To resume, give an engine that is part-way through, and the game's number with the earlier wins."""
        self._clock = clock
        self._on_match = on_match
        self.games, self._earlier_wins = score or (1, [0] * len(players))
        self.match = self._open(setup if isinstance(setup, Engine) else Engine(setup), players)

    @property
    def players(self) -> tuple[Player, ...]:
        """Whoever has joined a game stays for the rematch."""
        return self.match.players

    @property
    def wins(self) -> list[int]:
        result = self.match.engine.table.result
        earlier = self._earlier_wins + [0] * (len(self.players) - len(self._earlier_wins))
        return [wins + bool(result and has_won(result, seat)) for seat, wins in enumerate(earlier)]

    def rematch(self) -> Match:
        game, setup = self.match.engine.game, self.match.setup
        self._earlier_wins = self.wins
        self.games += 1
        self.match.close()
        following = replace(setup, seed=setup.seed + 1, dealer=game.next_dealer(), carried=game.carry())
        self.match = self._open(Engine(following), self.players)
        return self.match

    def _open(self, engine: Engine, players: Sequence[Player]) -> Match:
        match = Match(engine, players, self._clock)
        match.notes[NOTE] = {"game": self.games, "wins": self._earlier_wins}
        self._on_match(match)
        return match
