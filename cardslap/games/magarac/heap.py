"""Seen from the side, the heap is rows of cards, each resting on those that it overlaps in the row below.

A card is known by the place of its middle. It lies firm while that is over the row below: over a card, or
between two. Cards leave only from the ends of rows, so a row never has a gap too wide to bridge. The roof
stands on the two cards of the top row.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from cardslap.engine.rng import Rng

REACH = 3
"""A card reaches this far on either side of its middle."""
CARD_WIDTH = 2 * REACH + 1
ROW_LENGTHS = (8, 8, 7, 7, 6, 5, 4, 3, 2)
"""The rows are listed from the table up. With the roof, they use a whole deck."""
WIDEST_GAP = 2
WANDER = 2
"""A row may lie this far from the middle of the one below."""
SIDES = ("left", "right")

Row = tuple[int, ...]


class Spot(NamedTuple):
    """Rows count from 0, on the table."""

    row: int
    middle: int


class Heap:
    """A heap never changes. `without` gives a new one."""

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        self.rows = [tuple(row) for row in rows]

    @classmethod
    def scatter(cls, rng: Rng) -> "Heap":
        rows: list[Row] = []
        while len(rows) < len(ROW_LENGTHS):
            pitches = [CARD_WIDTH + 1 + rng.below(WIDEST_GAP) for _ in range(ROW_LENGTHS[len(rows)] - 1)]
            centre = (rows[-1][0] + rows[-1][-1]) // 2 + rng.below(2 * WANDER + 1) - WANDER if rows else 0
            row = tuple(accumulate(pitches, initial=centre - sum(pitches) // 2))
            if not rows or _held(row, rows[-1]) == row:
                rows.append(row)
        return cls(rows)

    def spots(self) -> list[Spot]:
        """List the spots from the table up, and from left to right."""
        return [Spot(row, middle) for row, middles in enumerate(self.rows) for middle in middles]

    def end(self, row: int, side: str) -> Spot:
        return Spot(row, self.rows[row][0 if side == "left" else -1])

    def edges(self) -> list[tuple[int, str]]:
        """List the row and side of each card that shows an edge."""
        return [(row, side) for row, middles in enumerate(self.rows) for side in SIDES[: len(middles)]]

    @property
    def holds_roof(self) -> bool:
        return len(self.rows[-1]) == ROW_LENGTHS[-1]

    @cached_property
    def loads(self) -> dict[Spot, float]:
        """Return each card's share of the roof's weight.

        A card passes its share down by how far it overlaps.
        """
        loads = dict.fromkeys(self.spots(), 0.0)
        top = len(self.rows) - 1
        for middle in self.rows[top]:
            loads[Spot(top, middle)] = 1 / ROW_LENGTHS[-1] if self.holds_roof else 0
        for row in range(top, 0, -1):
            for middle in self.rows[row]:
                overlaps = {
                    below: CARD_WIDTH - abs(below - middle)
                    for below in self.rows[row - 1]
                    if abs(below - middle) < CARD_WIDTH
                }
                per_column = loads[Spot(row, middle)] / sum(overlaps.values())
                for below, overlap in overlaps.items():
                    loads[Spot(row - 1, below)] += per_column * overlap
        return loads

    def grip(self, spot: Spot) -> float:
        """Return the share of a card's shaking that reaches the roof. Even a little weight carries it."""
        return min(1, sqrt(self.loads[spot] * ROW_LENGTHS[-1]))

    def without(self, spot: Spot) -> tuple["Heap", list[Spot]]:
        """Return the heap without this card, and the cards that slide off because it has gone."""
        rows = self.rows[:]
        rows[spot.row] = tuple(middle for middle in rows[spot.row] if middle != spot.middle)
        spilled: list[Spot] = []
        for row in range(spot.row + 1, len(rows)):
            held = _held(rows[row], rows[row - 1])
            if held == rows[row]:
                break
            spilled += [Spot(row, middle) for middle in rows[row] if middle not in held]
            rows[row] = held
        return Heap(rows), spilled


def _held(row: Row, below: Row) -> Row:
    return tuple(middle for middle in row if below and below[0] - REACH <= middle <= below[-1] + REACH)
