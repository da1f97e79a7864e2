"""Timers run in game time. Each has one fixed meaning, and only the tick at which it is due changes."""

from collections.abc import Callable

NEVER = 1 << 62


class Timers:
    """Timers due at one tick ring in the order in which they were started, before that tick's inputs."""

    def __init__(self) -> None:
        self.running: dict[Timer, int] = {}
        self.next_due = NEVER

    def set(self, timer: "Timer", due: int) -> None:
        running = self.running
        running.pop(timer, None)
        if due != NEVER:
            running[timer] = due
        timer.due = due
        self.next_due = min(running.values()) if running else NEVER

    def ring_next(self) -> None:
        timer = min(self.running, key=self.running.__getitem__)
        self.set(timer, NEVER)
        timer.ring()


class Timer:
    def __init__(self, timers: Timers, ring: Callable[[], None]) -> None:
        self._timers = timers
        self.ring = ring
        self.due = NEVER

    @property
    def running(self) -> bool:
        return self.due != NEVER

    def start(self, due: int) -> None:
        self._timers.set(self, due)

    def stop(self) -> None:
        if self.due != NEVER:
            self._timers.set(self, NEVER)
