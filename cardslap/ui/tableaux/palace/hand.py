"""A sorted hand, as one fan for each rank. The fans close up as it grows, so that any hand fits."""

from collections.abc import Sequence

from cardslap.engine.cards import Card
from cardslap.ui.canvas import ACCENT, Canvas, Rect
from cardslap.ui.parts.cards import EDGE, SIZES, draw_card, draw_covered

NARROWEST = 5
READABLE_STEP = 3


def _fit(sizes: Sequence[int], area: Rect) -> tuple[int, int, int, int]:
    """The width and height of a card, the step within a fan, and the gap between fans."""
    shapes = [(w, h) for w, h in SIZES if NARROWEST <= h < area.height]
    ways = [(w, h, max(READABLE_STEP, w // 3), 1 + w // 11) for w, h in shapes]
    ways += [(NARROWEST, NARROWEST, step, gap) for step, gap in ((READABLE_STEP, 1), (1, 1), (0, 1), (0, 0))]
    for way in ways:
        width, _, step, gap = way
        if sum(width + step * (size - 1) + gap for size in sizes) - gap <= area.width:
            break
    return way


def draw_sets(
    canvas: Canvas, area: Rect, sets: Sequence[Sequence[Card | None]], raised: Sequence[int] = ()
) -> list[Rect]:
    """`raised` is how many cards of each set are picked. Returns the place of each set."""
    width, height, step, gap = _fit([len(alike) for alike in sets], area)
    spans = [width + step * (len(alike) - 1) for alike in sets]
    x, y, _, _ = area.centered(sum(spans) + gap * (len(sets) - 1), height + 1)
    places = []
    for alike, span, picked in zip(sets, spans, raised or [0] * len(sets), strict=True):
        # Picked cards go on top, where they can be seen however closely the fan is shut.
        for depth, card in enumerate(reversed(alike)):
            up = len(alike) - depth <= picked
            place = Rect(x + depth * step, y + (not up), width, height)
            if depth == len(alike) - 1 or step < READABLE_STEP:
                draw_card(canvas, place, card, edge=ACCENT if up else None)
            else:
                draw_covered(canvas, place._replace(width=step), card)
        if len(alike) > 1 and step < READABLE_STEP:
            count = f"{picked}/{len(alike)}" if picked else f"×{len(alike)}"
            canvas.line(place.inset(1), place.bottom - 2, [(count.center(width - 2), EDGE.bolded().lit())])
        places.append(Rect(x, y + (not picked), span, height + bool(picked)))
        x += span + gap
    return places
