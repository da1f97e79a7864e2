"""This module describes the people and bots at a table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain, count
from typing import Any

from cardslap.bots.levels import LEVELS
from cardslap.bots.rivals import RIVALS
from cardslap.engine.errors import UserError, pick, quote
from cardslap.play.match.handicaps import Handicap
from cardslap.records.fields import optional_whole
from cardslap.records.text import clean_name

MOST_SEATS = 10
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
    colour: int | None = None
    """This is the number of a theme's seat colour. With None, a player gets any that is free."""
    rival: str | None = None
    """On the ladder a bot plays as this rival, whose strength is only near its level."""

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "level": self.level,
            "keys": list(self.keys),
            "handicap": self.handicap.typed,
            **({} if self.colour is None else {"colour": self.colour}),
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
            optional_whole(saved, "colour", MOST_SEATS - 1),
            pick("rival", saved["rival"], RIVALS) if saved.get("rival") else None,
        )


def free_name(others: Iterable[Player], *, bot: bool) -> str:
    taken = {player.name.casefold() for player in others}
    names = chain(BOT_NAMES if bot else HUMAN_NAMES, (f"Player {number}" for number in count(1)))
    return next(name for name in names if name.casefold() not in taken)


def colours_of(players: Sequence[Player]) -> tuple[int, ...]:
    """Give each player their own colour or else a free one, which is their seat's if it can be."""
    colours: dict[int, int] = {}
    wishes = [(seat, player.colour) for seat, player in enumerate(players) if player.colour is not None]
    for seat, colour in (*wishes, *((seat, seat) for seat in range(len(players)))):
        if seat not in colours and colour not in colours.values():
            colours[seat] = colour
    free = (colour for colour in count() if colour not in colours.values())
    return tuple(colours[seat] if seat in colours else next(free) for seat in range(len(players)))


def new_person(others: Sequence[Player]) -> Player:
    """Make a newcomer with a free name, and a colour that no other person has."""
    taken = {colour for player, colour in zip(others, colours_of(others), strict=True) if not player.level}
    colour = next((colour for colour in range(MOST_SEATS) if colour not in taken), None)
    return Player(free_name(others, bot=False), colour=colour)


def check_names(players: Sequence[Player]) -> None:
    names = [player.name.casefold() for player in players]
    for place, name in enumerate(names):
        if name in names[:place]:
            raise UserError(f"two players are called {quote(players[place].name)}. Give each their own name.")
