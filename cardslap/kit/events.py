"""Any game may tell these kinds of event without listing them in its spec."""

from dataclasses import dataclass

from cardslap.engine.events import Event, GameOver, Joined, PlayerEvent, TimeCalled
from cardslap.engine.race import RaceClosed


@dataclass(frozen=True, kw_only=True)
class Captured(PlayerEvent):
    """A seat took cards, whether it wanted them or not."""

    kind = "capture"
    count: int
    held: list[int] | None = None
    """In a game with no choices, this is every stack's size afterwards."""
    piles: list[int] | None = None
    """Where each seat has a face-up pile, these seats' piles were taken."""
    middle: bool | None = None
    """Where each seat has a face-up pile, this says whether the cards in the middle went too."""


class PileShared(Event):
    kind = "share"


@dataclass(frozen=True, kw_only=True)
class Burned(PlayerEvent):
    kind = "burn"
    count: int


@dataclass(frozen=True, kw_only=True)
class Fouled(PlayerEvent):
    kind = "foul"
    still: bool = False
    """The foul, such as a hesitation, put no hand on the pile."""


class LetOff(PlayerEvent):
    """A seat answered something that had only just been covered, which costs nothing."""

    kind = "covered"


class Forgiven(PlayerEvent):
    """A seat made a mistake, and the rules or its handicap let it off."""

    kind = "forgiven"


@dataclass(frozen=True, kw_only=True)
class Buried(Event):
    """A card covered a combination. A late slap is timed from this."""

    kind = "buried"
    title: str


class Feinted(PlayerEvent):
    kind = "feint"


class Reversed(PlayerEvent):
    kind = "reversal"


class WentOut(PlayerEvent):
    kind = "out"


class Reshuffled(Event):
    kind = "reshuffle"


class LastTogether(Event):
    kind = "tie"


class LeadPassed(Event):
    kind = "circle"


class RuleAdded(PlayerEvent):
    kind = "rule"


@dataclass(frozen=True, kw_only=True)
class Shouted(PlayerEvent):
    kind = "call"
    words: str


@dataclass(frozen=True, kw_only=True)
class DeadHeat(Event):
    """Nobody called first, so these seats' face-up piles went to the middle."""

    kind = "dead-heat"
    count: int
    piles: list[int]


@dataclass(frozen=True, kw_only=True)
class Revealed(Event):
    """Each of `seats` showed one of `cards`, on top of so many cards face `down`."""

    kind = "reveal"
    seats: list[int]
    down: list[int]


class Unclaimed(Event):
    """A round ended with nobody left to win its cards."""

    kind = "unclaimed"


SHARED_EVENTS: tuple[type[Event], ...] = (
    TimeCalled, GameOver, RaceClosed, Captured, PileShared, Burned, Fouled, LetOff, Buried, Feinted, WentOut,
    Reshuffled, LastTogether, LeadPassed, RuleAdded, Shouted, DeadHeat, Revealed, Unclaimed, Joined, Forgiven,
    Reversed,
)  # fmt: skip
