"""One pile in a ring of face-down cards, which draws in as it empties. Rock-paper-scissors comes first."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import cos, sin, tau
from typing import Any

from cardslap.engine.events import counted
from cardslap.engine.spec import Control
from cardslap.kit.janken import SHAPES
from cardslap.kit.ring import FULL, STEP_MS, TRAVEL_MS, marked
from cardslap.ui.canvas import ACCENT, GOOD, MUTED, STRONG, TEXT, Canvas, Rect, Span, seat_pen
from cardslap.ui.parts.bigfont import draw_art, large
from cardslap.ui.parts.cards import BACK, largest_size
from cardslap.ui.parts.last_hands import landing
from cardslap.ui.scene import Scene
from cardslap.ui.tableaux.pile import CAPTION_ROWS, PileTableau

PICTURES = {"rock": "●", "paper": "□", "scissors": "×"}
SHRINKS_BY = 0.2


class TailTableau(PileTableau):
    def summary(self, scene: Scene) -> str:
        return super().summary(scene).replace("-", " ")

    def controls(self, scene: Scene, seat: int, declared: Sequence[Control]) -> Sequence[Control]:
        if "janken" in scene.facts:
            return [control._replace(label=SHAPES[control.do]) for control in declared]
        play, slap, third = declared
        by_hand = not scene.view.rules.number("auto-flip-ms")
        return play._replace(needed=by_hand), slap, third._replace(needed=False)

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
        width, height = largest_size(felt.width * 2 // 5, felt.height * 13 // 20)
        step = width // 2 + 1
        block = felt.centered(step + width, height)
        top = Rect(block.x + step, block.y, width, height)
        _paint_ring(canvas, felt, scene)
        self.paint_cards(canvas, scene, top, step, 1)
        canvas.lines(below, self.captions(scene))
        return top

    def captions(self, scene: Scene) -> list[list[Span]]:
        if landing(scene):
            return super().captions(scene)
        view = scene.view
        sizes = f"{counted(view.count('pile'))} in the middle · {view.count('ring')} in the ring"
        return [self.headline(scene), [(sizes, MUTED)]]


@lru_cache(maxsize=128)
def _spots(felt: Rect, places: int, left: int) -> tuple[Rect, ...]:
    """Clockwise from the top. The fewer cards are `left`, the tighter the ring."""
    width, height = (3, 2) if felt.height >= 40 else (2, 1) if felt.height >= 26 else (1, 1)
    tightness = 1 - SHRINKS_BY * (1 - left / places)
    across, down = (felt.width - width) / 2, (felt.height - height) / 2
    angles = (tau * place / places for place in range(places))
    return tuple(
        Rect(
            felt.x + round(across * (1 + tightness * sin(angle))),
            felt.y + round(down * (1 - (1 + tightness) / 2 * cos(angle))),
            width,
            height,
        )
        for angle in angles
    )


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
