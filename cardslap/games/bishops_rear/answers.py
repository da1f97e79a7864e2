"""In this race a card asks everybody for one of several answers, and whoever blunders loses.

Only right answers are hands in the race. Its photo adds `blunders`, which lists each offender with the action
that they took. The action is empty for one who hesitated. A card that asks for a slap, and gets no wrong
answer, is an ordinary race in which the last slap loses.
"""

from collections.abc import Callable

from cardslap.engine.inputs import Input
from cardslap.engine.options import number
from cardslap.engine.race import Photo, Race
from cardslap.engine.table import Table
from cardslap.kit.last_loses import LastLoses
from cardslap.kit.slap_judge import SlapWindow, forgive

HESITATE = number(
    "hesitate-ms",
    1500,
    "An answer other than a slap must come within this time.",
    low=800,
    high=10_000,
    step=100,
).under("timing", "Time to answer")


class EverybodyAnswers(LastLoses):
    """This calls `blundered` with each offender and their action, once it is known that they lose."""

    def __init__(
        self, table: Table, closed: Callable[[Race], None], blundered: Callable[[int, str], None]
    ) -> None:
        super().__init__(table, closed)
        self._blundered = blundered
        self._asked: SlapWindow | None = None
        self._wanted = ""
        self._blunders: dict[int, str] = {}
        self.may_hesitate = [False] * table.seats

    @property
    def due(self) -> bool:
        """Say whether the top card must be answered before play goes on."""
        return self._deadline.running

    def ask(self, window: SlapWindow, wanted: str) -> None:
        """A new card is on top. `wanted` is the action that answers it, and is empty for a plain card."""
        self._asked, self._wanted = window, wanted
        if wanted not in ("", "slap"):
            self._deadline.start(self._table.now + self._table.rules[HESITATE])

    def blunder(self, window: SlapWindow, move: Input) -> None:
        race = self._join(window, move)
        if race.verdict != "open" and self._wanted:
            # The blunder is too late to change anything, but it is still this seat's first answer.
            self._blunders.setdefault(move.seat, move.do)
            return
        self._blunders[move.seat] = move.do
        if self._wanted:
            self._review(race)
        elif race.verdict == "open":
            self._decide_on_blunders(race)
        else:
            # On a plain card, whoever follows the first offender while the pile lies shares it.
            race.named.append(move.seat)
            self._blundered(move.seat, move.do)

    def why(self, race: Race) -> str:
        return "" if self._blunders.keys() & race.named else super().why(race)

    def _open(self, window: SlapWindow) -> Race:
        self._blunders = {}
        return super()._open(window)

    def _has_answered(self, race: Race, seat: int) -> bool:
        return seat in race.answers or seat in self._blunders

    def _silent(self, race: Race) -> list[int]:
        return [seat for seat in self._table.seats_in() if not self._has_answered(race, seat)]

    def _review(self, race: Race) -> None:
        if self._wanted == "slap" and not self._blunders:
            super()._review(race)
        elif not self._silent(race):
            self._decide_on_blunders(race)

    def _stop_waiting(self) -> None:
        assert self._asked
        race = self.race if self.running and self.race else self._open(self._asked)
        for seat in self._silent(race) if self._wanted != "slap" else ():
            if self.may_hesitate[seat]:
                forgive(self._table, seat)
            else:
                self._blunders[seat] = ""
        if self._blunders or self._wanted != "slap":
            self._decide_on_blunders(race)
        else:
            super()._stop_waiting()

    def _decide_on_blunders(self, race: Race) -> None:
        for seat, action in self._blunders.items():
            self._blundered(seat, action)
        self._decide(race, list(self._blunders))

    def _photo(self) -> Photo:
        return {**super()._photo(), "wanted": self._wanted, "blunders": list(self._blunders.items())}
