"""What happened, told once for the screens, the bots and the record."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cardslap.engine.cards import Card


class Event(NamedTuple):
    """Everything but `cards` is public."""

    ms: int
    kind: str
    seat: int | None
    text: str
    """A sentence for the players, or nothing. Seats stand in it as `who(seat)`."""
    data: Mapping[str, Any]
    cards: tuple[Card | None, ...] = ()
    audience: tuple[int, ...] | None = None
    """The seats that may see the cards; None is everybody."""

    def seen_by(self, seat: int | None) -> "Event":
        if self.audience is None or seat in self.audience:
            return self
        return self._replace(cards=(None,) * len(self.cards))


def who(seat: int) -> str:
    """Stands for a player in a sentence. The screen puts in the name, so rules never handle names."""
    return f"{{{seat}}}"


def counted(count: int, noun: str = "card") -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
