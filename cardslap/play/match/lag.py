"""Referees races between screens that lag by different amounts.

The problem. A card is turned once, but each screen shows it at a different moment, and each key takes a
different time to come back. Ordering slaps by arrival would hand every race to the nearest player.

The method. Each frame is followed by a probe (`ui/terminal/probe.py`), whose reply travels back with that
terminal's keys. The time from the reply to a key is the player's reaction time, because both made the same
trip. The key enters the game at the card's tick plus that reaction time. In effect, the game clock stands
still on each screen until the card has shown there.

The engine never rewinds, so it must not pass a tick at which a key could still turn up. That tick is the
horizon: the game clock of the slowest screen. Keys beyond it wait in the tick loop. With one screen, every
key is at the horizon when it arrives, and nothing waits.

An example. A pair is turned at tick 5000. Near is 10 ms away and reacts in 300 ms. Far is 150 ms away and
reacts in 280 ms. The first column is the host's time since the card.

      0  the frame and its probe leave for both screens
     20  Near's reply arrives, so Near's clock starts at tick 5000
    300  Far's reply arrives, so Far's clock starts. The horizon begins to move
    320  Near's slap arrives. It gets tick 5000 + (320 - 20) = 5300, and waits: the horizon is 5020
    580  Far's slap arrives. It gets tick 5000 + (580 - 300) = 5280, which is the horizon, and wins
    600  the horizon reaches 5300, and Near's slap is played as the second hand

The limits. A terminal could hold its reply back to shorten its reaction time, so a screen is credited with
no more lag than its connection has (`ScreenLink.credit_ms`). An absent screen is not waited for.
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
class FrameTiming:
    """One revision's way to one screen, in stopwatch time."""

    revision: int
    made: float
    sent: float = inf
    arrived: float = inf

    @property
    def seen(self) -> float:
        return min(self.arrived, self.sent + PATIENCE_MS)


class ScreenLink:
    """One screen and its keyboard. A link with no seats only watches, and is never waited for."""

    def __init__(self, seats: Iterable[int], credit_ms: float = PATIENCE_MS) -> None:
        self.seats = tuple(seats)
        self.credit_ms = credit_ms
        """The most lag that is made up for. Holding a confirmation back gains no more than this."""
        self.absent = False
        """Its screen has stopped answering, so it is not waited for."""
        self.frames: deque[FrameTiming] = deque(maxlen=REMEMBERED_FRAMES)

    def start_of(self, frame: FrameTiming) -> float:
        """When reactions to a revision start to count."""
        latest_sending = frame.made + DRAWING_MS
        if frame.sent == inf:
            return latest_sending
        # A screen that comes back to the table long after the card must not wind the game's clock back.
        return min(frame.arrived, min(frame.sent, latest_sending) + self.credit_ms)

    def on_screen(self, at: float) -> FrameTiming | None:
        return next((frame for frame in reversed(self.frames) if frame.seen <= at), None)


class LagCompensator:
    def __init__(self, *, timed: bool) -> None:
        self._timed = timed
        self._links: list[ScreenLink] = []
        self._revision = 0
        self._revised_ms = 0
        self._made = 0.0

    def add(self, link: ScreenLink) -> None:
        self._links.append(link)
        link.frames.append(FrameTiming(self._revision, self._made))

    def remove(self, link: ScreenLink) -> None:
        self._links.remove(link)

    def revised(self, revision: int, game_ms: int, at: float) -> None:
        self._revision, self._revised_ms, self._made = revision, game_ms, at
        for link in self._links:
            link.frames.append(FrameTiming(revision, at))

    def stamp(self, link: ScreenLink, seat: int, offer: Offer, at: float) -> Input:
        """The input for a key that arrived at this time."""
        if not self._timed:
            return Input(self.horizon(at), seat, offer.do, offer.arg)
        seen = link.on_screen(at)
        if seen is None:
            return Input(self._revised_ms, seat, offer.do, offer.arg, seen=link.frames[0].revision - 1)
        react = max(0, int(at - link.start_of(seen)))
        ms = self._revised_ms + (react if seen is link.frames[-1] else 0)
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
        return max((link.start_of(link.frames[-1]) for link in waited_for), default=self._made)
