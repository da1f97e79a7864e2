"""These are Broadside's events."""

from dataclasses import dataclass

from cardslap.engine.events import Event, PlayerEvent
from cardslap.games.broadside.orders import Question


@dataclass(frozen=True, kw_only=True)
class Attacked(PlayerEvent):
    kind = "attack"
    target: int


class Answered(PlayerEvent):
    kind = "answer"


class Cured(PlayerEvent):
    """A seat played a card that ends its Becalmed or its Wet Powder."""

    kind = "use"


@dataclass(frozen=True, kw_only=True)
class Declined(PlayerEvent):
    """A seat gave no answer to what it was asked."""

    kind = "pass"
    asked: Question


class Discarded(PlayerEvent):
    kind = "discard"


class Missed(PlayerEvent):
    """The Shot at this seat missed."""

    kind = "miss"


@dataclass(frozen=True, kw_only=True)
class Hit(PlayerEvent):
    kind = "hit"
    by: int


class Jailed(PlayerEvent):
    kind = "brig"


class Freed(PlayerEvent):
    kind = "freed"


class Escorted(PlayerEvent):
    kind = "escort"


class WornOff(PlayerEvent):
    kind = "worn-off"


class Shuffled(Event):
    kind = "shuffle"


EVENTS = (
    Attacked,
    Answered,
    Cured,
    Declined,
    Discarded,
    Missed,
    Hit,
    Jailed,
    Freed,
    Escorted,
    WornOff,
    Shuffled,
)
