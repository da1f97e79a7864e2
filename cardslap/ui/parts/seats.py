"""A seat's box: who it is, how many cards they have, their keys, and what has just happened to them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from cardslap.ui.canvas import HEAVY, MUTED, ROUND, TEXT, Canvas, Pen, Rect, Span, seat_pen, shorten, width_of
from cardslap.ui.parts.bigfont import small_number
from cardslap.ui.parts.prose import flow
from cardslap.ui.parts.ring import TALL_SEAT, WIDEST_SEAT
from cardslap.ui.scene import Scene

SHORTEST_NAME = 4
LEAST_STACK_ROOM = 7
MANY_KEYS, MANY_KEYS_WIDTH = 5, 25
_EIGHTHS = " ▏▎▍▌▋▊▉"


@dataclass
class SeatLook:
    active: bool = False
    """It is this seat's turn, or otherwise the one to look at."""
    status: Span = ("", TEXT)
    dim: bool = False
    large_count: bool = True
    marker: str = "▶"


def seat_width(area: Rect, scene: Scene) -> int:
    """For `ring`: wider than usual where a seat has many keys to label, and otherwise 0."""
    many = len(scene.spec.controls(scene.view.rules, scene.view.seats)) >= MANY_KEYS
    return max(MANY_KEYS_WIDTH, min(WIDEST_SEAT, area.width // 5)) if many else 0


def draw_seat_frame(canvas: Canvas, area: Rect, scene: Scene, seat: int, look: SeatLook) -> Rect:
    """The frame, with the name above and the status below. Returns the room inside it."""
    pen = MUTED if look.dim else seat_pen(seat)
    edge = pen if look.active else Pen(pen.ink)
    canvas.box(area, edge, HEAVY if look.active else ROUND)
    marker = f"{look.marker} " if look.active else ""
    room = area.width - 4 - len(marker)
    tag = shorten(scene.tag(seat), max(0, room - SHORTEST_NAME - 1))
    name = shorten(scene.names[seat], room - len(tag) - 1 if tag else room)
    after = canvas.put(area.x + 1, area.y, f" {marker}{name} ", pen.lit() if look.active else pen)
    if tag:
        # Where room is short, the name's last space serves the tag too.
        start = area.right - len(tag) - 3
        canvas.put(max(after, start), area.y, f" {tag} " if start >= after else f"{tag} ", MUTED)
    if look.status[0]:
        text = shorten(look.status[0], area.width - 4)
        canvas.line(area, area.bottom - 1, [(f" {text} ", look.status[1])])
    return area.inset(2, 1)


def key_rows(scene: Scene, seat: int, width: int, rows: int) -> list[list[Span]]:
    """A seat's keys with their labels; as bare keys where the labels do not fit."""
    pen = seat_pen(seat)
    alike = groupby(scene.key_labels(seat), key=itemgetter(1))
    keys = [(" ".join(key for key, _ in group), does) for does, group in alike]
    for height in range(1, rows + 1):
        for pad, gap in ((" ", "  "), ("", "  "), ("", " ")):
            shown = pen.lit() if pad and height == 1 else pen
            items = [[(f"{pad}{key}{pad}", shown), (f" {does}", TEXT)] for key, does in keys]
            laid = flow(items, width, (gap, TEXT))
            if len(laid) <= height and all(width_of(row) <= width for row in laid):
                return laid
    return flow([[(key, pen)] for key, _ in keys], width, ("  ", TEXT))[:rows]


def bar(share: float, width: int) -> str:
    """A bar that changes with every eighth of a cell, and is never empty unless the share is."""
    eighths = max(round(min(1, share) * width * 8), int(share > 0))
    return ("█" * (eighths // 8) + _EIGHTHS[eighths % 8].strip()).ljust(width)


def draw_stack_seat(
    canvas: Canvas, area: Rect, scene: Scene, seat: int, look: SeatLook, cards: int, full: int
) -> None:
    """A seat that has a face-down stack. `full` is the number of cards that fills its bar."""
    inside = draw_seat_frame(canvas, area, scene, seat, look)
    pen = MUTED if look.dim else seat_pen(seat)
    share = cards / max(1, full)
    if area.height >= TALL_SEAT and look.large_count and not canvas.ascii_only:
        stack, keys = inside.split(3)
        digits = small_number(cards)
        for y, row in enumerate(digits, stack.y):
            canvas.put(stack.right - len(row), y, row, pen)
        width = stack.width - max(7, len(digits[0])) - 1
        canvas.put(stack.x, stack.y + 1, bar(share, width), pen)
    else:
        stack, keys = inside.split(1)
        if keys.height == 1 and not look.dim and (rows := _keys_round_stack(scene, seat, inside.width + 2)):
            canvas.line(inside.inset(-1), stack.y, rows[0], "left")
            canvas.line(inside.inset(-1), keys.y, rows[1], "left")
            width = stack.width - width_of(rows[0])
            canvas.put(stack.right - width, stack.y, f"{bar(share, width - 3)}{cards:3}", pen)
            return
        canvas.put(stack.x, stack.y, f"{bar(share, stack.width - 4)}{cards:4}", pen)
    if not look.dim:
        draw_keys(canvas, keys, scene, seat)


def _keys_round_stack(scene: Scene, seat: int, width: int) -> list[list[Span]]:
    """Two rows, where one cannot hold the labels: the first keys go beside the stack. Otherwise none."""
    pen = seat_pen(seat)
    items = [[(key, pen), (f" {does}", TEXT)] for key, does in scene.key_labels(seat)]
    if len(flow(items, width, (" ", TEXT))) <= 1:
        return []
    for gap in ("  ", " "):
        for split in range(1, len(items)):
            rows = [row for part in (items[:split], items[split:]) for row in flow(part, width, (gap, TEXT))]
            if len(rows) == 2 and width_of(rows[0]) <= width - LEAST_STACK_ROOM:
                return rows
    return []


def draw_keys(canvas: Canvas, area: Rect, scene: Scene, seat: int) -> None:
    """At the bottom of the area, which they may overrun by a column on either side."""
    wide = area.inset(-1)
    rows: Sequence[list[Span]] = key_rows(scene, seat, wide.width, area.height)
    canvas.lines(wide.split(-len(rows))[1], rows)
