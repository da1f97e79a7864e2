"""The answers to one card, in their final order.

First-wins, last-loses and everybody-answers are all this: they differ in when they stop waiting,
and in which end of the list they read.
"""

from collections.abc import Iterable
from typing import Any, Literal

from cardslap.engine.inputs import Input

Verdict = Literal["open", "first", "last", "tie"]


class Race:
    def __init__(self, title: str, shown_ms: int) -> None:
        self.title = title
        self.shown_ms = shown_ms
        self.answers: dict[int, Input] = {}
        self.verdict: Verdict = "open"
        self.named: list[int] = []
        """Whom the verdict names: the winner, the losers, or those who tied."""

    def enter(self, answer: Input) -> None:
        """A seat's first answer stands."""
        self.answers.setdefault(answer.seat, answer)

    @property
    def first(self) -> Input:
        return next(iter(self.answers.values()))

    def missing(self, seats: Iterable[int]) -> list[int]:
        return [seat for seat in seats if seat not in self.answers]

    def decide(self, verdict: Verdict, named: Iterable[int]) -> None:
        self.verdict = verdict
        self.named = list(named)

    def photo(self) -> dict[str, Any]:
        """The photo finish, as public data: `hands` holds each seat and its reaction time, in order.

        `handicaps`, if anybody has one, says how much of a seat's time was added.
        """
        handicaps = [[seat, answer.handicap] for seat, answer in self.answers.items() if answer.handicap]
        return {
            "title": self.title,
            "shown": self.shown_ms,
            "verdict": self.verdict,
            "named": list(self.named),
            "hands": [[seat, self._reaction(answer)] for seat, answer in self.answers.items()],
            **({"handicaps": handicaps} if handicaps else {}),
        }

    def _reaction(self, answer: Input) -> int:
        return answer.ms - self.shown_ms if answer.react is None else answer.react
