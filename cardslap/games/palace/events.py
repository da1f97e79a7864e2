"""These are Palace's events."""

from dataclasses import dataclass

from cardslap.engine.events import Event, PlayerEvent


class DeckAdded(Event):
    """The rules asked for too few decks to deal from."""

    kind = "deck-added"


class Laid(PlayerEvent):
    """A seat laid its three face-up cards."""

    kind = "lay"


class Led(PlayerEvent):
    """This seat opens the game."""

    kind = "lead"


@dataclass(frozen=True, kw_only=True)
class Played(PlayerEvent):
    """The `source` is the name of the zone that the cards came from."""

    kind = "play"
    source: str


class TookUp(PlayerEvent):
    """A seat took its face-up cards in hand."""

    kind = "take-up"


class BlindLifted(PlayerEvent):
    kind = "blind"


class DrawTried(PlayerEvent):
    kind = "try-draw"


class Named(PlayerEvent):
    """A seat gave its wild Joker a rank."""

    kind = "name"


class Stalled(Event):
    """The bots were asked to wait for a burn-in."""

    kind = "hold"


@dataclass(frozen=True, kw_only=True)
class PickedUp(PlayerEvent):
    kind = "pickup"
    count: int


class Cleared(PlayerEvent):
    kind = "clear"


class Reversed(PlayerEvent):
    kind = "reverse"


class Skipped(PlayerEvent):
    kind = "skip"


@dataclass(frozen=True, kw_only=True)
class Aimed(PlayerEvent):
    kind = "aim"
    target: int


EVENTS = (
    DeckAdded,
    Laid,
    Led,
    Played,
    TookUp,
    BlindLifted,
    DrawTried,
    Named,
    Stalled,
    PickedUp,
    Cleared,
    Reversed,
    Skipped,
    Aimed,
)
