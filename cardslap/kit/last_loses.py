"""In this race the last good slap loses. Its verdict is `last`, and names those who take the pile."""

from collections.abc import Callable, Sequence

from cardslap.engine.errors import Refused
from cardslap.engine.events import who
from cardslap.engine.inputs import Input
from cardslap.engine.options import number
from cardslap.engine.race import Photo, Race, RaceClosed, RaceFacts
from cardslap.engine.table import Table
from cardslap.kit.events import LastTogether
from cardslap.kit.first_wins import LINGER
from cardslap.kit.slap_judge import SlapWindow

PATIENCE_MS = 2000
"""After the first slap, the others have this long to follow."""

TIE = number(
    "tie-ms",
    0,
    "A last slap within this time of the one before is a dead heat, and the pile stays; 0 is never.",
    high=500,
    step=10,
).under("timing", "Dead heats")


def margin(hands: Sequence[Sequence[int]], seat: int) -> int | None:
    """Return how far this seat's hand was behind the one before it, or None if it was first or never came."""
    place = next((place for place, hand in enumerate(hands) if hand[0] == seat), 0)
    return max(0, hands[place][1] - hands[place - 1][1]) if place else None


class LastLoses:
    """This calls `closed` when play may go on: after the linger, or at once if the race names nobody."""

    def __init__(self, table: Table, closed: Callable[[Race], None]) -> None:
        self._table = table
        self._closed = closed
        self._tie_ms = table.rules[TIE]
        self._linger_ms = table.rules[LINGER]
        self._deadline = table.timer(self._stop_waiting)
        self._linger = table.timer(self._close)
        self._window: SlapWindow | None = None
        self.race: Race | None = None
        """The latest race stays on show after it has closed."""
        self.running = False
        """This is True from the first answer until the pile may move or play may go on."""

    def is_over(self, window: SlapWindow | None) -> bool:
        """A card has one race. After that it can be neither lost nor fouled."""
        return window is not None and window is self._window and not self.running

    def enter(self, window: SlapWindow, move: Input) -> None:
        race = self._join(window, move)
        race.enter(move)
        if race.verdict == "open":
            self._review(race)

    def facts(self) -> RaceFacts:
        return {"race": self._photo(), "racing": self.running} if self.race else {}

    def why(self, race: Race) -> str:
        """Return the start of the sentence that says who takes the pile."""
        if len(race.named) > 1:
            return "Too slow"
        late = margin(race.photo()["hands"], race.named[0])
        return "Last hand" if late is None else f"Last by {late} ms"

    def _join(self, window: SlapWindow, move: Input) -> Race:
        if not (self.running and self.race):
            return self._open(window)
        if self._has_answered(self.race, move.seat):
            raise Refused("Your first answer stands.")
        return self.race

    def _open(self, window: SlapWindow) -> Race:
        self._window, self.running = window, True
        self.race = Race(window.title, self._table.revised_ms)
        if not self._deadline.running:
            self._deadline.start(self._table.now + PATIENCE_MS)
        return self.race

    def _has_answered(self, race: Race, seat: int) -> bool:
        return seat in race.answers

    def _review(self, race: Race) -> None:
        missing = race.missing(self._table.seats_in())
        if not missing:
            self._dead_heat(race)
        elif len(missing) == 1 and self._tie_ms:
            self._deadline.start(self._table.now + self._tie_ms + 1)
        elif len(missing) == 1:
            self._decide(race, missing)

    def _stop_waiting(self) -> None:
        assert self.race
        self._decide(self.race, self.race.missing(self._table.seats_in()))

    def _dead_heat(self, race: Race) -> None:
        tied = list(race.answers)[-2:]
        race.decide("tie", tied)
        self._deadline.stop()
        self._table.tell(
            LastTogether(text=f"{' and '.join(map(who, tied))} were last together: the pile stays.")
        )
        self._close()

    def _decide(self, race: Race, losers: Sequence[int]) -> None:
        race.decide("last", losers)
        self._deadline.stop()
        if losers:
            self._linger.start(self._table.now + self._linger_ms)
        else:
            self._close()

    def _photo(self) -> Photo:
        assert self.race
        return self.race.photo()

    def _close(self) -> None:
        assert self.race
        self.running = False
        self._table.tell(RaceClosed(photo=self._photo()))
        self._closed(self.race)
