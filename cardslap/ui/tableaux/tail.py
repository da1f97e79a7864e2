"""One pile in a ring of face-down cards, which draws in as it empties. Rock-paper-scissors comes first."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import copysign, cos, hypot, sin, tau
from typing import Any

from cardslap.engine.events import counted
from cardslap.engine.spec import Control
from cardslap.kit.janken import SHAPES
from cardslap.kit.ring import FULL, STEP_MS, TRAVEL_MS, marked
from cardslap.ui.canvas import ACCENT, GOOD, MUTED, STRONG, TEXT, Canvas, Rect, Span, seat_pen
from cardslap.ui.parts.bigfont import draw_art, large
from cardslap.ui.parts.cards import BACK, draw_card
from cardslap.ui.parts.last_hands import landing
from cardslap.ui.parts.ring import Ring
from cardslap.ui.parts.seats import SeatLook, draw_keys, draw_seat_frame
from cardslap.ui.scene import Scene
from cardslap.ui.tableaux.pile import CAPTION_ROWS, PileTableau

PICTURES = {"rock": "●", "paper": "□", "scissors": "×"}
SHRINKS_BY = 0.2
CARDS_SHARE = 0.64
ROUNDNESS = 0.6
OUTLINE_STEPS = 1440
CARD_PAIRS = (((33, 28), (25, 21)), ((25, 21), (17, 16)), ((17, 16), (13, 12)), ((13, 12), (11, 12)))
"""The sizes of the top card and the one before. Each is high enough for a large suit."""


class TailTableau(PileTableau):
    def summary(self, scene: Scene) -> str:
        return super().summary(scene).replace("-", " ")

    def controls(self, scene: Scene, seat: int, declared: Sequence[Control]) -> Sequence[Control]:
        if "janken" in scene.facts:
            return [control._replace(label=SHAPES[control.do]) for control in declared]
        play, slap, third = declared
        by_hand = not scene.view.rules.number("auto-flip-ms")
        return play._replace(needed=by_hand), slap, third._replace(needed=False)

    def paint_seats(self, canvas: Canvas, layout: Ring, scene: Scene) -> None:
        if "janken" not in scene.facts:
            super().paint_seats(canvas, layout, scene)
            return
        for seat, (box, status) in enumerate(zip(layout.seats, self.statuses(scene), strict=True)):
            look = SeatLook(status=status, dim=seat not in scene.facts["janken"]["in"])
            inside = draw_seat_frame(canvas, box, scene, seat, look)
            draw_keys(canvas, inside.centered(inside.width, min(inside.height, 3)), scene, seat)

    def statuses(self, scene: Scene) -> list[Span]:
        janken = scene.facts.get("janken")
        if not janken:
            return super().statuses(scene)
        shapes, statuses = dict(janken["shapes"]), []
        for seat in range(scene.view.seats):
            if seat in shapes:
                statuses.append((shapes[seat], GOOD.lit() if seat in janken["in"] else MUTED))
            elif seat in scene.facts["asked"]:
                statuses.append(("throw!", ACCENT))
            else:
                statuses.append(("thrown", STRONG) if seat in janken["in"] else ("", TEXT))
        return statuses

    def paint_pile(self, canvas: Canvas, area: Rect, scene: Scene) -> Rect:
        if janken := scene.facts.get("janken"):
            _paint_janken(canvas, area, scene, janken)
            return area
        felt, below = area.split(-CAPTION_ROWS)
        felt = felt.centered(min(felt.width, felt.height * 5 // 2), felt.height)
        size, before = _card_sizes(felt)
        block = felt.centered(before[0] - 1 + size[0], size[1])
        top = Rect(block.right - size[0], block.y, *size)
        _paint_ring(canvas, felt, scene)
        # The suit of the card before matters as much as the top card's, so it shows whole.
        for card in scene.view.cards("pile")[-2:-1]:
            draw_card(canvas, block._replace(width=before[0]).centered(*before), card)
        self.paint_cards(canvas, scene, top, 0, 0)
        canvas.lines(below, self.captions(scene))
        return top

    def captions(self, scene: Scene) -> list[list[Span]]:
        if landing(scene):
            return super().captions(scene)
        view = scene.view
        sizes = f"{counted(view.count('pile'))} in the middle · {view.count('ring')} in the ring"
        return [self.headline(scene), [(sizes, MUTED)]]


def _card_sizes(felt: Rect) -> tuple[tuple[int, int], tuple[int, int]]:
    """The largest pair that the ring still clears at its tightest."""
    for top, before in CARD_PAIRS:
        if top[1] <= felt.height * CARDS_SHARE and top[0] + before[0] <= felt.width * CARDS_SHARE:
            break
    return top, before


@lru_cache(maxsize=16)
def _outline(width: int, height: int, places: int) -> list[tuple[float, float]]:
    """Evenly spaced points, clockwise from the top, on a circle from -1 to 1 that is squared off a little."""
    angles = (tau * step / OUTLINE_STEPS for step in range(OUTLINE_STEPS + 1))
    points = [(_squared(sin(angle)), -_squared(cos(angle))) for angle in angles]
    # A cell is twice as high as it is wide.
    hops = (hypot((x - x0) * width, (y - y0) * height * 2) for (x0, y0), (x, y) in pairwise(points))
    along = list(accumulate(hops, initial=0))
    return [points[bisect_left(along, along[-1] * place / places)] for place in range(places)]


def _squared(reach: float) -> float:
    return copysign(abs(reach) ** ROUNDNESS, reach)


@lru_cache(maxsize=128)
def _spots(felt: Rect, places: int, left: int) -> list[Rect]:
    """The fewer cards are `left`, the tighter the ring."""
    width, height = (3, 2) if felt.height >= 40 else (2, 1) if felt.height >= 26 else (1, 1)
    shrunk = SHRINKS_BY * (1 - left / places)
    across, down = (felt.width - width) / 2, (felt.height - height) / 2
    return [
        Rect(
            felt.x + round(across * (1 + x * (1 - shrunk))),
            felt.y + round(down * (1 + y * (1 - shrunk * 0.7))),
            width,
            height,
        )
        for x, y in _outline(felt.width, felt.height, places)
    ]


def _paint_ring(canvas: Canvas, felt: Rect, scene: Scene) -> None:
    ring, turn = scene.facts["ring"], scene.view.turn
    places = ring["places"]
    spots = _spots(felt, len(places), places.count(FULL))
    for spot, state in zip(spots, places, strict=True):
        if state != FULL:
            canvas.line(spot, spot.y, [("·", MUTED)])
    for spot, state in zip(spots, places, strict=True):
        if state == FULL:
            canvas.fill(spot, BACK, "▒")
    place = marked(ring, scene.now)
    if turn is None or place is None:
        return
    spot = spots[place]
    for y in range(spot.y, spot.bottom):
        canvas.put(spot.x - 1, y, f"▶{'█' * spot.width}◀", seat_pen(turn))
    travelled = scene.now - ring["since"]
    if scene.motion and travelled < TRAVEL_MS:
        canvas.redraw_in(STEP_MS - travelled % STEP_MS)


def _paint_janken(canvas: Canvas, area: Rect, scene: Scene, janken: Mapping[str, Any]) -> None:
    scale = 4 if area.width >= 66 and area.height >= 30 else 2
    pictures = {shape: large(picture, scale) for shape, picture in PICTURES.items()}
    art_rows = len(pictures["rock"])
    block = area.centered(
        min(area.width, 3 * (5 * scale + 8)), min(area.height, art_rows + 5 + scene.view.seats)
    )
    heading, columns = block.split(3)
    canvas.lines(heading, [[(" Rock, paper, scissors! ", ACCENT.lit())], _janken_news(scene, janken)])
    for place, (shape, art) in enumerate(pictures.items()):
        column = Rect(columns.x + place * (columns.width // 3), columns.y, columns.width // 3, columns.height)
        throwers = [seat for seat, thrown in janken["shapes"] if thrown == shape]
        pen = GOOD if shape == janken["best"] else STRONG if throwers or not janken["shapes"] else MUTED
        picture, names = column.split(art_rows)
        draw_art(canvas, picture, art, pen)
        rows = [[(scene.names[seat], seat_pen(seat))] for seat in throwers]
        canvas.lines(names._replace(width=names.width - 1), [[], [(shape, pen)], *rows])


def _janken_news(scene: Scene, janken: Mapping[str, Any]) -> list[Span]:
    left = janken["in"]
    if not janken["shapes"]:
        return [("Throw, to see who starts", TEXT)]
    if len(left) == 1:
        return [(scene.names[left[0]], seat_pen(left[0])), (" starts", STRONG)]
    if janken["best"]:
        return [(f"{janken['best'].capitalize()} wins: {len(left)} throw again", STRONG)]
    return [("Undecided: again!", STRONG)]


TABLEAU = TailTableau
