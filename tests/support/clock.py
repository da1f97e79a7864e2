"""A clock that moves only when a test moves it."""

from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count


@dataclass(order=True)
class _Alarm:
    ms: float
    order: int
    callback: object = field(compare=False)

    def cancel(self):
        self.callback = None


class ManualClock:
    def __init__(self):
        self._now = 0.0
        self._alarms = []
        self._order = count()

    def now(self):
        return self._now

    def call_at(self, ms, callback):
        alarm = _Alarm(ms, next(self._order), callback)
        heappush(self._alarms, alarm)
        return alarm

    def advance(self, ms, after_each=lambda: None):
        end = self._now + ms
        # Alarms are set a hair late, so that a real clock has surely passed their tick.
        while self._alarms and self._alarms[0].ms <= end + 0.1:
            alarm = heappop(self._alarms)
            if alarm.callback:
                self._now = max(self._now, min(alarm.ms, end + 0.1))
                alarm.callback()
                after_each()
        self._now = max(self._now, end)
