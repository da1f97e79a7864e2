"""The keys of one pressing-together, which shows whether a keyboard drops any."""

BURST_MS = 700
"""Keys that are pressed together and held all arrive within this, unless the keyboard drops them."""


class Burst:
    def __init__(self) -> None:
        self.arrived: dict[str, float] = {}
        """In order, with the ms since the first."""
        self._started = self._last = -float(BURST_MS)

    def hear(self, key: str, stamp: float, *, repeat: bool) -> None:
        # A key that is still held from the last burst does not begin a new one.
        held = repeat or (key in self.arrived and stamp - self._last < BURST_MS)
        self._last = stamp
        if stamp - self._started >= BURST_MS:
            if held:
                return
            self.arrived, self._started = {}, stamp
        self.arrived.setdefault(key, stamp - self._started)

    def open_for(self, now: float) -> float:
        return max(0.0, self._started + BURST_MS - now)
