"""The log of the fight."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter

from cardslap.engine.events import Event
from cardslap.games.broadside.events import Escorted, Shuffled
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.words import Span, Words, flow, wrap

WIDEST = 110


@dataclass(frozen=True)
class Logbook:
    """Sentences run on, since the sea leaves few rows and one move may make four."""

    sentences: tuple[Words, ...]
    """The newest comes first."""
    fresh: int = 1
    """So many are of the latest move. Only they may take a second row."""

    def draw(self, picture: Picture) -> None:
        area = centred(picture.area, min(picture.width, WIDEST), picture.rows)
        for count in range(len(self.sentences), 0, -1):
            flowed = flow(reversed(self.sentences[:count]), area.width, Span("  "))
            rows = [line for row in flowed for line in wrap(row, area.width)]
            if len(rows) <= (area.height if count <= self.fresh else 1) or count == 1:
                picture.lines(area, rows)
                return


def told_once(latest: Iterable[Event]) -> Iterator[Event]:
    """Events, newest first, without the repeats that drawing makes.

    A draw goes on past each Jack, so one move or the deal can give a ship several Escorts, each in place of
    the last, and a short deck can be shuffled between them. The bots count every one of those cards and
    saved games hold every event, so they are merged here, where they are read.
    """
    for _, moment in groupby(latest, attrgetter("ms")):
        events = list(moment)
        repeats = Counter((e.kind, e.seat) for e in events if isinstance(e, Escorted | Shuffled))
        told = set()
        for event in events:
            key = event.kind, event.seat
            if repeats[key] < 2:
                yield event
            elif key not in told:
                told.add(key)
                merged = f"{event.text.removesuffix('.')}, the last of {repeats[key]} drawn."
                yield replace(event, text=merged) if isinstance(event, Escorted) else event
