"""Telling a held key from fresh presses."""

from cardslap.ui.input import Key

REPEAT_GAP_MS = 60
"""Terminals repeat every 30 to 40 ms; nobody hammers faster than every 90."""
REMEMBERED_KEYS = 256


class HeldKeys:
    """Where the terminal does not mark repeats, only the first of them passes for a press."""

    def __init__(self) -> None:
        self._last_seen: dict[str, float] = {}

    def mark(self, key: Key) -> Key | None:
        """The key with `repeat` set as it should be; None for a release."""
        name = key.name.lower()
        last = self._last_seen.pop(name, None)
        if key.release:
            return None
        if len(self._last_seen) >= REMEMBERED_KEYS:
            self._last_seen.clear()
        self._last_seen[name] = key.stamp
        return key._replace(repeat=True) if last is not None and key.stamp - last < REPEAT_GAP_MS else key
