"""A game's best moments, as its results tell them."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from cardslap.engine.events import PlayerEvent, counted


class Feat(NamedTuple):
    seat: int
    title: str
    figure: int
    detail: str


def biggest(
    title: str, figures: Iterable[tuple[int, int]], words: Callable[[int], str] = counted
) -> Feat | None:
    """Each of `figures` is a number and its seat. A 0 is no feat."""
    figure, seat = max(figures, default=(0, 0))
    return Feat(seat, title, figure, words(figure)) if figure else None


def most_often(title: str, seats: Iterable[int], noun: str) -> Feat | None:
    return next(
        (Feat(seat, title, times, counted(times, noun)) for seat, times in Counter(seats).most_common(1)),
        None,
    )


def seats_of(events: Iterable[PlayerEvent]) -> list[int]:
    return [event.seat for event in events]
