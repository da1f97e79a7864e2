"""Tells a held key from fresh presses, on terminals that do not report releases.

A held key arrives once, again after a delay of 250 to 660 ms, and then evenly every 30 to 90 ms. So its first
repeat looks like a fresh press, and only the second gives it away. A press that could be a first repeat
therefore waits a moment, unless it is urgent: a slap cannot wait.
"""

from collections import deque
from collections.abc import Callable, Collection
from statistics import fmean

from cardslap.play.match.clock import Alarm, Clock
from cardslap.ui.input import Key

BOUNCE_MS = 60
"""Nobody presses one key twice within this time."""
SHORTEST_DELAY_MS, LONGEST_DELAY_MS = 200, 750
SLOWEST_REPEAT_MS, WOBBLE_MS = 95, 8
"""Hammering is slower than this on the whole, or less even."""
SSH_WOBBLE_MS, LONG_RUN = 22, 4
"""Newer ssh clients send keys every 20 ms. Only a long run tells that from a person."""
DOUBT_MS = 115
"""A doubtful press waits this long for a second repeat."""
LONGEST_GAP_MS = 150
"""A key that is known to be held stays so through a gap of this length, which a network can make."""
REMEMBERED_GAPS = 8


class HeldKeys:
    """Hands `deliver` every press in its order, with `repeat` set if the key is being held."""

    def __init__(self, clock: Clock, deliver: Callable[[Key], None]) -> None:
        self._clock = clock
        self._deliver = deliver
        self._last: Key | None = None
        self._gaps: deque[float] | None = None
        """These are the gaps since a delay that could have begun a hold. Without such a delay it is None."""
        self._doubtful: tuple[Key, Alarm] | None = None

    def hear(self, key: Key, *, urgent: bool) -> None:
        last, self._last = self._last, None if key.release else key
        # Pressing another key ends a key's repeating.
        if key.release or key.repeat or not last or last.name.lower() != key.name.lower():
            self.settle()
            self._gaps = None
            if not key.release:
                self._deliver(key)
            return
        gap = key.stamp - last.stamp
        if self._doubtful and gap <= DOUBT_MS:
            self.settle(repeat=True)
        self.settle()
        if self._gaps is not None and gap <= (LONGEST_GAP_MS if self._gaps else DOUBT_MS):
            self._gaps.append(gap)
            self._deliver(key._replace(repeat=gap < BOUNCE_MS or _is_even(self._gaps) or not urgent))
            return
        is_delay = SHORTEST_DELAY_MS <= gap <= LONGEST_DELAY_MS
        self._gaps = deque(maxlen=REMEMBERED_GAPS) if is_delay else None
        if is_delay and not urgent:
            self._doubtful = key, self._clock.call_at(self._clock.now() + DOUBT_MS, self.settle)
        else:
            self._deliver(key._replace(repeat=urgent and gap < BOUNCE_MS))

    def settle(self, *, repeat: bool = False) -> None:
        """Delivers the press that is waiting, if there is one."""
        if self._doubtful:
            (key, alarm), self._doubtful = self._doubtful, None
            alarm.cancel()
            self._deliver(key._replace(repeat=repeat))


def _is_even(gaps: Collection[float]) -> bool:
    wobble = SSH_WOBBLE_MS if len(gaps) >= LONG_RUN else WOBBLE_MS
    return fmean(gaps) <= SLOWEST_REPEAT_MS and max(gaps) - min(gaps) <= wobble
