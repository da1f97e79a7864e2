"""A heap with a roof on it, the players beside it, and the needle underneath."""

from collections.abc import Sequence
from functools import partial
from math import sin, tau

from cardslap.engine.events import Event, counted
from cardslap.games.magarac.game import EASE, PRESSES, pick
from cardslap.games.magarac.heap import SIDES, Heap, Spot
from cardslap.games.magarac.needle import FALLS_AT, Needle
from cardslap.ui.canvas import ACCENT, BAD, GOOD, MUTED, STRONG, TEXT, Canvas, Rect, Span, seat_pen, shorten
from cardslap.ui.input import Key
from cardslap.ui.parts import motion
from cardslap.ui.parts.heap import Stage, draw_roof, draw_slab, label_row, stripe
from cardslap.ui.parts.prose import hints, sentence
from cardslap.ui.parts.ring import sides
from cardslap.ui.parts.seats import bar
from cardslap.ui.scene import Scene
from cardslap.ui.tableaux import Tableau

PANEL_ROWS = 7
NEEDLE_FRAME_MS = 16
WOBBLE_MS, FALL_MS = 600, 600
GAUGE_WIDTH = 20
DONKEY = (
    r" (\   /) ",
    r"  \\_//  ",
    r"  (o o)  ",
    r"   ) (   ",
    r"  (_._)  ",
)
_ROW_KEYS = {"up": 1, "down": -1}


