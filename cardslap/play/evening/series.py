"""A series takes a table through rematches, and keeps their score."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from cardslap.engine.engine import Engine
from cardslap.engine.spec import Setup
from cardslap.play.evening.group import Group, following
from cardslap.play.evening.plan import fit_one_keyboard
from cardslap.play.match.clock import Clock
from cardslap.play.match.match import Match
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
        *,
        group: Group | None = None,
    ) -> None:
        """To resume, give an engine that is part-way through, and the game's number with the earlier wins."""
        self._clock = clock
        self._on_match = on_match
        self.group = group or Group()
        self.games, earlier_wins = score or (1, [])
        self.group.wins.update(
            {player.name: wins for player, wins in zip(players, earlier_wins, strict=False)}
        )
        self.match = self._open(setup if isinstance(setup, Engine) else Engine(setup), players)

    @property
    def wins(self) -> list[int]:
        return self.group.score(self.match)

    def rematch(self, players: Sequence[Player] | None = None) -> Match:
        """Deals again, to these players or else to the same ones."""
        last, players = self.match, players or self.match.players
        last.close()
        self.games += 1
        # Set hands are for a certain number of seats.
        hands = last.setup.hands if len(players) == len(last.setup.hands or ()) else None
        setup = replace(
            last.setup,
            players=tuple(player.name for player in players),
            rules=fit_one_keyboard(last.setup.spec, last.setup.rules, players),
            seed=last.setup.seed + 1,
            hands=hands,
            dealer=None,
            carried=None,
        )
        self.match = self._open(Engine(following(last, setup) or setup), players)
        return self.match

    def _open(self, engine: Engine, players: Sequence[Player]) -> Match:
        match = Match(engine, players, self._clock)
        match.notes[NOTE] = {"game": self.games, "wins": [self.group.wins[player.name] for player in players]}
        match.closers.append(partial(self.group.count, match))
        self._on_match(match)
        return match
