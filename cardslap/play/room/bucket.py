"""A token bucket limits how often something may be done."""


class TokenBucket:
    """The bucket holds `most` tokens, and refills at a steady rate. Times are in ms."""

    def __init__(self, most: float, per_second: float, now: float) -> None:
        self._most = most
        self._per_ms = per_second / 1000
        self._left = most
        self._since = now

    def left(self, now: float) -> float:
        return min(self._most, self._left + (now - self._since) * self._per_ms)

    def spend(self, amount: float, now: float) -> bool:
        """Take tokens out, and say whether there were enough."""
        left = self.left(now)
        self._left, self._since = max(0.0, left - amount), now
        return amount <= left
