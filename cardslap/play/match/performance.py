"""How each seat did in a game's races, from its events."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from cardslap.engine.events import Event
from cardslap.engine.race import RaceClosed
from cardslap.kit.events import Fouled
from cardslap.records.races import Finish

QUICKEST_REACTION_MS = 100
"""A slap that comes sooner was on its way before the card showed."""


def best_time(reactions: Collection[int]) -> int | None:
    """Blind slaps count only where there are no others."""
    return min(reactions, key=lambda ms: (ms < QUICKEST_REACTION_MS, ms), default=None)


@dataclass
class Performance:
    races_won: int = 0
    races_lost: int = 0
    """Where the last slap loses."""
    fouls: int = 0
    reactions: list[int] = field(default_factory=list)
    """Of every good slap, first or not, without its handicap."""


def performances(events: Iterable[Event], seats: int) -> list[Performance]:
    by_seat = [Performance() for _ in range(seats)]
    for event in events:
        if isinstance(event, Fouled):
            by_seat[event.seat].fouls += 1
        elif isinstance(event, RaceClosed):
            finish = Finish.of(event.photo)
            for hand in finish.hands:
                by_seat[hand.seat].reactions.append(hand.reaction)
            for seat in finish.named if finish.verdict == "last" else ():
                by_seat[seat].races_lost += 1
            if finish.hands and finish.verdict != "tie":
                by_seat[finish.hands[0].seat].races_won += 1
    return by_seat
