"""In this race the first good slap wins, unless there is a dead heat.

The pile then lingers for a moment, so that later hands are timed too.
"""

from collections.abc import Callable

from cardslap.engine.inputs import Input
from cardslap.engine.options import number
from cardslap.engine.race import Race, RaceClosed, RaceFacts
from cardslap.engine.table import Table
from cardslap.kit.slap_judge import SlapWindow

TIE = number(
    "tie-ms", 0, "Slaps within this time of the first are a dead heat; 0 is never.", high=500, step=10
).under("timing", "Dead heats")
LINGER = number(
    "linger-ms",
    1000,
    "The pile lies this long after a race, while later slaps are timed.",
    high=5000,
    step=100,
).under("timing", "Pause after a race")


class FirstWins:
    """This calls `decided` at the verdict and, unless it is a dead heat, `closed` after the linger."""

    def __init__(
        self,
        table: Table,
        *,
        decided: Callable[[Race], None],
        closed: Callable[[Race], None],
        linger_ms: int | None = None,
    ) -> None:
        self._table = table
        self._decided = decided
        self._closed = closed
        self._tie_ms = table.rules[TIE]
        self._linger_ms = table.rules[LINGER] if linger_ms is None else linger_ms
        self._tie_window = table.timer(self._decide)
        self._linger = table.timer(self._close)
        self._window: SlapWindow | None = None
        self.race: Race | None = None
        """The latest race stays on show after it has closed."""
        self.running = False
        """This is True from the first slap until the pile may move or play may go on."""

    def is_dead(self, window: SlapWindow | None) -> bool:
        """After a dead heat that card can be neither won nor fouled."""
        return window is self._window and self.race is not None and self.race.verdict == "tie"

    def enter(self, window: SlapWindow, move: Input) -> None:
        if self.running and self.race:
            self.race.enter(move)
        else:
            self._window = window
            self.open(window.title, window.ms, move)

    def open(self, title: str, shown_ms: int, move: Input) -> None:
        """Start a race with its first answer."""
        self.race, self.running = Race(title, shown_ms), True
        self.race.enter(move)
        if self._tie_ms:
            self._tie_window.start(self._table.now + self._tie_ms + 1)
        else:
            self._decide()

    def facts(self) -> RaceFacts:
        return {"race": self.race.photo(), "racing": self.running} if self.race else {}

    def _decide(self) -> None:
        race = self.race
        assert race
        if len(race.answers) > 1:
            race.decide("tie", race.answers)
            self.running = False
            self._table.tell(RaceClosed(photo=race.photo()))
        else:
            race.decide("first", race.answers)
            self._linger.start(self._table.now + self._linger_ms)
        self._decided(race)

    def _close(self) -> None:
        assert self.race
        self.running = False
        self._table.tell(RaceClosed(self.race.named[0], photo=self.race.photo()))
        self._closed(self.race)
