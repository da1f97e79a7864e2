"""Round the table of a game with no choices in it: the news, the shares, the lead so far and the speed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardslap.engine.events import Event, counted
from cardslap.ui.canvas import ACCENT, MUTED, STRONG, TEXT, Canvas, Rect, Span, width_of
from cardslap.ui.input import Key
from cardslap.ui.parts import motion
from cardslap.ui.parts.lead import LeadHistory, draw_lead_graph, draw_shares
from cardslap.ui.parts.prose import hints, sentence, wrap
from cardslap.ui.parts.ring import SHORT_SEAT, TALL_SEAT
from cardslap.ui.parts.seats import SeatLook, draw_stack_seat
from cardslap.ui.scene import Pacing, Scene
from cardslap.ui.tableaux import Tableau

SLOWEST, FASTEST = 0.5, 32
FASTEST_WITH_MOTION = 2
LOOK_MS = 500
"""Won cards lie still this long before they fly to the winner."""
NEWS_ROWS = 2
LEAST_SEAT = 3
_SPEED_KEYS = {"up": 2, "right": 2, "+": 2, "=": 2, "down": 0.5, "left": 0.5, "-": 0.5}


class FlipTableau(Tableau):
    def __init__(self) -> None:
        self._history = LeadHistory()
        self._asking = False
        """Whether to play to the end. Tab lies beside a seat's key, and there is no going back."""

    def paint_table(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        raise NotImplementedError

    def headline(self, scene: Scene) -> list[Span]:
        """What everybody is waiting for."""
        raise NotImplementedError

    def summary(self, scene: Scene) -> str:
        return f"{counted(scene.view.played)} played"

    def on_key(self, key: Key, scene: Scene) -> None:
        if not scene.pacing:
            return
        if key.name in _SPEED_KEYS:
            _change_speed(scene.pacing, _SPEED_KEYS[key.name])
        elif key.name == "end" or (key.name == "enter" and self._asking):
            scene.pacing.play_to_end()
        self._asking = key.name == "tab" and not self._asking

    def _click_end(self, pacing: Pacing) -> None:
        if self._asking:
            pacing.play_to_end()
        self._asking = True

    def paint(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        seat_rows = (scene.view.seats + 1) // 2
        graph_rows = min(2 * (area.height // 10), area.height - LEAST_SEAT * seat_rows - NEWS_ROWS - 2)
        table, rest = area.split(-(NEWS_ROWS + 2 + graph_rows))
        news, rest = rest.inset(1).split(NEWS_ROWS)
        shares, rest = rest.split(1)
        caption, graph = rest.split(1)
        self.paint_table(canvas, table, scene)
        canvas.on_click(table._replace(height=table.height + NEWS_ROWS), partial(_play, scene))
        headline = [(" GAME OVER ", ACCENT.lit())] if scene.view.result else self.headline(scene)
        told = wrap(_news(scene), news.width)
        canvas.lines(news, told[-NEWS_ROWS:] if len(told) > 1 else [headline, *told])
        draw_shares(canvas, shares, scene)
        so_far = (
            f"over {counted(scene.view.captures, 'capture')}" if scene.view.captures else "will be drawn here"
        )
        canvas.put(caption.x, caption.y, f"The lead {so_far}", MUTED)
        if scene.pacing and not scene.view.result:
            _paint_pacing(canvas, caption, scene.pacing, self._asking, partial(self._click_end, scene.pacing))
        draw_lead_graph(canvas, graph, scene, self._history.follow(scene.view))


def _play(scene: Scene) -> None:
    """A click on the table turns a card for everybody here who is due."""
    for seat, offers in [(seat, view.offers()) for seat, view in scene.own_views.items()]:
        for offer in offers:
            scene.send(seat, offer)


def _news(scene: Scene) -> list[Span]:
    """All that has been told since the last card showed."""
    told = [event for event in scene.events_since(scene.view.revised_ms) if event.text]
    if scene.view.result:
        told = [event for event in told if event.kind != "out"]
    return sentence(" ".join(event.text for event in reversed(told)), scene.names)


def seat_height(area: Rect, rows: int) -> int:
    """The tallest kind of seat of which so many rows fit."""
    return next((height for height in (TALL_SEAT, SHORT_SEAT) if rows * height <= area.height), LEAST_SEAT)


def draw_seat(canvas: Canvas, box: Rect, scene: Scene, seat: int, *, due: bool) -> None:
    view = scene.view
    look = SeatLook(active=due, dim=seat in view.out)
    if look.dim:
        look.status = ("out", MUTED)
    elif (keys := scene.key_labels(seat)) and box.height == LEAST_SEAT:
        look.status = (f"press {keys[0][0]}", STRONG) if due else (f"key {keys[0][0]}", MUTED)
    stacks = [view.count("stack", each) for each in range(view.seats)]
    full = max(*stacks, 2 * (sum(stacks) + view.owned(None)) // view.seats)
    draw_stack_seat(canvas, box, scene, seat, look, stacks[seat], full)


def sweep(canvas: Canvas, scene: Scene, capture: Event, start: Rect, end: Rect) -> None:
    """After a look at them, won cards fly home. The next card cuts this short."""
    if not scene.motion or scene.view.result or (scene.pacing and scene.pacing.speed > FASTEST_WITH_MOTION):
        return
    if (wait := capture.ms + LOOK_MS - scene.now) > 0:
        canvas.redraw_in(wait)
    else:
        motion.fly(
            canvas, replace(scene, now=scene.now - LOOK_MS), capture, start, end, capture.data["count"]
        )


def _change_speed(pacing: Pacing, factor: float) -> None:
    pacing.set_speed(min(FASTEST, max(SLOWEST, pacing.speed * factor)))


def _paint_pacing(canvas: Canvas, area: Rect, pacing: Pacing, asking: bool, end: Callable[[], None]) -> None:
    ending = [("Sure? Enter or click", ACCENT.lit())] if asking else hints(("Tab", "play to the end"))
    buttons: list[tuple[list[Span], Callable[[], None]]] = [
        ([("←", STRONG), (" slower ", MUTED)], partial(_change_speed, pacing, 0.5)),
        (
            [(f" {pacing.speed:g}× ", TEXT if pacing.speed == 1 else ACCENT.lit())],
            lambda: pacing.set_speed(1),
        ),
        ([(" faster ", MUTED), ("→   ", STRONG)], partial(_change_speed, pacing, 2)),
        (ending, end),
    ]
    x = area.right - sum(width_of(spans) for spans, _ in buttons)
    for spans, action in buttons:
        button = Rect(x, area.y, width_of(spans), 1)
        x = canvas.line(button, area.y, spans)
        canvas.on_click(button, action)
