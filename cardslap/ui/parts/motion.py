"""Motion, which only ever shows what has already been decided."""

from cardslap.engine.events import Event
from cardslap.ui.canvas import Canvas, Rect, seat_pen
from cardslap.ui.parts.cards import draw_card
from cardslap.ui.scene import Scene

FRAME_MS = 33
FLIGHT_MS = 300
LUNGE_MS = 300
_FLYING = (7, 5)


def progress(canvas: Canvas, scene: Scene, since_ms: int, length_ms: int) -> float | None:
    """From 0 to 1 while a motion lasts, asking for its next frame; None afterwards, or without motion."""
    elapsed = scene.now - since_ms
    if not scene.motion or not 0 <= elapsed < length_ms:
        return None
    canvas.redraw_in(FRAME_MS)
    return elapsed / length_ms


def fly(canvas: Canvas, scene: Scene, event: Event, start: Rect, end: Rect, cards: int = 1) -> None:
    """A few face-down cards on their way. A newer card on the table ends it, so nothing is ever hidden."""
    done = progress(canvas, scene, event.ms, FLIGHT_MS) if event.ms >= scene.view.revised_ms else None
    if done is None:
        return
    origin, target = start.centered(*_FLYING), end.centered(*_FLYING)
    for trailing in reversed(range(min(3, cards))):
        way = max(0.0, 1 - (1 - done) ** 2 - 0.15 * trailing)
        x, y = (round(a + (b - a) * way) for a, b in ((origin.x, target.x), (origin.y, target.y)))
        draw_card(canvas, Rect(x, y, *_FLYING), None)


def draw_hand(canvas: Canvas, seat_box: Rect, seat: int) -> None:
    """A seat's hand, reaching for the middle. A feint and a slap look alike."""
    y = seat_box.y + seat_box.height // 2 - 1
    for row in (y, y + 1):
        if seat_box.x < canvas.area.width // 2:
            canvas.put(seat_box.right - 1, row, "██▶", seat_pen(seat))
        else:
            canvas.put(seat_box.x - 2, row, "◀██", seat_pen(seat))


def draw_lunges(canvas: Canvas, scene: Scene, seat_boxes: list[Rect]) -> None:
    """Feints and false slaps are part of the game, so they show even without motion.

    A foul that is told as `still`, such as a hesitation, moved no hand.
    """
    for event in scene.events_since(scene.now - LUNGE_MS):
        lunged = event.kind in ("feint", "foul", "covered") and not event.data.get("still")
        if lunged and event.seat is not None:
            draw_hand(canvas, seat_boxes[event.seat], event.seat)
            canvas.redraw_in(event.ms + LUNGE_MS + 1 - scene.now)
