"""This module referees races between screens that lag by different amounts.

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

A lull. While no key can win anything, as on a plain card, the next card does not wait for the horizon. It
turns by the quickest screen's clock, and a false slap that comes later is judged against the card that its
player saw. All else still waits for the horizon, so that no delay gives a slappable card away.

The limits. A terminal could hold its reply back to shorten its reaction time, so a screen is credited with
no more lag than its connection has (`ScreenLink.credit_ms`), and an absent screen is not waited for. Where
not answering a card is punished, the game also waits out a hiccup, and the reaction after one counts as no
quicker than an ordinary person's.
"""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

from cardslap.engine.inputs import Input, Offer

MOST_CREDIT_MS = 2000
LONGEST_HICCUP_MS = 6000
"""This is longer than an SSH table takes to give a stalled screen's seat to a bot."""
ORDINARY_REACTION_MS = 400
DRAWING_MS = 100
"""A screen may take this long to draw, before the game goes on without it."""
REMEMBERED_FRAMES = 16
NOTHING_SEEN = -1


@dataclass
class FrameTiming:
    """This follows one revision on its way to one screen, in stopwatch time."""

    revision: int
    made: float
    is_catching_up: bool = False
    """The screen was away when the revision was made, so its frame shows the table as it is by then."""
    sent: float = inf
    arrived: float = inf


class ScreenLink:
    """A link stands for one screen and its keyboard. With no seats it only watches, and is not waited for."""

    def __init__(self, seats: Iterable[int], credit_ms: float = MOST_CREDIT_MS) -> None:
        self.seats = tuple(seats)
        self.credit_ms = credit_ms
        """This much lag is made up for. Holding a confirmation back gains no more than this."""
        self.absent = False
        """Its screen has stopped answering, so it is not waited for."""
        self.frames: deque[FrameTiming] = deque(maxlen=REMEMBERED_FRAMES)

    def start_of(self, frame: FrameTiming, credit_ms: float = 0) -> float:
        """Say when reactions to a revision start to count. `credit_ms` may allow more lag than usual."""
        credit_ms = max(credit_ms, self.credit_ms)
        latest_sending = frame.made + DRAWING_MS
        if frame.sent == inf:
            return latest_sending
        if frame.is_catching_up:
            return frame.made + min(frame.arrived - frame.sent, self.credit_ms)
        return min(frame.arrived, min(frame.sent, latest_sending) + credit_ms)

    def on_screen(self, at: float) -> FrameTiming | None:
        """Return the latest frame confirmed by then, so that nobody is judged on an unseen card."""
        return next((frame for frame in reversed(self.frames) if frame.arrived <= at), None)


class LagCompensator:
    def __init__(self, *, timed: bool, waits_out_hiccups: bool = False) -> None:
        self._timed = timed
        self._hiccup_ms = LONGEST_HICCUP_MS if waits_out_hiccups else 0
        self._links: list[ScreenLink] = []
        self._revision = 0
        self._revised_ms = 0
        self._made = 0.0

    def add(self, link: ScreenLink) -> None:
        self._links.append(link)
        link.frames.append(FrameTiming(self._revision, self._made, is_catching_up=True))

    def remove(self, link: ScreenLink) -> None:
        self._links.remove(link)

    def revised(self, revision: int, game_ms: int, at: float) -> None:
        self._revision, self._revised_ms, self._made = revision, game_ms, at
        for link in self._links:
            link.frames.append(FrameTiming(revision, at, is_catching_up=link.absent))

    def stamp(self, link: ScreenLink, seat: int, offer: Offer, at: float) -> Input:
        """Make the input for a key that arrived at this time."""
        if not self._timed:
            return Input(self.horizon(at), seat, offer.do, offer.arg)
        seen = link.on_screen(at)
        if seen is None:
            return Input(self._revised_ms, seat, offer.do, offer.arg, seen=NOTHING_SEEN)
        credited, after_hiccup = at - link.start_of(seen), at - link.start_of(seen, self._hiccup_ms)
        react = max(0, int(max(after_hiccup, min(credited, ORDINARY_REACTION_MS))))
        ms = self._revised_ms + (react if seen is link.frames[-1] else 0)
        return Input(ms, seat, offer.do, offer.arg, seen.revision, react)

    def horizon(self, at: float, *, in_lull: bool = False) -> int:
        """Return the tick of the slowest screen or, in a lull, that of the quickest."""
        return self._revised_ms + max(0, int(at - self._start(in_lull)))

    def time_of(self, game_ms: int, *, in_lull: bool = False) -> float:
        """Say when the horizon will reach a tick, unless a confirmation brings that forward."""
        return self._start(in_lull) + game_ms - self._revised_ms

    def drawing_ms(self, at: float) -> int:
        """Return the tick that a frame drawn now should show: it will arrive as late as its revision did."""
        return self._revised_ms + max(0, int(at - self._made))

    def _start(self, in_lull: bool) -> float:
        waited_for = (link for link in self._links if link.seats and self._timed and not link.absent)
        starts = [link.start_of(link.frames[-1], self._hiccup_ms) for link in waited_for]
        return (min if in_lull else max)(starts or [self._made])
