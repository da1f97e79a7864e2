"""Parsing each read of a terminal, and not waiting for ever for the rest of a sequence."""

from collections.abc import Callable

from cardslap.play.match.clock import Alarm, Clock
from cardslap.ui.input import Report
from cardslap.ui.terminal.parser import Parser


class Reader:
    def __init__(self, clock: Clock, receive: Callable[[list[Report]], None]) -> None:
        self._clock = clock
        self._receive = receive
        self._parser = Parser()
        self._waiting: Alarm | None = None

    def feed(self, data: bytes, stamp: float) -> None:
        self.stop_waiting()
        reports = self._parser.feed(data, stamp)
        if (wait_ms := self._parser.wait_ms) is not None:
            self._waiting = self._clock.call_at(stamp + wait_ms, self._give_up)
        self._receive(reports)

    def stop_waiting(self) -> None:
        """For the rest of an escape sequence."""
        if self._waiting:
            self._waiting.cancel()

    def _give_up(self) -> None:
        self._receive(self._parser.give_up())
