"""A race on a scale of milliseconds, with a lane for each player who took part."""

from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.inks import BAD, TEXT, seat_ink
from cardslap.ui.words import Span, Words, quiet, strong, width_of, wrap

AXIS_ROWS = 2
TALLEST_LANE = 5
WIDEST = 150
_TICKS_MS = (10, 20, 50, 100, 200, 500, 1000, 2000, 5000)
_TICK_COLUMNS = 7
_NUMERAL_COLUMNS = 20


class Mark(NamedTuple):
    """A key that was not a hand in the race. `ms` is from the card."""

    ms: int
    foul: bool


class Track(NamedTuple):
    seat: int
    name: str
    ms: int | None
    """From the card to the hand, with the handicap in it. It is None if no hand landed."""
    handicap: int
    marks: tuple[Mark, ...]
    figures: Words


@dataclass(frozen=True)
class Timeline:
    tracks: tuple[Track, ...]
    notes: tuple[Words, ...] = ()
    """These go under the scale, as many as there is room for."""

    @property
    def legend(self) -> Words:
        marks = [mark for track in self.tracks for mark in track.marks]
        signs = [
            ("●", "hand", any(track.ms is not None for track in self.tracks)),
            ("░", "handicap", any(track.handicap for track in self.tracks)),
            ("○", "other key", any(not mark.foul for mark in marks)),
            ("×", "foul", any(mark.foul for mark in marks)),
        ]
        return tuple(s for sign, means, used in signs if used for s in (strong(sign), quiet(f" {means}  ")))

    def rows_needed(self, width: int) -> int:
        return len(self.tracks) + AXIS_ROWS + len(self._note_rows(width))

    def _note_rows(self, width: int) -> list[Words]:
        return [row for note in self.notes for row in wrap(note, width)]

    def draw(self, picture: Picture) -> None:
        lanes, width = len(self.tracks), min(WIDEST, picture.width)
        notes = self._note_rows(width)[: max(0, picture.rows - lanes - AXIS_ROWS)]
        pitch = max(1, min(TALLEST_LANE, (picture.rows - AXIS_ROWS - len(notes)) // max(1, lanes)))
        area = centred(picture.area, width, min(picture.rows, lanes * pitch + AXIS_ROWS + len(notes)))
        names = max((cell_len(track.name) for track in self.tracks), default=0) + 1
        figures = max((width_of(track.figures) for track in self.tracks), default=0) + 1
        numerals = _NUMERAL_COLUMNS * (pitch >= 4 and width >= 120)
        scale = Region(area.x + names, area.y, width - names - figures - numerals, lanes * pitch)
        times = [ms for t in self.tracks for ms in (t.ms or 0, *(mark.ms for mark in t.marks))]
        per_ms = max(1, scale.width - 3) / max([100, *times])
        for row in scale.line_range:
            picture.write(scale.x, row, [quiet("│")])
        for place, track in enumerate(self.tracks):
            thick = 3 if pitch >= 4 else 1
            lane = scale._replace(y=scale.y + place * pitch + (pitch - thick) // 2, height=thick)
            row, ink = lane.y + thick // 2, seat_ink(track.seat)
            picture.line(area._replace(width=names - 1), row, [strong(track.name, ink)], "right")
            _draw_track(picture, lane, track, per_ms, solid=pitch > 1)
            if numerals and track.ms is not None:
                picture.shout(Region(lane.right, lane.y, numerals - 1, thick), str(track.ms), ink, "right")
            picture.write(lane.right + numerals + 1, row, track.figures)
        _draw_axis(picture, scale._replace(y=scale.bottom), per_ms)
        picture.lines(area._replace(y=scale.bottom + AXIS_ROWS, height=len(notes)), notes)


def _draw_track(picture: Picture, lane: Region, track: Track, per_ms: float, *, solid: bool) -> None:
    ink, middle, landed = seat_ink(track.seat), lane.y + lane.height // 2, 0
    if track.ms is not None:
        own, landed = (max(1, round(ms * per_ms)) for ms in (track.ms - track.handicap, track.ms))
        if solid:
            picture.fill(lane.x + 1, 2 * lane.y, own - 1, 2 * lane.height, ink)
        else:
            picture.write(lane.x + 1, middle, [Span("━" * (own - 1), ink)])
        for row in lane.line_range:
            picture.write(lane.x + own, row, [Span("░" * (landed - own), ink)])
        picture.write(lane.x + landed, middle, [Span("●", ink)])
    for mark in sorted(track.marks, key=lambda mark: mark.foul):
        column = max(1, round(mark.ms * per_ms))
        if mark.foul and track.ms is None:
            picture.write(lane.x + 1, middle, [Span("┄" * (column - 1), BAD)])
        if mark.foul or column != landed:
            x = lane.x + column
            picture.fill(x, 2 * middle, 1, 2, 0)
            picture.write(x, middle, [strong("×", BAD) if mark.foul else Span("○", TEXT)])


def _draw_axis(picture: Picture, axis: Region, per_ms: float) -> None:
    picture.write(axis.x, axis.y, [quiet("└" + "─" * (axis.width - 2))])
    picture.write(axis.x - 1, axis.y + 1, [quiet("card")])
    tick = next((ms for ms in _TICKS_MS if ms * per_ms >= _TICK_COLUMNS), None)
    for ms in range(tick, int((axis.width - 2) / per_ms), tick) if tick else ():
        x = axis.x + round(ms * per_ms)
        picture.write(x, axis.y, [quiet("┬")])
        picture.write(x - len(str(ms)) // 2, axis.y + 1, [quiet(str(ms))])
    picture.write(axis.right + 2, axis.y + 1, [quiet("ms")])
