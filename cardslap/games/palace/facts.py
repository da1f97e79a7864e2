"""These facts say where a game of Palace stands, beyond where its cards lie."""

from enum import StrEnum
from typing import NotRequired, TypedDict


class Phase(StrEnum):
    LAY = "lay"
    """Everybody lays three cards face up."""
    OPEN = "open"
    """The first card is due, and must be the lowest one."""
    PLAY = "play"
    TURNING = "turning"
    """A blind card, or the top of the draw pile, is in the air."""
    AIM = "aim"
    """The seat in turn chooses who must answer its card."""
    NAME = "name"
    """The seat in turn gives a rank to the wild Jokers that it has put down."""


class Drew(TypedDict):
    seat: int
    count: int


class PalaceFacts(TypedDict):
    phase: Phase
    demand: str
    """This says in words what the pile takes."""
    way: int
    """It is 1 for clockwise, and -1 for the other way."""
    drew: NotRequired[Drew]
    """It is there whether or not a drawn card matches, so it gives nothing away."""
    jokers: NotRequired[list[int]]
    """The pile's wild Jokers were played as these ranks, from the bottom up."""
