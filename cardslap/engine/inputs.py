"""What goes into the engine."""

from typing import Any, NamedTuple

WAIT = "wait"


class Offer(NamedTuple):
    """Something that a seat may attempt. `arg` is JSON data."""

    do: str
    arg: Any = None


class Input(NamedTuple):
    """One action at one tick. Inputs reach the engine in their final order, which breaks ties."""

    ms: int
    seat: int
    do: str
    arg: Any = None
    seen: int | None = None
    """The revision on the seat's screen when the key went down; None is the current one."""
    react: int | None = None
    """Milliseconds from that revision reaching the screen to the key, where a screen measured it."""
    handicap: int = 0
    """How much of `ms` and `react` was added as a handicap."""
