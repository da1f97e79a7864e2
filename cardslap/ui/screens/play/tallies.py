"""How many cards each seat had as a game went on, kept for the story that is told at its end."""

from collections.abc import Iterable
from typing import NamedTuple

from cardslap.engine.inputs import Input
from cardslap.engine.spec import Spec
from cardslap.engine.view import View
from cardslap.play.match.match import Match

MOST_SAMPLES = 512


class Sample(NamedTuple):
    ms: int
    counts: tuple[int | None, ...]
    """By seat. It is None for a seat that has handed the cards that are counted back, on going out."""


class Tallies:
    """Observes a match's steps. A card that is merely turned tells no event, and so costs nothing here."""

    def __init__(self, spec: Spec, view: View) -> None:
        self._view = view
        self._zone = spec.tally[1]
        self._samples: list[Sample] = []
        self._events = self._least_gap_ms = 0
        self._note(view)

    def __call__(self, move: Input | None, refusal: str | None) -> None:
        self._note(self._view)

    @property
    def samples(self) -> list[Sample]:
        """From the first moment that is known until now. Before a seat has joined, its count is None."""
        seats = self._view.seats
        return [
            Sample(ms, counts + (None,) * (seats - len(counts)))
            for ms, counts in (*self._samples, self._sample(self._view))
        ]

    def recall(self, steps: Iterable[View]) -> None:
        """Takes the deal and every step of the part of a game that was played before it was resumed."""
        self._samples.clear()
        for view in steps:
            self._note(view)
        self._events = self._view.event_count

    def _note(self, view: View) -> None:
        samples = self._samples
        if samples and (view.event_count == self._events or view.now - samples[-1].ms < self._least_gap_ms):
            return
        self._events = view.event_count
        samples.append(self._sample(view))
        if len(samples) > MOST_SAMPLES:
            del samples[1::2]
            self._least_gap_ms = (view.now - samples[0].ms) // MOST_SAMPLES

    def _sample(self, view: View) -> Sample:
        seats, zone, out = range(view.seats), self._zone, view.out
        if zone:
            return Sample(view.now, tuple(None if seat in out else view.count(zone, seat) for seat in seats))
        return Sample(view.now, tuple(map(view.owned, seats)))


def tallies_of(match: Match) -> Tallies:
    """Every screen on a match shares these, so a watcher who comes late is told the whole story."""
    found = next((each for each in match.loop.observers if isinstance(each, Tallies)), None)
    if not found:
        found = Tallies(match.setup.spec, match.engine.view(None))
        match.loop.observers.append(found)
    return found
