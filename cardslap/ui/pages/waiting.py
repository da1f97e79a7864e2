"""The table while its cards are hidden: the ready check, the countdown and the pause."""

from collections.abc import Collection

from cardslap.kit.pace import AUTO_FLIP
from cardslap.ui.canvas import ACCENT, GOOD, MUTED, STRONG, TEXT, Canvas, Rect, Span, width_of
from cardslap.ui.parts.banner import BANNER_ROWS
from cardslap.ui.parts.bigfont import draw_art, large
from cardslap.ui.parts.cards import chips, draw_card
from cardslap.ui.parts.prose import flow, wrap
from cardslap.ui.parts.ring import ring
from cardslap.ui.parts.rulebook import Entry, illustrated
from cardslap.ui.parts.seats import SeatLook, draw_keys, draw_seat_frame, seat_width
from cardslap.ui.scene import Scene

WIDEST_BRIEFING, WIDEST_PROMPT = 60, 76
PROMPT_ROWS = 2
EXAMPLE_CARD = (7, 6)
"""With the row under it."""


def draw_seats(canvas: Canvas, area: Rect, scene: Scene, ready: Collection[int] | None = None) -> Rect:
    """Every seat with its keys, lit once it is `ready`. Returns the room between them."""
    layout = ring(area.split(-BANNER_ROWS)[0], scene.view.seats, width=seat_width(area, scene))
    together = scene.spec.every_key_counts and len(scene.keys) > 1
    for seat, box in enumerate(layout.seats):
        look = SeatLook()
        if ready is not None and seat in ready:
            look = SeatLook(active=True, status=("READY", GOOD.lit()), marker="★")
        elif ready is not None and scene.key_labels(seat):
            look.status = ("slap together" if together else "press your key", TEXT)
        inside = draw_seat_frame(canvas, box, scene, seat, look)
        draw_keys(canvas, inside.centered(inside.width, min(inside.height, 3)), scene, seat)
    return layout.middle.inset(2)


def draw_ready_check(
    canvas: Canvas, area: Rect, scene: Scene, ready: Collection[int], prompt: list[list[Span]]
) -> None:
    """The prompt goes under the briefing or, where that would touch the seats, on the bottom rows."""
    has_keys = any(scene.keys.values())
    middle = draw_seats(canvas, area, scene, ready if has_keys else None)
    width, rules = min(middle.width, WIDEST_BRIEFING), scene.view.rules
    words = scene.spec.aim(rules) + " Cards turn by themselves." * rules.on(AUTO_FLIP.name)
    rows = [[("How to win", ACCENT)], *wrap([(words, TEXT)], width)]
    if scene.view.now:
        rows[:0] = [[("Where you left off", GOOD)], []]
    entries = illustrated(scene.spec, rules)
    card_rows = len(entries) * EXAMPLE_CARD[1]
    roomy = middle.width >= WIDEST_PROMPT and len(rows) + card_rows + len(prompt) + 3 <= middle.height
    if roomy:
        rows += [*[[]] * (card_rows + 2), *prompt]
    else:
        canvas.lines(area.split(-PROMPT_ROWS)[1], prompt)
        if examples := _examples(entries, width, middle.height - len(rows) - 1):
            rows += [[], *examples]
    block = middle.centered(middle.width, min(middle.height, len(rows)))
    canvas.lines(block, rows)
    if roomy:
        _draw_examples(canvas, block.split(-card_rows - len(prompt) - 1)[1], entries)


def _draw_examples(canvas: Canvas, area: Rect, entries: list[Entry]) -> None:
    width, height = EXAMPLE_CARD
    names = max((len(entry.name) for entry in entries), default=0) + 2
    most = max((len(entry.example) for entry in entries), default=0)
    x = area.centered(names + most * (width + 1), 1).x
    for y, entry in zip(range(area.y, area.bottom, height), entries, strict=False):
        canvas.put(x, y + (height - 1) // 2, entry.name, STRONG)
        for place, card in enumerate(entry.example):
            draw_card(canvas, Rect(x + names + place * (width + 1), y, width, height - 1), card)


def _examples(entries: list[Entry], width: int, room: int) -> list[list[Span]]:
    """Each combination with its cards or, where that is too much, by its name alone."""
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
