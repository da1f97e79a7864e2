"""What a terminal reports."""

from typing import NamedTuple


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


class Click(NamedTuple):
    x: int
    y: int


class Paste(NamedTuple):
    text: str


class CursorReply(NamedTuple):
    row: int
    column: int
    stamp: float


Report = Key | Click | Paste | CursorReply
