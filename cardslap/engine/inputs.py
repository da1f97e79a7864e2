"""What goes into the engine."""

from typing import NamedTuple

WAIT = "wait"


class Offer(NamedTuple):
    """Something that a seat may attempt. `arg` is JSON data."""

    do: str
    arg: object = None

    @property
    def number(self) -> int:
        """Gives the `arg` of an action that takes a whole number."""
        assert isinstance(self.arg, int)
        return self.arg

    @property
    def text(self) -> str:
        """Gives the `arg` of an action that takes a text, which is empty if it was left out."""
        assert isinstance(self.arg, str | None)
        return self.arg or ""


class Input(NamedTuple):
    """One action at one tick. Inputs reach the engine in their final order, which breaks ties."""

    ms: int
    seat: int
    do: str
    arg: object = None
    seen: int | None = None
    """The revision on the seat's screen when the key went down; None is the current one."""
    react: int | None = None
    """Milliseconds from that revision reaching the screen to the key, where a screen measured it."""
    handicap: int = 0
    """How much of `ms` and `react` was added as a handicap."""
