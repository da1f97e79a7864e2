"""Drawing once for any number of changes, and for every screen together."""

import asyncio
from collections.abc import Callable

Prepare = Callable[[], Callable[[], None]]
"""Paints a frame, and returns what sends it."""


class Frames:
    """Every screen's frame is painted before any is sent, so that a card leaves for all at once.

    Input is read between one screen and the next, so a key's stamp is never more than one painting late.
    """

    def __init__(self) -> None:
        self._unpainted: dict[Prepare, None] = {}
        self._painted: dict[Prepare, Callable[[], None]] = {}
        self._wanted_next: dict[Prepare, None] = {}

    @property
    def idle(self) -> bool:
        return not (self._unpainted or self._wanted_next)

    def request(self, prepare: Prepare) -> None:
        if self.idle:
            asyncio.get_running_loop().call_soon(self._paint_one)
        if prepare not in self._unpainted:
            self._wanted_next[prepare] = None

    def _paint_one(self) -> None:
        if not self._unpainted:
            self._unpainted, self._wanted_next = self._wanted_next, {}
        if len(self._unpainted) > 1 or self._wanted_next:
            asyncio.get_running_loop().call_soon(self._paint_one)
        prepare = next(iter(self._unpainted))
        del self._unpainted[prepare]
        self._painted[prepare] = prepare()
        if not self._unpainted:
            painted, self._painted = self._painted, {}
            for send in painted.values():
                send()
