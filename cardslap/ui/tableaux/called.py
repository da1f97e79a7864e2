"""One pile, with the spoken count beside the top card and as large as its rank."""

from collections.abc import Mapping
from typing import Any

from cardslap.engine.cards import RANK_LABELS, parse_cards
from cardslap.kit.patterns import PATTERNS
from cardslap.ui.canvas import ACCENT, MUTED, STRONG, TEXT, Canvas, Pen, Rect, Span
from cardslap.ui.input import Key
from cardslap.ui.parts.bigfont import draw_art, large, numeral
from cardslap.ui.parts.cards import SIZES, chip, chips
from cardslap.ui.parts.last_hands import landing
from cardslap.ui.parts.prose import flow, wrap
from cardslap.ui.parts.rule_picker import Question, RulePicker, lawmaker
from cardslap.ui.scene import Scene
from cardslap.ui.tableaux.pile import CAPTION_ROWS, NARROWEST_STRIP, PileTableau

WIDEST_RANK, WIDEST_NUMBER = 6, 9
"""In pixels."""
NARROWEST_CALL = 14
WIDEST_PICKER = 60
SCALES = dict(zip(SIZES, (4, 3, 2, 1), strict=False))
"""By the size of a card, that of its rank."""
EFFECTS = {
    "slap": "Everybody slaps it.",
    "salute": "Everybody salutes, then slaps.",
    "never": "Nobody may slap it.",
    "reverse": "Play changes direction.",
    "silence": "The calls go silent, or come back.",
}
_EXAMPLES = {pattern.name: parse_cards(pattern.example) for pattern in PATTERNS}


class CalledTableau(PileTableau):
    def __init__(self) -> None:
        self._picker = RulePicker(
            Question("trigger", "On what?", about=lambda trigger: chips(_EXAMPLES.get(trigger, ()))),
            Question("effect", "What happens?", about=lambda effect: [(EFFECTS[effect], MUTED)]),
        )

    def summary(self, scene: Scene) -> str:
        return " · ".join(scene.facts["slap-on"])

    def on_key(self, key: Key, scene: Scene) -> None:
        self._picker.on_key(key, scene)

    def paint_pile(self, canvas: Canvas, area: Rect, scene: Scene) -> Rect:
        notes = _added_rules(scene, area.width)
        if (seat := lawmaker(scene)) is not None:
            room = area.centered(min(area.width, WIDEST_PICKER), area.height)
            self._picker.paint(canvas, room, scene, seat, "was first twice running: a new rule!")
            return area
        strips = min(3, scene.facts["fan"] - 1)
        pixels, frame = (WIDEST_NUMBER, 4) if "language" in scene.view.rules else (WIDEST_RANK, 2)
        for (width, height), scale in SCALES.items():
            beside = 1 + max(NARROWEST_CALL, pixels * scale + frame)
            spare = area.width - width - beside
            if spare >= strips * NARROWEST_STRIP and height + CAPTION_ROWS + len(notes) <= area.height:
                break
        step = min(width // 2, spare // max(1, strips))
        gap = int(height + CAPTION_ROWS + len(notes) < area.height)
        block = area.centered(strips * step + width + beside, height + gap + CAPTION_ROWS + len(notes))
        top = Rect(block.x + strips * step, max(area.y, block.y), width, height)
        self.paint_cards(canvas, scene, top, step, strips)
        _paint_call(canvas, Rect(top.right + 1, top.y, beside - 1, height), scene, scale)
        below = Rect(area.x, top.bottom + gap, area.width, area.bottom - top.bottom - gap)
        canvas.lines(below, [*self.captions(scene), *notes])
        return top

    def captions(self, scene: Scene) -> list[list[Span]]:
        headline, size = super().captions(scene)
        # The size of the pile would give a silent count away.
        return [headline, size if scene.facts["call"] or landing(scene) else []]

    def headline(self, scene: Scene) -> list[Span]:
        turn, spans = scene.view.turn, super().headline(scene)
        bare = turn is not None and not scene.view.count("stack", turn)
        return [*spans, (" to call", MUTED)] if bare else spans


def _paint_call(canvas: Canvas, area: Rect, scene: Scene, scale: int) -> None:
    call: Mapping[str, Any] | None = scene.facts["call"]
    heard = call is not None and call["made"]
    pen = ACCENT if heard else MUTED
    scale -= scale % 2 * canvas.ascii_only
    sign = call["sign"] if call else "?"
    draw = numeral if "language" in scene.view.rules else large
    art = draw(sign, scale) if scale else (sign,)
    bubble, below = area.split(len(art) + (4 if scale > 1 else 3))
    canvas.box(bubble, Pen(pen.ink))
    canvas.put(bubble.x - 1, bubble.y + bubble.height // 2, "◀┤", Pen(pen.ink))
    canvas.line(bubble, bubble.y, [(" silent " if not call else " call " if heard else " next call ", pen)])
    draw_art(canvas, bubble.split(-2)[0].split(-len(art))[1], art, pen)
    canvas.line(bubble.inset(1), bubble.bottom - 2, _words(call, STRONG if heard else MUTED))
    reversed_play = scene.facts.get("direction", 1) < 0
    way: Span = (" ↺ reversed ", STRONG.lit()) if reversed_play else ("↻ clockwise", MUTED)
    hush: list[Span] = [("now silent", ACCENT)] if heard and scene.facts.get("hushed") else []
    canvas.lines(below, [hush, [way]])


def _words(call: Mapping[str, Any] | None, pen: Pen) -> list[Span]:
    if call is None:
        return [("keep count!", pen)]
    label = RANK_LABELS[call["rank"]]
    return [(call["word"].upper(), pen), ("" if label == call["sign"] else f" = {label}", pen)]


def _added_rules(scene: Scene, width: int) -> list[list[Span]]:
    """Grouped by effect, so that even a rule on every trigger leaves room for the card."""
    added = scene.facts.get("added", ())
    groups: list[list[Span]] = []
    for effect in EFFECTS:
        if triggers := [trigger for trigger, its in added if its == effect]:
            groups += wrap([(f"{effect}: ", ACCENT), (", ".join(triggers), STRONG)], width)
    if any(trigger == "bottoms-up" for trigger, _ in added):
        groups.append([("bottom ", TEXT), chip(next(iter(scene.view.cards("pile")), None))])
    return flow(groups, width, ("   ", TEXT))


TABLEAU = CalledTableau
