"""Several families of reflex games have these facts in common."""

from typing import TypedDict

from cardslap.engine.race import RaceFacts

# `slap-on` names what can be slapped.
SlapOnFacts = TypedDict("SlapOnFacts", {"slap-on": list[str]}, total=False)


class ReflexFacts(RaceFacts):
    marks: list[str]
    """Each seat shows these few words under its cards."""


class PileFacts(ReflexFacts):
    """Every game with one pile in the middle has these."""

    fan: int
    """Players must see this many of the top cards."""


class DirectionFacts(TypedDict, total=False):
    direction: int
    """It is 1 for clockwise, and -1 for the other way. It is left out where play never turns round."""


class AskedFacts(TypedDict, total=False):
    asked: list[int]
    """Play waits until these seats have made a choice, such as a new rule."""
