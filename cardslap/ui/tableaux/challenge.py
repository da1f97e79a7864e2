"""Seats round a pile that nobody slaps. A pile that has been won stays on show until the next card."""

from collections.abc import Sequence

from cardslap.engine.cards import Card
from cardslap.engine.events import counted
from cardslap.ui.canvas import MUTED, STRONG, TEXT, Canvas, Rect, Span, seat_pen, shorten
from cardslap.ui.parts.cards import draw_fan, draw_gap, largest_size
from cardslap.ui.parts.ring import ring
from cardslap.ui.scene import Scene
from cardslap.ui.tableaux.flip import FlipTableau, draw_seat, seat_height, sweep
from cardslap.ui.tableaux.pile import tries_left

STRIPS = 4
"""With the top card, enough to show an Ace and all that was paid for it."""
NARROWEST_STRIP = 4


class ChallengeTableau(FlipTableau):
    def headline(self, scene: Scene) -> list[Span]:
        turn = scene.view.turn
        if turn is None:
            return []
        spans: list[Span] = [(f" ▶ {scene.names[turn]} ", seat_pen(turn).lit())]
        for key, _ in scene.key_labels(turn):
            spans += [("  press ", MUTED), (key, STRONG)]
        if tries := tries_left(scene):
            spans += [("   to answer the ", TEXT), *tries]
        return spans

    def paint_table(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        view = scene.view
        layout = ring(area, view.seats, height=seat_height(area, (view.seats + 1) // 2))
        for seat, box in enumerate(layout.seats):
            draw_seat(canvas, box, scene, seat, due=seat == view.turn)
        middle = layout.middle.inset(1)
        width, height = largest_size(middle.width - STRIPS * NARROWEST_STRIP, middle.height - 2)
        step = min(width // 2, (middle.width - width) // STRIPS)
        block = middle.centered(STRIPS * step + width, height + 1)
        top = Rect(block.right - width, block.y, width, height)
        pile, capture = view.cards("pile"), view.latest("capture")
        if pile:
            draw_fan(canvas, top, pile[-STRIPS - 1 :], step)
            canvas.line(top.inset(-4), top.bottom, [(f"{counted(len(pile))} to win", MUTED)])
        elif capture and capture.seat is not None and (trick := view.latest("trick")):
            _paint_won(canvas, top, step, trick.cards, capture.seat, scene)
            sweep(canvas, scene, capture, top, layout.seats[capture.seat])
        else:
            draw_gap(canvas, top)


def _paint_won(
    canvas: Canvas, top: Rect, step: int, cards: Sequence[Card | None], seat: int, scene: Scene
) -> None:
    pen = seat_pen(seat)
    draw_fan(canvas, top, cards, step, edge=pen)
    canvas.line(top.inset(-6), top.bottom, [(f" won by {shorten(scene.names[seat], 16)} ", pen.lit())])


TABLEAU = ChallengeTableau
