"""A whole game as a chart: a band for each player, as thick as their cards, under a ribbon of who led."""

from dataclasses import dataclass
from itertools import accumulate, groupby
from statistics import fmean

from rich.cells import cell_len
from textual.geometry import Region

from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import ACCENT, CLEAR, Ink, contrast, dim, seat_ink
from cardslap.ui.words import Span, quiet, shorten, strong

LONGEST_LABEL = 10


@dataclass(frozen=True)
class River:
    names: tuple[str, ...]
    counts: tuple[tuple[int, ...], ...]
    """At even steps of time, what each seat had."""
    leaders: tuple[int | None, ...]
    """At the same steps, who led alone."""
    notes: tuple[str, ...]
    """What the bands measure. The first of these that fits is shown."""
    times: tuple[str, str]

    def draw(self, picture: Picture) -> None:
        area = picture.area.shrink((0, 1, 0, 1))
        if area.height < 5 or area.width < 10:
            return
        picture.line(area, 0, [strong("The lead", ACCENT)], "left")
        picture.line(area, area.bottom - 1, [quiet(self.times[0])], "left")
        picture.line(area, area.bottom - 1, [quiet(self.times[1])], "right")
        note = next((note for note in self.notes if len(note) <= area.width - 12), "")
        picture.line(area, area.bottom - 1, [quiet(note)])
        steps = [x * (len(self.counts) - 1) // (area.width - 1) for x in range(area.width)]
        self._draw_ribbon(picture, area.x, 1, [self.leaders[step] for step in steps])
        self._draw_bands(picture, area.shrink((2, 0, 1, 0)), [*map(self._mean, [0, *steps], steps)])

    def _mean(self, first: int, last: int) -> tuple[float, ...]:
        counts = self.counts[first : last + 1] if last < len(self.counts) - 1 else self.counts[-1:]
        return tuple(map(fmean, zip(*counts, strict=True)))

    def _draw_ribbon(self, picture: Picture, x: int, row: int, leaders: list[int | None]) -> None:
        for seat, run in groupby(leaders):
            width = len(list(run))
            if seat is None:
                picture.write(x, row, [quiet("·" * width)])
            else:
                name = self.names[seat]
                # Without colour, even a short lead needs an initial.
                initial = name[: cell_len(name[0]) <= width and not picture.look.has_color]
                name = shorten(name, width - 1) if width > min(4, cell_len(name)) else initial
                picture.write(x, row, [strong(name + "━" * (width - cell_len(name)), seat_ink(seat))])
            x += width

    def _draw_bands(self, picture: Picture, area: Region, columns: list[tuple[float, ...]]) -> None:
        step = 1 + picture.look.ascii_only
        scale = (2 * area.height - 1) // step / max(1, *map(sum, columns))
        floor = 2 * area.bottom
        edges = [
            [floor - step * round(total * scale) for total in accumulate(counts, initial=0)]
            for counts in columns
        ]
        for seat in range(len(self.names)):
            band = [(column[seat + 1], column[seat]) for column in edges]
            body = self._body(picture, seat)
            for x, (top, bottom) in enumerate(band, area.x):
                picture.fill(x, top, 1, bottom - top, body)
                if bottom - top > 3 * step or (body == CLEAR and top < bottom):
                    picture.fill(x, top, 1, step, seat_ink(seat))
            self._label(picture, area.x, seat, band, body)

    def _body(self, picture: Picture, seat: int) -> Ink:
        """Without colour, every second band is hollow."""
        if picture.look.has_color:
            return dim(seat_ink(seat)) if picture.look.has_shades else seat_ink(seat)
        return CLEAR if seat % 2 else seat_ink(seat)

    def _label(self, picture: Picture, left: int, seat: int, band: list[tuple[int, int]], body: Ink) -> None:
        """The name goes near the middle, where its band is thick enough."""
        name = shorten(self.names[seat], LONGEST_LABEL)
        width = cell_len(name)
        places = []
        for x in range(len(band) - width + 1):
            tops, bottoms = zip(*band[x : x + width], strict=True)
            first, last = (max(tops) + 1 + (body == CLEAR)) // 2, min(bottoms) // 2
            places.append((min(3, last - first), -abs(2 * x + width - len(band)), x, (first + last - 1) // 2))
        rows, _, x, row = max(places, default=(0, 0, 0, 0))
        if rows > 0:
            picture.write(left + x, row, [Span(name, contrast(body) if body else seat_ink(seat), True, body)])
