"""Rock-paper-scissors picks one of any number of players. A seat's three keys are the shapes."""

from collections.abc import Callable
from typing import TypedDict

from cardslap.engine.errors import Refused
from cardslap.engine.events import PlayerEvent, who
from cardslap.engine.inputs import Input
from cardslap.engine.table import Table
from cardslap.kit.facts import AskedFacts

SHAPES = {"play": "rock", "slap": "paper", "gesture": "scissors"}
BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
UNDECIDED_THROWS = 3
WAIT_MS = 8000
"""A throw waits this long after its first hand. Whoever has not thrown by then drops out."""
REVEAL_MS = 1800


class StarterPicked(PlayerEvent):
    kind = "lot"


# `in` lists the unbeaten seats. `shapes` and the `best` of them are empty until all have thrown.
Throw = TypedDict("Throw", {"in": list[int], "shapes": list[tuple[int, str]], "best": str})


class JankenFacts(AskedFacts, total=False):
    janken: Throw


class Janken:
    """When only two shapes show, the beaten drop out.

    `picked` is called once the last throw has been seen.
    """

    def __init__(self, table: Table, picked: Callable[[int], None]) -> None:
        self._table = table
        self._picked = picked
        self._wait = table.timer(self._reveal)
        self._look = table.timer(self._go_on)
        self._contenders: list[int] = []
        self._thrown: dict[int, str] = {}
        self._best = ""
        self._undecided = 0

    @property
    def running(self) -> bool:
        return bool(self._contenders)

    def start(self) -> None:
        self._contenders = self._table.seats_in()

    def awaits(self, seat: int) -> bool:
        return seat in self._contenders and seat not in self._thrown and not self._look.running

    def throw(self, move: Input) -> None:
        if move.do not in SHAPES:
            raise Refused("Throw rock, paper or scissors.")
        if not self.awaits(move.seat):
            raise Refused("Wait for the others.")
        self._thrown[move.seat] = SHAPES[move.do]
        if len(self._thrown) == len(self._contenders):
            self._reveal()
        elif not self._wait.running:
            self._wait.start(self._table.now + WAIT_MS)

    def facts(self) -> JankenFacts:
        """The shapes stay secret until all have been thrown."""
        if not self.running:
            return {}
        shown = self._look.running
        return {
            "asked": [seat for seat in self._contenders if self.awaits(seat)],
            "janken": {
                "in": self._contenders[:],
                "shapes": list(self._thrown.items()) if shown else [],
                "best": self._best,
            },
        }

    def _reveal(self) -> None:
        table, shapes = self._table, set(self._thrown.values())
        unbeaten = shapes - {BEATS[shape] for shape in shapes}
        self._best = unbeaten.pop() if len(shapes) == 2 else ""
        left = [seat for seat in sorted(self._thrown) if self._best in ("", self._thrown[seat])]
        self._undecided += left == self._contenders
        if self._undecided == UNDECIDED_THROWS:
            left = [table.rng.choice(left)]
            table.tell(StarterPicked(left[0], f"Three throws undecided: the lot falls on {who(left[0])}."))
        elif len(left) == 1:
            table.tell(StarterPicked(left[0], f"{who(left[0])} wins the throw, and starts."))
        self._contenders = left
        self._wait.stop()
        self._look.start(table.now + REVEAL_MS)
        table.revise()

    def _go_on(self) -> None:
        self._thrown, self._best = {}, ""
        self._table.revise()
        if len(self._contenders) == 1:
            self._picked(self._contenders.pop())
