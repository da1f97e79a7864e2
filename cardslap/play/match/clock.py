"""Time is in milliseconds. The program has one clock, which is passed to all that need it."""

from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float: ...

    def call_at(self, ms: float, callback: Callable[[], object]) -> Alarm: ...


class Stopwatch:
    """A stopwatch turns the clock's stamps into a time that can be stopped and sped up."""

    def __init__(self) -> None:
        self._banked = 0.0
        self._since: float | None = None
        self.speed = 1.0

    def at(self, stamp: float) -> float:
        return self._banked + (0 if self._since is None else (stamp - self._since) * self.speed)

    def stamp_of(self, reading: float) -> float:
        """Return the clock's stamp at which the running stopwatch will show this reading."""
        assert self._since is not None
        return self._since + (reading - self._banked) / self.speed

    def start(self, stamp: float) -> None:
        self._banked, self._since = self.at(stamp), stamp

    def stop(self, stamp: float) -> None:
        self._banked, self._since = self.at(stamp), None

    def set_speed(self, speed: float, stamp: float) -> None:
        if self._since is not None:
            self.start(stamp)
        self.speed = speed
