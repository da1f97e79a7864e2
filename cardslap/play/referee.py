"""Puts the keypresses of several screens, each with its own lag, on the one game clock.

On each screen the game clock stands still from the moment a revision is made until it shows there.
So an input's tick is the revision's tick plus that player's reaction time, whatever the lag.
The engine may run up to the slowest screen's tick, the horizon: no screen can report an earlier
input than that. With one screen the horizon is the input's own tick, and nothing waits.
"""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

from cardslap.engine.inputs import Input, Offer

PATIENCE_MS = 2000
"""A frame that has not been confirmed for this long is taken as seen."""
DRAWING_MS = 100
"""How long a screen may take to draw, before the game goes on without it."""
REMEMBERED_FRAMES = 16


@dataclass
class Sighting:
    """One revision's way to one screen, in stopwatch time."""

    revision: int
    made: float
    sent: float = inf
    arrived: float = inf

    @property
    def seen(self) -> float:
        return min(self.arrived, self.sent + PATIENCE_MS)


class Link:
    """One screen and its keyboard. A link with no seats only watches, and is never waited for."""

    def __init__(self, seats: Iterable[int], credit_ms: float = PATIENCE_MS) -> None:
        self.seats = tuple(seats)
        self.credit_ms = credit_ms
        """The most lag that is made up for. Holding a confirmation back gains no more than this."""
        self.absent = False
        """Its screen has stopped answering, so it is not waited for."""
        self.sightings: deque[Sighting] = deque(maxlen=REMEMBERED_FRAMES)

    def start_of(self, sighting: Sighting) -> float:
        """When reactions to a revision start to count."""
        latest_sending = sighting.made + DRAWING_MS
        if sighting.sent == inf:
            return latest_sending
        # A screen that comes back to the table long after the card must not wind the game's clock back.
        return min(sighting.arrived, min(sighting.sent, latest_sending) + self.credit_ms)

    def on_screen(self, at: float) -> Sighting | None:
        return next((sighting for sighting in reversed(self.sightings) if sighting.seen <= at), None)


class Referee:
    def __init__(self, *, timed: bool) -> None:
        self._timed = timed
        self._links: list[Link] = []
        self._revision = 0
        self._revised_ms = 0
        self._made = 0.0

    def add(self, link: Link) -> None:
        self._links.append(link)
        link.sightings.append(Sighting(self._revision, self._made))

    def remove(self, link: Link) -> None:
        self._links.remove(link)

    def revised(self, revision: int, game_ms: int, at: float) -> None:
        self._revision, self._revised_ms, self._made = revision, game_ms, at
        for link in self._links:
            link.sightings.append(Sighting(revision, at))

    def stamp(self, link: Link, seat: int, offer: Offer, at: float) -> Input:
        """The input for a key that arrived at this time."""
        if not self._timed:
            return Input(self.horizon(at), seat, offer.do, offer.arg)
        seen = link.on_screen(at)
        if seen is None:
            return Input(self._revised_ms, seat, offer.do, offer.arg, seen=link.sightings[0].revision - 1)
        react = max(0, int(at - link.start_of(seen)))
        ms = self._revised_ms + (react if seen is link.sightings[-1] else 0)
        return Input(ms, seat, offer.do, offer.arg, seen.revision, react)

    def horizon(self, at: float) -> int:
        return self._revised_ms + max(0, int(at - self._last_start()))

    def time_of(self, game_ms: int) -> float:
        """When the horizon will reach a tick, unless a confirmation brings that forward."""
        return self._last_start() + game_ms - self._revised_ms

    def drawing_ms(self, at: float) -> int:
        """The tick that a frame drawn now should show: it will arrive as late as its revision did."""
        return self._revised_ms + max(0, int(at - self._made))

    def _last_start(self) -> float:
        waited_for = (link for link in self._links if link.seats and self._timed and not link.absent)
        return max((link.start_of(link.sightings[-1]) for link in waited_for), default=self._made)
