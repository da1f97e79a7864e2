"""A race as its event tells it."""

from typing import NamedTuple

from cardslap.engine.race import Photo, Verdict

LONGEST_REACTION_MS = 10**9


class TimedHand(NamedTuple):
    seat: int
    ms: int
    """This is the time from the card to the moment at which the hand counted."""
    handicap: int

    @property
    def reaction(self) -> int:
        """Returns the player's own time, without the handicap."""
        return max(0, self.ms - self.handicap)


class Finish(NamedTuple):
    title: str
    shown_ms: int
    verdict: Verdict
    named: tuple[int, ...]
    hands: tuple[TimedHand, ...]
    """The hands are in the order in which they landed."""

    @classmethod
    def of(cls, photo: Photo) -> "Finish":
        handicaps = dict(photo.get("handicaps", ()))
        hands = (
            TimedHand(seat, _bounded(ms), _bounded(handicaps.get(seat, 0))) for seat, ms in photo["hands"]
        )
        return cls(
            photo["title"], _bounded(photo["shown"]), photo["verdict"], tuple(photo["named"]), tuple(hands)
        )


def _bounded(ms: int) -> int:
    """A record may hold any number, and the statistics must be able to store it."""
    return max(0, min(LONGEST_REACTION_MS, ms))
