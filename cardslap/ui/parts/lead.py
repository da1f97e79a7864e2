"""Who holds what now, as one bar, and who has led so far, as a graph."""

from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from cardslap.engine.view import View
from cardslap.ui.canvas import MUTED, Canvas, Pen, Rect, cells, seat_pen, shorten
from cardslap.ui.scene import Scene

LEAST_SCALE = 12
"""In cards, so that a small early lead looks small."""
WIDEST_STEP = 3
_EIGHTHS = " ▁▂▃▄▅▆▇█"


class Lead(NamedTuple):
    seat: int
    margin: int
    """Over the next best."""


class LeadHistory:
    """The lead after each capture. Each event is read once, so a frame costs no more in a long game."""

    def __init__(self) -> None:
        self._leads: list[Lead] = []
        self._events_read = 0

    def follow(self, view: View) -> Sequence[Lead]:
        if view.event_count < self._events_read:  # A replay has gone back.
            self._leads, self._events_read = [], 0
        for event in view.events(self._events_read):
            if held := event.data.get("held"):
                second, most = sorted(held)[-2:]
                self._leads.append(Lead(held.index(most), most - second))
        self._events_read = view.event_count
        return self._leads


def draw_shares(canvas: Canvas, area: Rect, scene: Scene) -> None:
    """One row. The cards that nobody holds come in the middle."""
    view = scene.view
    owners: list[int | None] = list(range(view.seats))
    owners.insert((view.seats + 1) // 2, None)
    counts = [view.owned(owner) for owner in owners]
    edges = [area.x + area.width * cards // max(1, sum(counts)) for cards in accumulate(counts, initial=0)]
    for owner, cards, (left, right) in zip(owners, counts, pairwise(edges), strict=True):
        part = Rect(left, area.y, right - left, 1)
        if owner is None:
            canvas.fill(part, MUTED, "░")
        elif part.width:
            pen = seat_pen(owner).lit()
            canvas.fill(part, pen)
            canvas.put(left, area.y, "" if canvas.color else "│", pen)
            labels = (f"{scene.names[owner]} {cards}", str(cards), "")
            canvas.line(part, area.y, [(next(t for t in labels if len(cells(t)) < part.width), pen)])


def draw_lead_graph(canvas: Canvas, area: Rect, scene: Scene, leads: Sequence[Lead]) -> None:
    """Two players pull up and down from a line. With more, the bars rise, under their leaders' names."""
    columns = _columns(leads, area.width)
    scale = max([LEAST_SCALE, *(lead.margin for lead in columns)])
    two_sided = scene.view.seats == 2
    rows = area.height // 2 if two_sided else area.height - 1
    floor = area.y + rows if two_sided else area.bottom
    canvas.put(area.x, floor - 1, "▁" * area.width, MUTED)
    x = area.x
    for lead, run in groupby(columns):
        width = len(list(run))
        eighths = max(round(8 * rows * lead.margin / scale), lead.margin > 0)
        _draw_bar(canvas, Rect(x, floor, width, 0), eighths, lead.seat, down=two_sided and lead.seat == 1)
        x += width
    if two_sided:
        for seat, y, arrow in ((0, area.y, "▲"), (1, floor + rows - 1, "▼")):
            canvas.put(area.x, y, f"{arrow} {scene.names[seat]} ", seat_pen(seat))
    else:
        _name_leaders(canvas, area, scene, columns)


def _columns(leads: Sequence[Lead], width: int) -> list[Lead]:
    """The graph grows to the right until it is full, and is squeezed from then on."""
    used = min(width, WIDEST_STEP * len(leads))
    return [leads[((column + 1) * len(leads) - 1) // used] for column in range(used)]


def _draw_bar(canvas: Canvas, foot: Rect, eighths: int, seat: int, *, down: bool) -> None:
    ink = seat_pen(seat).ink
    for row, below in enumerate(range(0, eighths, 8)):
        filled = min(8, eighths - below)
        if filled == 8:
            glyph, pen = "█", Pen(ink) if canvas.ascii_only else Pen(ink, ink)
        elif not down:
            glyph, pen = _EIGHTHS[filled], Pen(ink)
        elif canvas.ascii_only:
            glyph, pen = "▀", Pen(ink)
        else:
            glyph, pen = _EIGHTHS[8 - filled], Pen(ink, reverse=True)
        canvas.put(foot.x, foot.y + row if down else foot.y - 1 - row, glyph * foot.width, pen)


def _name_leaders(canvas: Canvas, area: Rect, scene: Scene, columns: Sequence[Lead]) -> None:
    x = area.x
    for seat, run in groupby(lead.seat if lead.margin else None for lead in columns):
        width = len(list(run))
        room = width if x + width < area.x + len(columns) else area.right - x
        if seat is not None and room > 3:
            canvas.put(x, area.y, shorten(scene.names[seat], room - 1), seat_pen(seat))
        x += width
