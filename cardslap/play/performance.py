"""How each seat did in a game's races, from its events."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from cardslap.engine.events import Event


@dataclass
class Performance:
    races_won: int = 0
    fouls: int = 0
    reactions: list[int] = field(default_factory=list)
    """Of every good slap, first or not."""


def performances(events: Iterable[Event], seats: int) -> list[Performance]:
    by_seat = [Performance() for _ in range(seats)]
    for event in events:
        if event.kind == "foul" and event.seat is not None:
            by_seat[event.seat].fouls += 1
        elif event.kind == "race":
            hands = event.data["hands"]
            for seat, reaction in hands:
                by_seat[seat].reactions.append(reaction)
            if hands and event.data["verdict"] != "tie":
                by_seat[hands[0][0]].races_won += 1
    return by_seat