class HeapTableau(Tableau):
    def __init__(self) -> None:
        self._row, self._side = 0, SIDES[0]

    def summary(self, scene: Scene) -> str:
        return counted(scene.view.played, "pull")

    def on_key(self, key: Key, scene: Scene) -> None:
        if _player(scene) is None:
            return
        rows = len(scene.facts["rows"])
        if key.name in ("enter", "space"):
            if not key.repeat:
                self._confirm(scene)
        elif "pull" in scene.facts:
            return
        elif key.name in SIDES:
            self._side = key.name
        elif key.name in _ROW_KEYS:
            self._row = max(0, min(rows - 1, self._row + _ROW_KEYS[key.name]))
        elif key.name in map(str, range(1, rows + 1)):
            row = int(key.name) - 1
            if row == self._row:
                self._side = SIDES[self._side == SIDES[0]]
            self._row = row

    def _confirm(self, scene: Scene) -> None:
        if (seat := _player(scene)) is not None:
            scene.send(seat, EASE if "pull" in scene.facts else pick(self._row, self._side))

    def _click(self, scene: Scene, row: int, side: str) -> None:
        """The first click points at a card, since there is no letting go of one."""
        if (row, side) == (self._row, self._side):
            self._confirm(scene)
        self._row, self._side = row, side

    def paint(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        table, panel = area.split(-PANEL_ROWS)
        stage, heap = Stage.fit(table), Heap(scene.facts["rows"])
        _paint_players(canvas, table.inset(1), scene)
        canvas.put(table.x, stage.floor, "▀" * table.width, MUTED)
        self._paint_heap(canvas, stage, heap, scene)
        _paint_spill(canvas, stage, scene)
        _paint_roof(canvas, stage, heap, scene)
        gauge, rest = panel.inset(1).split(1)
        middle, news = rest.split(-1)
        canvas.line(gauge, gauge.y, _gauge(scene))
        if scene.view.result:
            _paint_donkey(canvas, middle, scene)
        elif "pull" in scene.facts:
            _paint_needle(canvas, middle, scene)
            canvas.on_click(area, partial(self._confirm, scene))
        else:
            canvas.lines(middle, _advice(canvas, scene))
        if told := next((event for event in scene.view.latest_events() if event.text), None):
            canvas.line(
                news, news.y, sentence(told.text, scene.names, BAD if told.data.get("shake") else TEXT)
            )

    def _paint_heap(self, canvas: Canvas, stage: Stage, heap: Heap, scene: Scene) -> None:
        pull, turn = scene.facts.get("pull"), scene.view.turn
        choosing = not pull and _player(scene) is not None
        held = Spot(*pull["spot"]) if pull else heap.end(self._row, self._side) if choosing else None
        side = pull["side"] if pull else self._side
        for spot, card, load in zip(
            heap.spots(), scene.view.cards("heap"), scene.facts["loads"], strict=True
        ):
            if spot != held or turn is None:
                draw_slab(canvas, stage.slab(spot), card, load)
                continue
            way = -1 if side == "left" else 1
            slab = stage.slab(spot._replace(middle=spot.middle + way * (pull["presses"] if pull else 0)))
            draw_slab(canvas, slab, card, load, seat_pen(turn).ink)
            canvas.put(
                slab.x - 1 if way < 0 else slab.right,
                label_row(slab),
                "◀" if way < 0 else "▶",
                seat_pen(turn),
            )
        if choosing:
            self._paint_row_numbers(canvas, stage, heap, scene)

    def _paint_row_numbers(self, canvas: Canvas, stage: Stage, heap: Heap, scene: Scene) -> None:
        for row in range(len(heap.rows)):
            for side in SIDES:
                slab = stage.slab(heap.end(row, side))
                pen = STRONG if (row, side) == (self._row, self._side) else MUTED
                canvas.put(
                    slab.x - 2 if side == "left" else slab.right + 1, label_row(slab), str(row + 1), pen
                )
                canvas.on_click(slab.inset(-2), partial(self._click, scene, row, side))


def _player(scene: Scene) -> int | None:
    """The seat in turn, if it is at this keyboard."""
    return next((seat for seat, view in scene.own_views.items() if view.offers()), None)


def _paint_players(canvas: Canvas, area: Rect, scene: Scene) -> None:
    """In the corners that the heap leaves free, each with the number of cards kept."""
    view, room = scene.view, area.width // 2 - 12
    left, right = sides(view.seats)
    for seat in range(view.seats):
        pen, kept = seat_pen(seat), view.count("kept", seat)
        notes = f"{scene.tag(seat)} {f'+{kept}' if kept else ''}".strip()
        name = shorten(scene.names[seat], room - len(notes) - 4)
        label = (f" ▶ {name} ", pen.lit()) if seat == view.turn else (f"   {name} ", pen)
        y = area.y + 1 + (left if seat in left else right).index(seat)
        canvas.line(area, y, [label, (notes, MUTED)], "left" if seat in left else "right")


def _latest(scene: Scene, kinds: Sequence[str]) -> Event | None:
    """Of what has led to this revision."""
    return next((event for event in scene.events_since(scene.view.revised_ms) if event.kind in kinds), None)


def _paint_spill(canvas: Canvas, stage: Stage, scene: Scene) -> None:
    pull = _latest(scene, ("pull",))
    done = motion.progress(canvas, scene, pull.ms, FALL_MS) if pull and pull.cards else None
    if pull and done is not None:
        for (row, middle), card in zip(pull.data["spilled"], pull.cards, strict=True):
            assert card
            slid = round(middle + (1 if middle > 0 else -1) * (4 + 4 * row) * done)
            draw_slab(canvas, stage.slab(Spot(round(row * (1 - done**2)), slid)), card, 0)


def _paint_roof(canvas: Canvas, stage: Stage, heap: Heap, scene: Scene) -> None:
    top, roof = len(heap.rows) - 1, scene.view.cards("roof")
    if scene.view.result:
        _paint_fallen_roof(canvas, stage, heap, scene)
        return
    tilt = scene.facts["lean"] / FALLS_AT
    knock = _latest(scene, ("ease", "pull"))
    if knock and knock.data["shake"] and (done := motion.progress(canvas, scene, knock.ms, WOBBLE_MS)):
        tilt += 0.5 * (1 - done) * sin(3 * tau * done)
    feet = stage.slab(heap.end(top, "left")), stage.slab(heap.end(top, "right"))
    draw_roof(canvas, stage, feet, tilt if roof[0].red else -tilt)


def _paint_fallen_roof(canvas: Canvas, stage: Stage, heap: Heap, scene: Scene) -> None:
    """Its two cards slide apart, each down onto whatever is left under it."""
    done = motion.progress(canvas, scene, scene.view.revised_ms, FALL_MS)
    done = 1 if done is None else done
    for way, card in zip((-1, 1), scene.view.cards("roof"), strict=True):
        middle = way * round(4 + 11 * done)
        under = [spot.row + 1 for spot in heap.spots() if abs(spot.middle - middle) <= 6]
        row = max(*under, 0, round((len(heap.rows) + 2) * (1 - done**2)))
        draw_slab(canvas, stage.slab(Spot(row, middle)), card, 0, "bad")


def _gauge(scene: Scene) -> list[Span]:
    lean = scene.facts["lean"]
    if lean >= FALLS_AT:
        return [(" The roof is down! ", BAD.lit())]
    pen = GOOD if lean < 40 else ACCENT if lean < 75 else BAD
    filled = bar(lean / FALLS_AT, GAUGE_WIDTH).rstrip()
    return [
        ("The roof leans ", TEXT),
        (filled, pen),
        ("░" * (GAUGE_WIDTH - len(filled)), MUTED),
        (f" {lean}%", pen),
    ]


def _whose_turn(scene: Scene, yours: str, theirs: str) -> list[Span]:
    turn = scene.view.turn or 0
    words = theirs if _player(scene) is None else yours
    return [(f" ▶ {scene.names[turn]} ", seat_pen(turn).lit()), (f" {words}", STRONG)]


def _advice(canvas: Canvas, scene: Scene) -> list[list[Span]]:
    keys = hints(("↑↓ 1-9", "row"), ("←→", "end"), ("Enter", "take hold"))
    (light, pen), (heavy, _) = stripe(canvas, 5), stripe(canvas, 50)
    return [
        _whose_turn(scene, "pick a card from the end of a row", "is choosing a card"),
        [] if _player(scene) is None else keys,
        [("A card slides off unless its suit mark is over the row below.", MUTED)],
        [
            (light * 3, pen),
            (" bears a little of the roof   ", MUTED),
            (heavy * 3, pen),
            (" bears a lot", MUTED),
        ],
    ]


def _paint_needle(canvas: Canvas, area: Rect, scene: Scene) -> None:
    """It is the game itself, so it swings even without motion."""
    needle, presses = Needle(*scene.facts["needle"]), scene.facts["pull"]["presses"]
    dots = " ●" * presses + " ○" * (PRESSES - presses)
    heading = _whose_turn(scene, "press Space as the needle crosses the middle", "is easing a card out")
    canvas.line(area, area.y, [*heading, (f" {dots}", ACCENT)])
    reach, centre, y = min(50, area.width // 2 - 6), area.x + area.width // 2, area.y + 2
    steady = round(needle.steady * reach)
    canvas.put(centre - reach - 1, y, "├" + "─" * (2 * reach + 1) + "┤", MUTED)
    canvas.put(centre - steady, y, "▓" * (2 * steady + 1), GOOD)
    x = centre + round(needle.at(scene.now - scene.view.revised_ms) * reach)
    for row, glyph in enumerate("▼█▲", y - 1):
        canvas.put(x, row, glyph, STRONG)
    if last := _latest(scene, ("ease",)):
        mark = ("✗ miss", BAD) if last.data["missed"] else ("✓ steady", GOOD)
        canvas.put(centre + round(last.data["at"] * reach), y + 2, *mark)
    canvas.redraw_in(NEEDLE_FRAME_MS)


def _paint_donkey(canvas: Canvas, area: Rect, scene: Scene) -> None:
    assert scene.view.result
    for seat in scene.view.result.losers:
        canvas.lines(area, [[(row, seat_pen(seat))] for row in DONKEY])
        canvas.put(area.x + area.width // 2 + 6, area.y + 3, "Hee-haw!", STRONG)


TABLEAU = HeapTableau
