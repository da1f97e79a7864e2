"""This module describes the people and bots at a table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, count
from typing import Any

from cardslap.bots.levels import LEVELS
from cardslap.bots.rivals import RIVALS
from cardslap.engine.errors import UserError, pick, quote
from cardslap.play.match.handicaps import Handicap
from cardslap.records.text import clean_name

HUMAN_NAMES = ("Ann", "Bo", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo")
BOT_NAMES = ("Chip", "Dot", "Gizmo", "Pixel", "Bolt", "Widget", "Cog", "Byte", "Servo", "Tin")


@dataclass(frozen=True)
class Player:
    name: str
    level: str | None = None
    """A bot has a level, and a person has None."""
    keys: tuple[str, ...] = ()
    """This person chose these keys: play, slap, then any others. Keys that are left out get defaults."""
    handicap: Handicap = field(default_factory=Handicap, hash=False)
    rival: str | None = None
    """On the ladder a bot plays as this rival, whose strength is only near its level."""

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "level": self.level,
            "keys": list(self.keys),
            "handicap": self.handicap.typed,
            **({"rival": self.rival} if self.rival else {}),
        }

    @classmethod
    def from_json(cls, saved: Any) -> "Player":
        if not isinstance(saved, dict) or not isinstance(saved.get("keys", []), list):
            raise UserError(f"{quote(saved)} is not a player.")
        return cls(
            clean_name(str(saved.get("name") or "")),
            pick("bot level", saved["level"], LEVELS) if saved.get("level") else None,
            tuple(map(str, saved.get("keys", ()))),
            Handicap.parse(saved.get("handicap", 0)),
            pick("rival", saved["rival"], RIVALS) if saved.get("rival") else None,
        )


def free_name(others: Iterable[Player], *, bot: bool) -> str:
    taken = {player.name.casefold() for player in others}
    names = chain(BOT_NAMES if bot else HUMAN_NAMES, (f"Player {number}" for number in count(1)))
    return next(name for name in names if name.casefold() not in taken)


def check_names(players: Sequence[Player]) -> None:
    names = [player.name.casefold() for player in players]
    for place, name in enumerate(names):
        if name in names[:place]:
            raise UserError(f"two players are called {quote(players[place].name)}. Give each their own name.")
