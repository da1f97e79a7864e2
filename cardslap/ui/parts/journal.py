"""A log of what has happened, for games in which one move follows from the last few."""

from cardslap.ui.canvas import ACCENT, MUTED, STRONG, Canvas, Rect, Span
from cardslap.ui.parts.prose import sentence, wrap
from cardslap.ui.scene import Scene

WIDEST = 56


def draw_journal(canvas: Canvas, area: Rect, scene: Scene) -> None:
    """As many whole sentences as fit, with the latest last and brightest."""
    area = area.centered(min(area.width, WIDEST), area.height)
    rows: list[list[Span]] = []
    latest_ms = None
    for event in scene.view.latest_events():
        if event.text:
            latest_ms = event.ms if latest_ms is None else latest_ms
            pen = ACCENT if event.kind in ("over", "time") else STRONG if event.ms == latest_ms else MUTED
            told = wrap(sentence(event.text, scene.names, pen), area.width)
            if rows and len(rows) + len(told) > area.height:
                break
            rows[:0] = told
    canvas.lines(area, rows)
