"""Each seat's cards in a lane of its own, newest towards the middle, so that a long round stacks up."""

from typing import NamedTuple

from cardslap.engine.cards import Card
from cardslap.engine.events import Event, counted
from cardslap.kit.showdown import laid_zones
from cardslap.ui.canvas import ACCENT, BAD, MUTED, STRONG, TEXT, Canvas, Pen, Rect, Span, seat_pen
from cardslap.ui.parts.cards import EDGE, draw_card, draw_covered, draw_gap, largest_size
from cardslap.ui.parts.ring import SHORT_SEAT, WIDEST_SEAT, ring, sides
from cardslap.ui.scene import Scene
from cardslap.ui.tableaux.flip import LEAST_SEAT, FlipTableau, draw_seat, seat_height, sweep

Laid = list[Card | None]
"""Oldest first. None is a card face down."""
ROOM_FOR_STRIPS = 9
ROOM_FOR_GAPS = 4
"""In lower lanes cards would run together, so each has a frame in its seat's colour."""


class Place(NamedTuple):
    box: Rect
    lane: Rect
    on_left: bool


class Round(NamedTuple):
    """The round in play or, until somebody lays a card, the one that has just ended."""

    laid: list[Laid]
    ending: Event | None

    @property
    def undecided(self) -> bool:
        """Cards have been shown, and have not settled it."""
        return not self.ending and any(map(any, self.laid))


class ShowdownTableau(FlipTableau):
    def headline(self, scene: Scene) -> list[Span]:
        facts, due = scene.facts, scene.facts["due"]
        spans: list[Span] = []
        if wars := facts.get("wars"):
            title = ("WAR!", "DOUBLE WAR!", "TRIPLE WAR!")[wars - 1] if wars <= 3 else f"WAR NUMBER {wars}!"
            spans += [(f" {title} ", BAD.lit()), (f"  {facts['face-down']} down, 1 up   ", STRONG)]
        if _round(scene).undecided:
            spans.append((f"{counted(scene.view.owned(None))} at stake   ", ACCENT))
        if len(due) == 1:
            spans.append((f" ▶ {scene.names[due[0]]} ", seat_pen(due[0]).lit()))
        keys = [(f" {key}", seat_pen(seat)) for seat in due for key, _ in scene.key_labels(seat)]
        return [*spans, (" press", TEXT), *keys] if keys else spans

    def summary(self, scene: Scene) -> str:
        waiting = [f"{counted(count)} {why}" for why, count in scene.facts.get("stakes", {}).items() if count]
        return " · ".join(waiting) or super().summary(scene)

    def paint_table(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        places, shown = _places(area, scene.view.seats), _round(scene)
        due = scene.facts["due"]
        winner = shown.ending.seat if shown.ending else None
        for seat, place in enumerate(places):
            draw_seat(canvas, place.box, scene, seat, due=seat in due)
            laid, edge = shown.laid[seat], None
            if seat == winner:
                edge = seat_pen(seat)
            elif scene.facts.get("wars") and seat in due:
                edge = BAD
            if place.lane.height < ROOM_FOR_GAPS:
                edge = edge.lit() if edge else Pen(seat_pen(seat).ink)
            if laid or seat not in scene.view.out:
                _draw_lane(canvas, place, laid, edge)
        if shown.ending and winner is not None:
            sweep(canvas, scene, shown.ending, area, places[winner].box)


def _places(area: Rect, seats: int) -> list[Place]:
    """Two players have a half each, with their cards under them. More have theirs beside them."""
    middle = area.x + area.width // 2
    if seats == 2:
        height = SHORT_SEAT if area.height > 20 else LEAST_SEAT
        halves = Rect(area.x + 1, area.y, middle - area.x - 2, area.height)
        left, right = halves.split(height), halves._replace(x=middle + 1).split(height)
        return [
            Place(left[0]._replace(x=middle - 1 - WIDEST_SEAT, width=WIDEST_SEAT), left[1], True),
            Place(right[0]._replace(width=WIDEST_SEAT), right[1], False),
        ]
    on_left, on_right = sides(seats)
    rows = max(len(on_left), len(on_right))
    pitch, height = area.height // rows, seat_height(area, rows)
    boxes = ring(area, seats, height=height).seats
    places = {}
    for side in (on_left, on_right):
        for row, seat in enumerate(side):
            y = area.y + (area.height - pitch * len(side)) // 2 + row * pitch
            box = boxes[seat]._replace(y=y + (pitch - height) // 2)
            start, end = (box.right, middle - 1) if side is on_left else (middle + 1, box.x)
            places[seat] = Place(box, Rect(start, y, end - start, pitch), side is on_left)
    return [places[seat] for seat in range(seats)]


def _round(scene: Scene) -> Round:
    view = scene.view
    on_table = [sum(map(view.count, laid_zones(seat))) for seat in range(view.seats)]
    reveals: list[Event] = []
    ending = None
    for event in view.latest_events():
        if event.kind == "reveal":
            reveals.append(event)
        elif event.kind in ("capture", "unclaimed"):
            if reveals or any(on_table):
                break
            ending = ending or event
    laid: list[Laid] = [[] for _ in on_table]
    for reveal in reversed(reveals):
        for seat, down, card in zip(reveal.data["seats"], reveal.data["down"], reveal.cards, strict=True):
            laid[seat] += [*[None] * down, card]
    for cards, count in zip(laid, on_table, strict=True):
        cards += [None] * (count - len(cards))
    return Round(laid, ending)


def _draw_lane(canvas: Canvas, place: Place, laid: Laid, edge: Pen | None) -> None:
    lane = place.lane
    width, height = largest_size(lane.width - ROOM_FOR_STRIPS, lane.height)
    top = lane.centered(width, height)._replace(x=lane.right - width if place.on_left else lane.x)
    if not laid:
        draw_gap(canvas, top)
        return
    room = lane.width - width
    steps = _steps(laid[-2::-1], room, width)
    strips = list(zip(laid[-2::-1], steps, strict=False))
    reach = sum(steps)
    for card, step in reversed(strips):
        if place.on_left:
            draw_covered(canvas, Rect(top.x - reach, top.y, step, height), card)
        else:
            _draw_covered_from_left(canvas, Rect(top.right + reach - step, top.y, step, height), card)
        reach -= step
    draw_card(canvas, top, laid[-1], edge=edge)
    if len(strips) < len(laid) - 1:
        canvas.line(top, top.bottom - 1, [(f"+{len(laid) - 1}", MUTED.lit())])


def _steps(covered: Laid, room: int, card_width: int) -> list[int]:
    """How many columns show of each covered card, newest first: the widest that fit, or as many as do."""
    for face_up, face_down in ((max(4, card_width // 2), max(2, card_width // 4)), (4, 2), (4, 1), (3, 1)):
        steps = [face_up if card else face_down for card in covered]
        if sum(steps) <= room:
            break
    while sum(steps) > room:
        steps.pop()
    return steps


def _draw_covered_from_left(canvas: Canvas, area: Rect, card: Card | None) -> None:
    """Its left edge falls under the next card, which is drawn later."""
    draw_covered(canvas, area._replace(x=area.x - 1), card)
    for y, glyph in enumerate("╮" + "│" * (area.height - 2) + "╯", area.y):
        canvas.put(area.right - 1, y, glyph, EDGE)


TABLEAU = ShowdownTableau
