"""A clock that moves only when it is told to."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count

_HAIR_MS = 0.1
"""Alarms are set a hair late, so that a real clock has surely passed their tick."""


@dataclass(order=True)
class _Alarm:
    ms: float
    order: int
    callback: Callable[[], object] | None = field(compare=False)

    def cancel(self) -> None:
        self.callback = None


class ManualClock:
    def __init__(self) -> None:
        self._now = 0.0
        self._alarms: list[_Alarm] = []
        self._order = count()

    def now(self) -> float:
        return self._now

    def call_at(self, ms: float, callback: Callable[[], object]) -> _Alarm:
        alarm = _Alarm(ms, next(self._order), callback)
        heappush(self._alarms, alarm)
        return alarm

    @property
    def next_alarm_in(self) -> float | None:
        return min((alarm.ms - self._now for alarm in self._alarms if alarm.callback), default=None)

    def ringing(self, ms: float) -> Iterator[None]:
        """Moves on by so much, stopping after each alarm that rings on the way."""
        end = self._now + ms
        while self._alarms and self._alarms[0].ms <= end + _HAIR_MS:
            alarm = heappop(self._alarms)
            if alarm.callback:
                self._now = max(self._now, alarm.ms)
                alarm.callback()
                yield
        self._now = max(self._now, end)

    def advance(self, ms: float) -> None:
        for _ in self.ringing(ms):
            pass
