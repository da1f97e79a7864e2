"""A player presses as a needle swings. A bad press or a spill makes the roof lean, and it falls at 100."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from cardslap.games.magarac.heap import Heap, Spot

FALLS_AT = 100
GRIP_MS = 300
"""The needle waits at one end this long, so that a double press does no harm."""
SWEEP_MS = (1150, 700)
STEADY = (0.2, 0.04)
"""The two pairs above run from a card that bears nothing to one that bears half of the roof."""
SHAKE = 200
JOLT = 8


class Needle(NamedTuple):
    """The needle swings evenly between -1 and 1."""

    sweep_ms: int
    """The needle takes this long from one end to the other."""
    start: int
    """The needle starts from this end."""
    steady: float
    """A press this near to 0 shakes nothing."""

    @classmethod
    def for_card(cls, grip: float, haste: float, start: int) -> "Needle":
        sweep_ms, steady = (loose + (tight - loose) * grip for loose, tight in (SWEEP_MS, STEADY))
        return cls(round(sweep_ms / haste), start, round(steady, 2))

    def at(self, ms: float) -> float:
        """Return the needle's place `ms` after the last revision."""
        sweeps = max(0, ms - GRIP_MS) / self.sweep_ms
        return self.start * (2 * abs(sweeps % 2 - 1) - 1)

    def crossing(self, nth: int) -> float:
        """Return when the needle passes the middle for the `nth` time, counting from 0."""
        return GRIP_MS + (nth + 0.5) * self.sweep_ms

    def miss(self, ms: float) -> float:
        return max(0, abs(self.at(ms)) - self.steady)


def shake(grip: float, miss: float) -> int:
    return ceil(SHAKE * grip * miss)


def jolt(heap: Heap, spilled: Iterable[Spot]) -> int:
    """Cards that slide off let go of whatever weight they bore."""
    return sum(ceil(JOLT * heap.grip(spot)) for spot in spilled)
