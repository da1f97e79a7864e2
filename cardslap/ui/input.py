"""What a terminal reports."""

from typing import Literal, NamedTuple


class Key(NamedTuple):
    name: str
    """A character, or a word: `escape`, `enter`, `space`, `up`, `f1`, `ctrl+c` and so on."""
    text: str = ""
    """What it types."""
    stamp: float = 0
    """When it was read. The keys of one read share a stamp, and keep their order."""
    repeat: bool = False
    """The key is being held."""
    release: bool = False
    modifiers: str = ""
    """A prefix such as `ctrl+`. A table ignores it, since it may be another player's finger."""
    physical: str = ""
    """What the same key types on a US keyboard, where that is something else and the terminal tells."""


class Mouse(NamedTuple):
    action: Literal["down", "up", "move", "wheel-up", "wheel-down"]
    x: int
    y: int
    button: int = 0
    """The left button is 1, and no button is 0."""


class Paste(NamedTuple):
    text: str


class CursorReply(NamedTuple):
    row: int
    column: int
    stamp: float


Report = Key | Mouse | Paste | CursorReply
