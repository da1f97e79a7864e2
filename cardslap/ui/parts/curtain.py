"""Keeps hands secret where several people share one screen.

A tableau calls `follow` first in both `paint` and `on_key`, and takes secrets and offers only from the
view that it returns. While the curtain is `down`, the tableau paints it and hands it the keys.
"""

from cardslap.engine.view import View
from cardslap.kit.hands import OPEN_HANDS
from cardslap.ui.canvas import HEAVY, MUTED, TEXT, Canvas, Pen, Rect, Span, seat_pen, width_of
from cardslap.ui.input import Key
from cardslap.ui.parts.prose import hints, sentence, wrap
from cardslap.ui.scene import Scene

DEAF_MS = 300
"""A double press must neither show the next person's hand, nor play from a hand that has just shown."""
SETTLE_MS = 80
"""Most terminals pass a held key's first repeat off as a press. The second, this soon, gives it away."""


class Curtain:
    def __init__(self) -> None:
        self.down = False
        self._seat: int | None = None
        self._cleared: int | None = None
        """The seat for which it has been lifted."""
        self._fell_ms = 0
        self._rose_ms = -DEAF_MS
        self._lifts_ms: int | None = None

    def follow(self, scene: Scene, *, secrets: bool = True) -> View:
        """The view that may be drawn now. `secrets` is false while the game has none to keep."""
        gone = set(scene.view.out) - {scene.view.turn}
        people = [seat for seat in scene.own_views if seat not in gone] or list(scene.own_views)
        if len(people) == 1:
            self.down, self._seat, self._cleared = False, None, None
            return scene.own_views[people[0]]
        guarded = secrets and not scene.view.rules.on(OPEN_HANDS.name)
        seat = self._decider(scene)
        if seat != self._seat or not guarded:
            self._seat, self._cleared, self._lifts_ms, self._fell_ms = seat, None, None, scene.now
        if self._lifts_ms is not None and scene.now >= self._lifts_ms:
            self._cleared = seat
        was_down, self.down = self.down, guarded and seat != self._cleared
        if self.down and not was_down:
            self._fell_ms = scene.now
        elif was_down and not self.down and seat is not None:
            self._rose_ms = self._lifts_ms or scene.now
        return scene.view if seat is None or self.down else scene.own_views[seat]

    def _decider(self, scene: Scene) -> int | None:
        """Where several must decide, whoever has the keyboard finishes first."""
        deciding = [seat for seat, view in scene.own_views.items() if view.offers()]
        return next((seat for seat in (self._seat, scene.view.turn, *deciding) if seat in deciding), None)

    def on_key(self, key: Key, scene: Scene) -> None:
        if key.repeat:
            self._lifts_ms = None
        elif key.name in ("enter", "space") and scene.now - self._fell_ms >= DEAF_MS:
            self._lifts_ms = scene.now + SETTLE_MS

    def has_just_risen(self, scene: Scene) -> bool:
        return scene.now - self._rose_ms < DEAF_MS

    def guard(self, canvas: Canvas, scene: Scene) -> None:
        """Call after painting what it has uncovered, to swallow the second half of a double click."""
        if self.has_just_risen(scene):
            canvas.on_click(canvas.area, lambda: None)
            canvas.redraw_in(self._rose_ms + DEAF_MS - scene.now + 1)

    def _lift(self) -> None:
        self._cleared = self._seat

    def paint(self, canvas: Canvas, area: Rect, scene: Scene, why: str = "") -> None:
        """Over an area at least five rows high. `why` is a public sentence on what is to be decided."""
        assert self._seat is not None
        pen = seat_pen(self._seat)
        canvas.box(area, pen, HEAVY)
        inside = area.inset(1, 1)
        canvas.fill(inside, Pen(pen.ink), "░")
        rows: list[list[Span]] = [
            [(f"  Pass the keyboard to {scene.names[self._seat]}  ", pen.lit())],
            *(wrap(sentence(why, scene.names), inside.width - 8) if why else ()),
            [("Everybody else, look away.   ", MUTED), *hints(("Enter", "show my cards"))],
        ]
        if inside.height > 2 * len(rows):
            rows = [[], *(line for row in rows for line in (row, []))]
        sign = inside.centered(min(inside.width, max(map(width_of, rows)) + 6), min(inside.height, len(rows)))
        canvas.fill(sign, TEXT)
        canvas.lines(sign, rows)
        if scene.now - self._fell_ms < DEAF_MS:
            canvas.redraw_in(self._fell_ms + DEAF_MS - scene.now + 1)
        else:
            canvas.on_click(area, self._lift)
        if self._lifts_ms is not None:
            canvas.redraw_in(self._lifts_ms - scene.now + 1)
