"""A face-up pile beside each seat, all close enough to take in at a glance, and the pot between them."""

from collections.abc import Sequence
from typing import NamedTuple

from cardslap.engine.events import Event, counted
from cardslap.kit.matches import FACE_UP
from cardslap.ui.canvas import MUTED, STRONG, Canvas, Pen, Rect, Span, seat_pen, shorten
from cardslap.ui.parts import motion
from cardslap.ui.parts.banner import BANNER_ROWS, draw_banner
from cardslap.ui.parts.bubble import BUBBLE_ROWS, draw_bubble
from cardslap.ui.parts.cards import EDGE, draw_card, draw_gap, largest_size
from cardslap.ui.parts.ring import TALL_SEAT, WIDEST_SEAT, Ring, ring, sides
from cardslap.ui.scene import Scene
from cardslap.ui.tableaux.pile import PileTableau

NARROWEST_SEAT = 21
WIDEST_GAP = 3
WORDS_SHOW_MS = 1000


class Places(NamedTuple):
    piles: list[Rect]
    middle: Rect
    headline: Rect


class OwnPilesTableau(PileTableau):
    foul_mark = "false call"
    large_counts = False
    """They would pass for ranks."""

    def summary(self, scene: Scene) -> str:
        return "two piles of one rank"

    def paint(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        table, banner = area.split(-BANNER_ROWS)
        layout = self.lay_out(table, scene)
        self.paint_seats(canvas, layout, scene)
        self.paint_middle(canvas, layout, scene)
        self._paint_calls(canvas, layout.seats, scene)
        draw_banner(canvas, banner, scene)

    def lay_out(self, area: Rect, scene: Scene) -> Ring:
        """Each seat has room above it for a speech bubble."""
        layout = seats_of_height(area, scene.view.seats, TALL_SEAT + BUBBLE_ROWS)
        return layout._replace(seats=[box.split(BUBBLE_ROWS)[1] for box in layout.seats])

    def bubble_room(self, box: Rect) -> Rect:
        return Rect(box.x, box.y - BUBBLE_ROWS, box.width, BUBBLE_ROWS)

    def pile_name(self, scene: Scene, seat: int) -> str:
        return scene.names[seat]

    def paint_middle(self, canvas: Canvas, layout: Ring, scene: Scene) -> None:
        view, places = scene.view, _places(layout.middle.inset(1), scene.view.seats)
        winner = self.winner(scene)
        edge = None if winner is None else seat_pen(winner)
        for seat, place in enumerate(places.piles):
            name = (self.pile_name(scene, seat), MUTED if seat in view.out else seat_pen(seat).lit())
            _paint_pile(
                canvas, place, scene, (FACE_UP, seat), name, edge if seat in scene.facts["at-stake"] else None
            )
        middle = scene.facts["middle"]
        if view.count(middle):
            at_stake = edge if scene.facts["middle-at-stake"] else None
            _paint_pile(
                canvas, places.middle, scene, (middle, None), (middle.upper(), STRONG.lit()), at_stake
            )
        else:
            canvas.line(places.middle, places.middle.y + places.middle.height // 2, [(f"no {middle}", MUTED)])
        canvas.lines(places.headline, [self.headline(scene)])
        if scene.facts.get("racing"):
            for seat, _ in scene.facts["race"]["hands"]:
                motion.draw_hand(canvas, layout.seats[seat], seat)
        motion.draw_lunges(canvas, scene, layout.seats)
        for event in scene.events_since(scene.now - motion.FLIGHT_MS):
            _fly(canvas, scene, event, places, layout.seats)

    def headline(self, scene: Scene) -> list[Span]:
        winner = self.winner(scene)
        if winner is None:
            return super().headline(scene)
        return [(scene.names[winner], seat_pen(winner)), (" called first", STRONG)]

    def _paint_calls(self, canvas: Canvas, boxes: Sequence[Rect], scene: Scene) -> None:
        """Calls are part of the game, so they show even without motion."""
        heard = reversed(scene.events_since(scene.now - WORDS_SHOW_MS))
        latest = {event.seat: event for event in heard if event.kind == "call" and event.seat is not None}
        for seat, event in latest.items():
            room = self.bubble_room(boxes[seat])
            canvas.fill(room)
            draw_bubble(canvas, room, event.data["words"], seat_pen(seat))
            canvas.redraw_in(event.ms + WORDS_SHOW_MS + 1 - scene.now)


def seats_of_height(area: Rect, seats: int, height: int) -> Ring:
    return ring(area, seats, width=max(NARROWEST_SEAT, min(WIDEST_SEAT, area.width // 6)), height=height)


def _places(area: Rect, seats: int) -> Places:
    """The piles lie in two columns, as the seats do. The middle takes a smaller card where room is short."""
    left, right = sides(seats)
    rows = len(right)
    width, height = largest_size(area.width * 3 // 8, (area.height - 2) // rows - 1)
    middle = largest_size(area.width - 2 * width - 2, height)
    gap = min(WIDEST_GAP, (area.width - 2 * width - middle[0]) // 2)
    block, below = area.split(1)[1].centered(2 * (width + gap) + middle[0], rows * (height + 1) + 1).split(-2)
    piles = {
        seat: Rect(x, block.y + row * (height + 1), width, height)
        for side, x in ((left, block.x), (right, block.right - width))
        for row, seat in enumerate(side)
    }
    headline = Rect(area.x, below.bottom - 1, area.width, 1)
    return Places([piles[seat] for seat in range(seats)], block.centered(*middle), headline)


def _paint_pile(
    canvas: Canvas, area: Rect, scene: Scene, zone: tuple[str, int | None], name: Span, edge: Pen | None
) -> None:
    count, cards = scene.view.count(*zone), scene.view.cards(*zone)
    if count:
        draw_card(canvas, area, cards[-1] if cards else None, edge=edge)
        size = counted(count) if area.width >= len(counted(count)) + 2 else str(count)
        canvas.line(area, area.bottom - 1, [(size, edge or EDGE)])
    else:
        draw_gap(canvas, area)
    words, pen = shorten(name[0], area.width - 2), name[1]
    canvas.line(area, area.y, [(words.center(min(len(words) + 2, area.width - 2)), pen)])


def _fly(canvas: Canvas, scene: Scene, event: Event, places: Places, boxes: Sequence[Rect]) -> None:
    if event.kind in ("capture", "dead-heat"):
        end = places.middle if event.seat is None else boxes[event.seat]
        starts = [places.piles[seat] for seat in event.data["piles"]]
        for start in [*starts, places.middle] if event.data.get("middle") else starts:
            motion.fly(canvas, scene, event, start, end)


TABLEAU = OwnPilesTableau
