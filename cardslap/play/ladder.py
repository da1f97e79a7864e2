"""The ladder: eight games of Rat Slap, each against a harder rival and with one more thing to slap."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardslap.bots.base import Bot
from cardslap.bots.levels import DEFAULT_LEVEL, LEVELS
from cardslap.bots.rivals import GAME, RIVALS
from cardslap.engine.engine import Engine
from cardslap.engine.options import Rules
from cardslap.engine.rng import Rng
from cardslap.engine.spec import Setup
from cardslap.games import find_game
from cardslap.kit.reflex import PLAY
from cardslap.play.evening.series import Series
from cardslap.play.match.clock import Clock
from cardslap.play.match.match import Match
from cardslap.play.match.seats import Player

CLIMBER, RIVAL = 0, 1
"""These are their seats."""
MINUTES = 3
DAWDLE_MS = 4000
NAMESAKE = " II"
"""A rival adds this to its name when the climber has the same one."""


class Rung(NamedTuple):
    number: int
    rival: str
    rule: str
    """This option is switched on from here up."""

    @property
    def name(self) -> str:
        return self.rival.capitalize()

    @property
    def rules(self) -> Rules:
        learnt = {rung.rule: True for rung in RUNGS[: self.number]}
        return find_game(GAME).resolve("classic", {**learnt, "slap-in": "always", "minutes": MINUTES})

    def setup(self, climber: str, seed: int) -> Setup:
        name = self.name + NAMESAKE * (climber.casefold() == self.rival)
        return Setup(find_game(GAME), (climber, name), self.rules, seed)

    def series(self, climber: Player, seed: int, clock: Clock, on_match: Callable[[Match], None]) -> Series:
        setup = self.setup(climber.name, seed)
        rival = Player(setup.players[RIVAL], RIVALS[self.rival].level.name, rival=self.rival)
        return Series(setup, [climber, rival], clock, on_match)


RUNGS = (
    Rung(1, "chip", "pair"),
    Rung(2, "dot", "sandwich"),
    Rung(3, "gizmo", "marriage"),
    Rung(4, "pixel", "jokers"),
    Rung(5, "bolt", "sixty-nine"),
    Rung(6, "widget", "bottoms-up"),
    Rung(7, "cog", "sequence"),
    Rung(8, "byte", "tens"),
)


def rung_of(players: Sequence[Player]) -> Rung | None:
    """A game is a rung while one person faces one rival."""
    if len(players) != 2 or players[CLIMBER].level:
        return None
    return next((rung for rung in RUNGS if rung.rival == players[RIVAL].rival), None)


def has_climbed(match: Match) -> bool:
    """A draw is not enough."""
    result = match.engine.table.result
    return result is not None and list(result.winners) == [CLIMBER]


@dataclass
class Progress:
    """One player's finished games on the ladder."""

    beaten: set[str] = field(default_factory=set)
    lost_to: set[str] = field(default_factory=set)

    def add(self, rival: str, *, won: bool) -> None:
        (self.beaten if won else self.lost_to).add(rival)

    @property
    def reach(self) -> Rung:
        """This is the highest rung that may be played."""
        highest = max((rung.number for rung in RUNGS if rung.rival in self.beaten), default=0)
        return RUNGS[min(highest, len(RUNGS) - 1)]

    def has_met(self, rung: Rung) -> bool:
        return rung.rival in self.beaten | self.lost_to


class _Prod(Bot):
    """It turns the climber's card when they dawdle, or whoever was ahead could just sit the clock out."""

    _waiting_on: tuple[int, int | None] | None = None

    def look(self) -> None:
        view = self.view
        if self._waiting_on != (position := (view.revision, view.turn)):
            self._waiting_on = position
            self.forget()
            if view.turn == self.seat:
                self.intend(view.now + DAWDLE_MS, PLAY)


def make_prod(engine: Engine) -> Bot:
    return _Prod(engine.setup.spec, engine.view(CLIMBER), LEVELS[DEFAULT_LEVEL], Rng(0, "unused"))
