"""These rules say for how long a player with no cards may slap their way back in."""

from collections.abc import Sequence
from enum import StrEnum

from cardslap.engine.events import who
from cardslap.engine.table import Table
from cardslap.engine.zones import Zone
from cardslap.kit.events import WentOut

STRIKES = 3
LAST_CHANCE = "last chance"


class SlapIn(StrEnum):
    ONCE = "once"
    THREE_STRIKES = "three-strikes"
    ALWAYS = "always"
    NEVER = "never"


class Comeback:
    """This puts out the seats that have no cards. A `protected` seat, such as the challenger, stays in."""

    def __init__(
        self, table: Table, stacks: Sequence[Zone], way: SlapIn, *, foul_is_fatal: bool = True
    ) -> None:
        self._table = table
        self._stacks = stacks
        self._way = way
        self._foul_is_fatal = foul_is_fatal
        self._strikes = [0] * table.seats
        self.hopefuls: list[int] = []
        """These seats are on their last chance."""
        self.newcomers: set[int] = set()
        """These seats joined late and have not yet won a pile. Until they do, they may always slap in."""

    def add_seat(self, seat: int) -> None:
        self._strikes.append(0)
        self.newcomers.add(seat)

    def contenders(self) -> list[int]:
        """Return the seats that keep the game going, which a newcomer does not."""
        still_in = self._table.seats_in()
        return [seat for seat in still_in if seat not in self.newcomers] if self.newcomers else still_in

    def pile_taken(self, by: int) -> None:
        """A newcomer who has grabbed a part of the pile is in the game too."""
        if self.newcomers:
            self.newcomers = {seat for seat in self.newcomers if seat != by and not self._stacks[seat]}
        self.window_ended(None)

    def combination_made(self, by: int) -> None:
        if self._way == SlapIn.ONCE:
            self.hopefuls = [s for s in self.contenders() if s != by and not self._stacks[s]]

    def window_ended(self, protected: int | None) -> None:
        """End the last chances, now that the top card has been covered or the pile taken."""
        while self.hopefuls:
            seat = self.hopefuls.pop(0)
            if not self._stacks[seat] and seat != protected and seat not in self._table.out:
                self._drop(seat, f"{who(seat)} missed the last chance, and is out.")

    def drop_cardless(self, protected: int | None, last_to_play: int) -> None:
        """With no way back, an empty stack is out. If that would be everybody, the last to play stays."""
        if self._way != SlapIn.NEVER:
            return
        for seat in sorted(self.contenders(), key=lambda seat: seat == last_to_play):
            if not self._stacks[seat] and seat != protected and len(self.contenders()) > 1:
                self._drop(seat, f"{who(seat)} has no cards left, and is out.")

    def foul(self, seat: int, protected: int | None) -> str:
        """Punish a cardless seat's false slap. Returns the end of a sentence on its cost, if it had one."""
        if seat in self.newcomers:
            return ""
        if self._way == SlapIn.THREE_STRIKES and self._strikes[seat] < STRIKES - 1:
            self._strikes[seat] += 1
            return f"has strike {self._strikes[seat]} of {STRIKES}"
        if self._way == SlapIn.ALWAYS or seat == protected or not self._foul_is_fatal:
            return ""
        self._drop(seat, "")
        return f"is out on strike {STRIKES}" if self._way == SlapIn.THREE_STRIKES else "is out"

    def mark(self, seat: int) -> str:
        """Return the words that a seat with no cards shows."""
        if seat in self.newcomers:
            return "slap in"
        if self._way == SlapIn.THREE_STRIKES and self._strikes[seat]:
            return f"strike {self._strikes[seat]} of {STRIKES}"
        return {SlapIn.ONCE: LAST_CHANCE, SlapIn.NEVER: "no cards"}.get(self._way, "slap back in")

    def _drop(self, seat: int, text: str) -> None:
        self._table.out.append(seat)
        self._table.tell(WentOut(seat, text))
