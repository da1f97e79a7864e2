"""A race as its event tells it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

LONGEST_REACTION_MS = 10**9


class Hand(NamedTuple):
    seat: int
    ms: int
    """From the card to the moment at which the hand counted."""
    handicap: int

    @property
    def reaction(self) -> int:
        """The player's own time."""
        return max(0, self.ms - self.handicap)


class Finish(NamedTuple):
    title: str
    shown_ms: int
    verdict: str
    named: tuple[int, ...]
    hands: tuple[Hand, ...]
    """First hand first."""

    @classmethod
    def of(cls, photo: Mapping[str, Any], seats: int) -> "Finish":
        """From `Race.photo()`. A damaged one raises `LookupError`, `TypeError` or `ValueError`."""
        seat_of, ms_of = range(seats).index, _milliseconds
        handicaps = dict(photo.get("handicaps", ()))
        return cls(
            str(photo["title"]),
            ms_of(photo["shown"]),
            str(photo["verdict"]),
            tuple(map(seat_of, photo["named"])),
            tuple(Hand(seat_of(s), ms_of(ms), ms_of(handicaps.get(s, 0))) for s, ms in photo["hands"]),
        )


def _milliseconds(value: Any) -> int:
    if not abs(value) <= LONGEST_REACTION_MS:
        raise ValueError(value)
    return max(0, int(value))
