"""An `Offer` is a move that a seat may make, and an `Input` is one that it has made."""

from typing import NamedTuple

WAIT = "wait"
JOIN = "join"
TAKE_OVER = "take-over"
ARRIVALS = (JOIN, TAKE_OVER)
"""These inputs put the player named in `arg` in a seat: the next one, or one that a bot had."""


class Offer(NamedTuple):
    """A seat may attempt this move. `arg` is JSON data."""

    do: str
    arg: object = None

    @property
    def number(self) -> int:
        """Return the `arg` of an action that takes a whole number."""
        assert isinstance(self.arg, int)
        return self.arg

    @property
    def text(self) -> str:
        """Return the `arg` of an action that takes a text, which is empty if it was left out."""
        assert isinstance(self.arg, str | None)
        return self.arg or ""


class Input(NamedTuple):
    """A seat takes this action at this tick.

    Inputs reach the engine in their final order, which breaks ties.
    """

    ms: int
    seat: int
    do: str
    arg: object = None
    seen: int | None = None
    """This revision was on the seat's screen when the key went down. None means the current one."""
    react: int | None = None
    """The key went down this many milliseconds after that revision showed, if a screen measured it."""
    handicap: int = 0
    """A handicap added this many milliseconds to `ms` and `react`."""
    hold: int = 0
    """A handicap keeps this play from covering a card that has shown for fewer milliseconds."""
    forgiven: bool = False
    """If this answer is a mistake, a handicap lets it off."""
