"""Who sits at the table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, count

from cardslap.engine.errors import Mistake, quote

HUMAN_NAMES = ("Ann", "Bo", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo")
BOT_NAMES = ("Chip", "Dot", "Gizmo", "Pixel", "Bolt", "Widget", "Cog", "Byte", "Servo", "Tin")


@dataclass(frozen=True)
class Player:
    name: str
    level: str | None = None
    """A bot's level; None for a person."""
    keys: tuple[str, ...] = ()
    """The keys that this person chose: play, slap, then any others. The rest get defaults."""


def free_name(others: Iterable[Player], *, bot: bool) -> str:
    taken = {player.name.casefold() for player in others}
    names = chain(BOT_NAMES if bot else HUMAN_NAMES, (f"Player {number}" for number in count(1)))
    return next(name for name in names if name.casefold() not in taken)


def check_names(players: Sequence[Player]) -> None:
    names = [player.name.casefold() for player in players]
    for place, name in enumerate(names):
        if name in names[:place]:
            raise Mistake(f"two players are called {quote(players[place].name)}. Give each their own name.")
