"""These are Magarac's events."""

from dataclasses import dataclass

from cardslap.engine.events import PlayerEvent
from cardslap.games.magarac.heap import Spot


class Gripped(PlayerEvent):
    """A seat took hold of a card."""

    kind = "pick"


@dataclass(frozen=True, kw_only=True)
class Shaken(PlayerEvent):
    """Something happened that made the roof lean further by `shake` hundredths, which may be none."""

    shake: int


@dataclass(frozen=True, kw_only=True)
class Eased(Shaken):
    """A seat pressed while the needle stood `at` this place."""

    kind = "ease"
    at: float
    missed: bool


@dataclass(frozen=True, kw_only=True)
class Pulled(Shaken):
    """A card came out, and those in `cards` slid off from the spots in `spilled`."""

    kind = "pull"
    spilled: list[Spot]


EVENTS = (Gripped, Eased, Pulled)
