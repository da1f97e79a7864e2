"""This module notices when a game comes round to an earlier position, so that no game can hang."""

from collections.abc import Hashable


class Repeats:
    def __init__(self) -> None:
        self._positions: set[Hashable] = set()

    def seen_before(self, position: Hashable) -> bool:
        known = len(self._positions)
        self._positions.add(position)
        return len(self._positions) == known

    def forget(self) -> None:
        self._positions.clear()
