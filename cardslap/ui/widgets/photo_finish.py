"""A race as bars, with each hand's time in milliseconds."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.inks import BAD, seat_ink
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.words import Span, Words, quiet, shorten, strong, width_of

SHORTEST_BAR = 5
WIDEST_LANE = 110


class PhotoFinish(Painted):
    """Shows `Lanes` after a race, and `Lines` of news at other times."""


class Lane(NamedTuple):
    seat: int
    name: str
    ms: int
    """From the card to the hand, with the handicap in it."""
    handicap: int = 0
    lost: bool = False


def lateness(lanes: tuple[Lane, ...], lane: Lane) -> str:
    """The first hand has its reaction time, and each other how late it was."""
    return f"{lane.ms} ms" if lane is lanes[0] else f"+{max(0, lane.ms - lanes[0].ms)} ms"


@dataclass(frozen=True)
class Lanes:
    lanes: tuple[Lane, ...]
    """First hand first."""
    note: Words = ()

    def draw(self, picture: Picture) -> None:
        area = picture.area.shrink((0, 1, 0, 1))
        if self.note:
            area, foot = area.split_horizontal(area.height - 1)
            picture.line(foot, foot.y, self.note)
        columns = ceil(len(self.lanes) / max(1, area.height))
        rows = ceil(len(self.lanes) / columns)
        width = min(area.width // columns, WIDEST_LANE, area.width * 3 // 4)
        block = centred(area, width * columns, rows)
        for place, lane in enumerate(self.lanes):
            spot = Region(block.x + place // rows * width, block.y + place % rows, width, 1)
            if columns > 1:
                picture.write(spot.x, spot.y, [quiet("│")] * (place >= rows))
                spot = spot.shrink((0, 1, 0, 2))
            self._draw_lane(picture, spot, lane)

    def _draw_lane(self, picture: Picture, area: Region, lane: Lane) -> None:
        """The time stands by its name, where it cannot be taken for the next lane's."""
        ink, detailed = seat_ink(lane.seat), area.width >= 34
        figures = max(width_of(self._figures(each, detailed)) for each in self.lanes)
        names = min(max(cell_len(each.name) for each in self.lanes), max(2, area.width - figures))
        track = area.width - names - figures - 1
        picture.line(area._replace(width=names), area.y, [strong(shorten(lane.name, names), ink)], "right")
        picture.write(area.x + names, area.y, self._figures(lane, detailed))
        if track >= SHORTEST_BAR:
            per_ms = (track - 1) / max(1, *(each.ms for each in self.lanes))
            own, whole = (max(0, round(ms * per_ms)) for ms in (lane.ms - lane.handicap, lane.ms))
            picture.write(area.right - track, area.y, [Span("━" * own + "░" * (whole - own) + "●", ink)])

    def _figures(self, lane: Lane, detailed: bool) -> Words:
        time = f" {lateness(self.lanes, lane)}"
        sums = (quiet(f" ({lane.ms - lane.handicap}+{lane.handicap})"),) * bool(lane.handicap and detailed)
        if lane.lost:
            return strong(time + " LAST" * detailed, BAD), *sums
        return Span(time, bold=lane is self.lanes[0]), *sums
