"""What people would shout about."""

from typing import NamedTuple

from cardslap.ui.art.inks import Ink
from cardslap.ui.scene import Scene


class Callout(NamedTuple):
    wordings: tuple[str, ...]
    """The longest comes first, and the last is very short."""
    ink: Ink


def callout(scene: Scene) -> Callout | None:
    return None
