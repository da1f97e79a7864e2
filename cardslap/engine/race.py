"""A race holds the answers to one card, in their final order.

Games use it whether the first slap wins, the last loses or everybody must answer. They differ in when they
stop waiting, and in which end of the list they read.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

from cardslap.engine.events import Event
from cardslap.engine.inputs import Input

Verdict = Literal["open", "first", "last", "tie"]


class Photo(TypedDict):
    """A photo finish is a race as public data."""

    title: str
    shown: int
    """The card showed at this tick."""
    verdict: Verdict
    named: list[int]
    hands: list[tuple[int, int]]
    """Each hand is a seat and its reaction time, and the first hand comes first."""
    handicaps: NotRequired[list[tuple[int, int]]]
    """Each entry is a seat and the milliseconds that its handicap added."""
    wanted: NotRequired[str]
    """Where a card asks everybody for one of several answers, this is the right action."""
    blunders: NotRequired[list[tuple[int, str]]]
    """Each entry is a seat and its wrong action, which is empty if the seat hesitated."""


class RaceFacts(TypedDict, total=False):
    race: Photo
    """The latest race stays on show after it has closed."""
    racing: bool


@dataclass(frozen=True, kw_only=True)
class RaceClosed(Event):
    kind = "race"
    photo: Photo


class Race:
    def __init__(self, title: str, shown_ms: int) -> None:
        self.title = title
        self.shown_ms = shown_ms
        self.answers: dict[int, Input] = {}
        self.verdict: Verdict = "open"
        self.named: list[int] = []
        """The verdict names these seats: the winner, the losers, or those who tied."""

    def enter(self, answer: Input) -> None:
        """Add an answer, unless its seat has already given one."""
        self.answers.setdefault(answer.seat, answer)

    @property
    def first(self) -> Input:
        return next(iter(self.answers.values()))

    def missing(self, seats: Iterable[int]) -> list[int]:
        return [seat for seat in seats if seat not in self.answers]

    def decide(self, verdict: Verdict, named: Iterable[int]) -> None:
        self.verdict = verdict
        self.named = list(named)

    def photo(self) -> Photo:
        photo: Photo = {
            "title": self.title,
            "shown": self.shown_ms,
            "verdict": self.verdict,
            "named": list(self.named),
            "hands": [(seat, self._reaction(answer)) for seat, answer in self.answers.items()],
        }
        if handicaps := [(seat, answer.handicap) for seat, answer in self.answers.items() if answer.handicap]:
            photo["handicaps"] = handicaps
        return photo

    def _reaction(self, answer: Input) -> int:
        return answer.ms - self.shown_ms if answer.react is None else answer.react
