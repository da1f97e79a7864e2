"""Drawing once for any number of changes, and for every screen together."""

import asyncio
from collections.abc import Callable


class Frames:
    """Every screen's frame is composed before any is sent, so that a card leaves for all at once."""

    def __init__(self) -> None:
        self._wanted: dict[Callable[[], None], None] = {}
        self._held: dict[Callable[[], None], None] | None = None

    @property
    def idle(self) -> bool:
        return not self._wanted

    def request(self, compose: Callable[[], None], loop: asyncio.AbstractEventLoop) -> None:
        if self.idle:
            loop.call_soon(self._compose_all)
        self._wanted[compose] = None

    def send(self, send: Callable[[], None]) -> None:
        if self._held is None:
            send()
        else:
            self._held[send] = None

    def _compose_all(self) -> None:
        wanted, self._wanted = self._wanted, {}
        held = self._held = {}
        for compose in wanted:
            compose()
        self._held = None
        for send in held:
            send()
