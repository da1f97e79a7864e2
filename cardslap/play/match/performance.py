"""This module works out from a game's events how each seat did in its races."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from cardslap.engine.board import Result
from cardslap.engine.events import Event
from cardslap.engine.race import RaceClosed
from cardslap.kit.events import Fouled
from cardslap.records.races import Finish
from cardslap.records.stand_ins import StandIns

QUICKEST_REACTION_MS = 100
"""A slap that comes sooner was on its way before the card showed."""
SLOWEST_REACTION_MS = 5000
"""A slap that comes later was made by somebody who had looked away."""


def best_time(reactions: Collection[int]) -> int | None:
    """Return the quickest time.

    Blind slaps count only if there are no others, and very late ones never do.
    """
    prompt = (ms for ms in reactions if ms <= SLOWEST_REACTION_MS)
    return min(prompt, key=lambda ms: (ms < QUICKEST_REACTION_MS, ms), default=None)


def has_won(result: Result, seat: int) -> bool:
    """A game that ends with one loser names all the others as winners, but only first place is a win."""
    return seat in result.winners and (len(result.losers) != 1 or result.places[seat] == 1)


@dataclass
class Performance:
    races_won: int = 0
    races_lost: int = 0
    """Races are lost only in games where the last slap loses."""
    fouls: int = 0
    reactions: list[int] = field(default_factory=list)
    """Every good slap has its time here, first or not, without its handicap."""


def performances(events: Iterable[Event], seats: int, without: StandIns | None = None) -> list[Performance]:
    """Return each seat's figures, leaving out what the stand-ins in `without` did."""
    stand_ins = without or StandIns()
    by_seat = [Performance() for _ in range(seats)]
    for event in events:
        if isinstance(event, Fouled):
            by_seat[event.seat].fouls += not stand_ins.played(event.seat, event.ms, event.ms)
        elif isinstance(event, RaceClosed):
            finish = Finish.of(event.photo)
            away = {seat for seat in range(seats) if stand_ins.played(seat, finish.shown_ms, event.ms)}
            for hand in finish.hands:
                if hand.seat not in away:
                    by_seat[hand.seat].reactions.append(hand.reaction)
            for seat in finish.named if finish.verdict == "last" else ():
                by_seat[seat].races_lost += seat not in away
            if finish.hands and finish.verdict != "tie":
                by_seat[finish.hands[0].seat].races_won += finish.hands[0].seat not in away
    return by_seat
