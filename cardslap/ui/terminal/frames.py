"""Drawing once for any number of changes, and for every screen together."""

import asyncio
from collections.abc import Callable

Prepare = Callable[[], Callable[[], None]]
"""Paints a frame, and returns what sends it."""


class Frames:
    """Every screen's frame is painted before any is sent, so that a card leaves for all at once."""

    def __init__(self) -> None:
        self._wanted: dict[Prepare, None] = {}

    def request(self, prepare: Prepare) -> None:
        if not self._wanted:
            asyncio.get_running_loop().call_soon(self._draw)
        self._wanted[prepare] = None

    def _draw(self) -> None:
        wanted, self._wanted = self._wanted, {}
        for send in [prepare() for prepare in wanted]:
            send()
