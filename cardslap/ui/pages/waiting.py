"""The table while its cards are hidden: the ready check, the countdown and the pause."""

from collections.abc import Collection

from cardslap.ui.canvas import ACCENT, GOOD, MUTED, STRONG, TEXT, Canvas, Rect, Span, width_of
from cardslap.ui.parts.banner import BANNER_ROWS
from cardslap.ui.parts.bigfont import draw_art, large
from cardslap.ui.parts.cards import chips
from cardslap.ui.parts.prose import flow, wrap
from cardslap.ui.parts.ring import ring
from cardslap.ui.parts.rulebook import illustrated
from cardslap.ui.parts.seats import SeatLook, draw_keys, draw_seat_frame, seat_width
from cardslap.ui.scene import Scene

WIDEST_BRIEFING = 60


def draw_seats(canvas: Canvas, area: Rect, scene: Scene, ready: Collection[int] | None = None) -> Rect:
    """Every seat with its keys, lit once it is `ready`. Returns the room between them."""
    layout = ring(area.split(-BANNER_ROWS)[0], scene.view.seats, width=seat_width(area, scene))
    for seat, box in enumerate(layout.seats):
        look = SeatLook()
        if ready is not None and seat in ready:
            look = SeatLook(active=True, status=("READY", GOOD.lit()))
        elif ready is not None and scene.key_labels(seat):
            look.status = ("press your key", TEXT)
        inside = draw_seat_frame(canvas, box, scene, seat, look)
        draw_keys(canvas, inside.centered(inside.width, min(inside.height, 3)), scene, seat)
    return layout.middle.inset(2)


def draw_ready_check(canvas: Canvas, area: Rect, scene: Scene, ready: Collection[int]) -> None:
    has_keys = any(scene.keys.values())
    middle = draw_seats(canvas, area, scene, ready if has_keys else None)
    width = min(middle.width, WIDEST_BRIEFING)
    rows = [[("How to win", ACCENT)], *wrap([(scene.spec.goal(scene.view.rules), TEXT)], width)]
    if scene.view.now:
        rows[:0] = [[("Where you left off", GOOD)], []]
    if examples := _examples(scene, width, middle.height - len(rows) - 1):
        rows += [[], *examples]
    canvas.lines(middle.centered(width, min(middle.height, len(rows))), rows)


def _examples(scene: Scene, width: int, room: int) -> list[list[Span]]:
    """Each combination with its cards or, where that is too much, by its name alone."""
    entries = illustrated(scene.spec, scene.view.rules)
    longest = max((len(entry.name) for entry in entries), default=0)
    rows: list[list[Span]] = [
        [(f"{entry.name:{longest}} ", STRONG), *chips(entry.example)] for entry in entries
    ]
    widest = max(map(width_of, rows), default=0)
    if len(rows) > room or widest > width:
        return flow([[(entry.name, STRONG)] for entry in entries], width, (" · ", MUTED))
    padded = [[*row, (" " * (widest - width_of(row)), TEXT)] for row in rows]
    return [line for row in padded for line in ([], row)][1:] if 2 * len(rows) <= room else padded


def draw_countdown(canvas: Canvas, area: Rect, scene: Scene, count: int) -> None:
    middle = draw_seats(canvas, area, scene)
    draw_art(canvas, middle, large(str(count), 4 if middle.height > 28 else 2), ACCENT)
    canvas.line(
        area, area.bottom - 2, [("Hands on your keys" if any(scene.keys.values()) else "Get ready", STRONG)]
    )
