"""Events tell the screens, the bots and the record what happened.

Each kind of event is a frozen dataclass. Its `kind` and the names of its own fields are saved in records, so
neither may change once it is released.
"""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cache
from typing import ClassVar, Self, TypeVar

from cardslap.engine.cards import Card


@dataclass(frozen=True)
class Event:
    """Everything but `cards` is public. `Table.tell` fills in `ms` and `audience`."""

    kind: ClassVar[str] = ""

    seat: int | None = None
    text: str = ""
    """This is a sentence for the players, or is empty. Seats stand in it as `who(seat)`."""
    _: KW_ONLY
    cards: tuple[Card | None, ...] = ()
    ms: int = 0
    audience: tuple[int, ...] | None = None
    """Only these seats may see the cards. None means everybody."""

    def seen_by(self, seat: int | None) -> Self:
        if self.audience is None or seat in self.audience:
            return self
        return replace(self, cards=(None,) * len(self.cards))


@dataclass(frozen=True)
class PlayerEvent(Event):
    """This event always concerns one seat."""

    seat: int = field()


class Joined(PlayerEvent):
    kind = "join"


class TimeCalled(Event):
    kind = "time"


class GameOver(Event):
    kind = "over"


E = TypeVar("E", bound=Event)


def only(events: Iterable[Event], *kinds: type[E]) -> list[E]:
    """Keeps the events of these kinds, in their order."""
    return [event for event in events if isinstance(event, kinds)]


@cache
def who(seat: int) -> str:
    """Return a placeholder for a player's name. The screen fills it in, so rules never handle names."""
    return f"{{{seat}}}"


def counted(count: int, noun: str = "card") -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
