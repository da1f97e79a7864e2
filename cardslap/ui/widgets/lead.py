"""Who has led a game so far, as a graph."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import MUTED, dim, seat_ink, wash
from cardslap.ui.words import quiet, shorten, strong, width_of

LEAST_SCALE = 12
"""A lead of fewer cards never fills the graph, so that a small early lead looks small."""
MOST_LEADS = 320
LONGEST_NAME = 10


class Lead(NamedTuple):
    seat: int
    margin: int
    """The seat is this far ahead of the next best."""

    @classmethod
    def of(cls, scores: Sequence[int]) -> "Lead":
        second, most = sorted(scores)[-2:]
        return cls(scores.index(most), most - second)


@dataclass(frozen=True)
class LeadGraph:
    """Two players pull up and down from a line. With more, the hills rise under their leaders' names."""

    leads: tuple[Lead, ...]
    names: tuple[str, ...]
    widest_step: int | None = None
    """With this the graph grows to the right until it is full. Without it, it always fills its width."""

    @classmethod
    def of(cls, leads: Sequence[Lead], names: Sequence[str], widest_step: int | None = None) -> "LeadGraph":
        """A long game is thinned out, so that it costs no more to compare and draw than a short one."""
        return cls(tuple(_spread(leads, min(MOST_LEADS, len(leads)))), tuple(names), widest_step)

    def draw(self, picture: Picture) -> None:
        if len(self.names) == 2:
            self._draw_two_sided(picture)
        else:
            self._draw_hills(picture)

    def _columns(self, width: int) -> list[Lead]:
        return _spread(self.leads, min(width, (self.widest_step or width) * len(self.leads)))

    def _draw_two_sided(self, picture: Picture) -> None:
        labels = [
            (strong(f"{arrow} {shorten(name, LONGEST_NAME)}", seat_ink(seat)),)
            for seat, (arrow, name) in enumerate(zip("▲▼", self.names, strict=True))
        ]
        left = max(map(width_of, labels)) + 1
        floor = picture.rows // 2 * 2 if picture.look.ascii_only else picture.rows
        columns = self._columns(picture.width - left)
        _draw_axis(picture, left, len(columns), floor)
        picture.write(0, max(0, picture.rows // 2 - 1), labels[0])
        picture.write(0, (picture.rows + 1) // 2, labels[1])
        _draw_bars(picture, columns, left, floor, floor, two_sided=True)

    def _draw_hills(self, picture: Picture) -> None:
        columns = self._columns(picture.width)
        _draw_axis(picture, 0, len(columns), picture.height - 1)
        _draw_bars(picture, columns, 0, picture.height, max(2, picture.height - 2), two_sided=False)
        x = 0
        for seat, run in groupby(lead.seat if lead.margin else None for lead in columns):
            width = len(list(run))
            room = width if x + width < len(columns) else picture.width - x
            if seat is not None and room > 3:
                picture.write(x, 0, [strong(shorten(self.names[seat], room - 1), seat_ink(seat))])
            x += width


def _spread(leads: Sequence[Lead], count: int) -> list[Lead]:
    """So many of the leads, evenly spaced. The last is always the latest."""
    return [leads[((place + 1) * len(leads) - 1) // count] for place in range(count)]


def _draw_axis(picture: Picture, left: int, used: int, y: int) -> None:
    """Without shades it is text, which would cover the bars, so there it starts after them."""
    if picture.look.has_shades and not picture.look.ascii_only:
        for x in range(left, picture.width, 2):
            picture.fill(x, y, 1, 1, wash(MUTED))
    else:
        picture.write(left + used, y // 2, [quiet("·" * (picture.width - left - used))])


def _draw_bars(
    picture: Picture, columns: Sequence[Lead], left: int, floor: int, room: int, *, two_sided: bool
) -> None:
    scale = max([LEAST_SCALE, *(lead.margin for lead in columns)])
    step = 1 + picture.look.ascii_only
    for x, (seat, margin) in enumerate(columns, left):
        if margin:
            tall, ink = step * max(1, round(room * margin / scale / step)), seat_ink(seat)
            hangs = two_sided and seat == 1
            picture.fill(x, floor if hangs else floor - tall, 1, tall, dim(ink))
            picture.fill(x, floor + tall - 1 if hangs else floor - tall, 1, 1, ink)
