"""One pile that everybody answers: five keys a seat, and each answer in a speech bubble."""

from cardslap.engine.cards import RANK_LABELS, RANK_NAMES
from cardslap.games.bishops_rear.customs import KEY_NAMES, LONGEST_PHRASE, USUAL
from cardslap.ui.canvas import (
    ACCENT,
    BAD,
    MUTED,
    STRONG,
    TEXT,
    Canvas,
    Pen,
    Rect,
    Span,
    seat_pen,
    shorten,
    width_of,
)
from cardslap.ui.input import Key
from cardslap.ui.parts.banner import Photo
from cardslap.ui.parts.bubble import BUBBLE_ROWS, draw_bubble
from cardslap.ui.parts.cards import largest_size
from cardslap.ui.parts.last_hands import landing
from cardslap.ui.parts.prose import flow, wrap
from cardslap.ui.parts.ring import SHORT_SEAT, TALL_SEAT, Ring, ring, sides
from cardslap.ui.parts.rule_picker import Question, RulePicker, lawmaker
from cardslap.ui.parts.seats import seat_width
from cardslap.ui.scene import Scene
from cardslap.ui.tableaux.pile import CAPTION_ROWS, PileTableau

SPEECH = Pen("spades", "card", bold=True)
WIDEST_PICKER = 44
DOT: Span = (" · ", MUTED)
_SPOKEN_RANKS = tuple(
    label if label.isdigit() else name for label, name in zip(RANK_LABELS, RANK_NAMES, strict=True)
)
_USUAL_PHRASES = {custom.answer: custom.phrase for custom in USUAL}


class GreetingsTableau(PileTableau):
    foul_mark = "blunder"

    def __init__(self) -> None:
        self._picker = RulePicker(
            Question("rank", "Which rank?"),
            Question("answer", "Which key answers it?", label=KEY_NAMES.__getitem__),
            Question("phrase", "Type what everybody says", longest_text=LONGEST_PHRASE),
        )

    def on_key(self, key: Key, scene: Scene) -> None:
        self._picker.on_key(key, scene)

    def is_typing(self, scene: Scene) -> bool:
        return self._picker.is_typing(scene)

    def lay_out(self, area: Rect, scene: Scene) -> Ring:
        """Where there is room, each seat leaves some above it for a speech bubble."""
        seats, width = scene.view.seats, seat_width(area, scene)
        pitch = area.height // len(sides(seats)[1])
        if pitch < SHORT_SEAT + BUBBLE_ROWS:
            return ring(area, seats, width=width)
        height = TALL_SEAT if pitch >= TALL_SEAT + BUBBLE_ROWS else SHORT_SEAT
        layout = ring(area, seats, width=width, height=height + BUBBLE_ROWS)
        return layout._replace(seats=[box.split(BUBBLE_ROWS)[1] for box in layout.seats])

    def statuses(self, scene: Scene) -> list[Span]:
        statuses, photo = super().statuses(scene), landing(scene)
        for seat, action in photo["blunders"] if photo else ():
            if photo and seat in photo["named"]:
                statuses[seat] = ("WRONG" if action else "TOO SLOW", BAD.lit())
        return statuses

    def paint_pile(self, canvas: Canvas, area: Rect, scene: Scene) -> Rect:
        if (seat := lawmaker(scene)) is not None:
            room = area.centered(min(area.width, WIDEST_PICKER), area.height)
            self._picker.paint(canvas, room, scene, seat, "won, and makes a new rule")
            return area
        legend = _legend(scene, area.width)
        width, height = largest_size(area.width, area.height - CAPTION_ROWS - len(legend))
        gap = int(height + CAPTION_ROWS + len(legend) < area.height)
        block, below = area.centered(area.width, height + gap + CAPTION_ROWS + len(legend)).split(
            height + gap
        )
        top = block.split(height)[0].centered(width, height)
        self.paint_cards(canvas, scene, top, 0, 0)
        if newest := scene.facts["newest"]:
            _paint_new_rule(canvas, top.inset(1, 1), *newest)
        canvas.lines(below, [*self.captions(scene), *legend])
        return top

    def shows_hands(self, photo: Photo) -> bool:
        return bool(photo["wanted"] == "slap")

    def captions(self, scene: Scene) -> list[list[Span]]:
        photo = landing(scene)
        if photo and photo["named"] and photo["named"][0] in dict(photo["blunders"]):
            first, *others = photo["named"]
            culprit = (
                (f"{1 + len(others)} players", STRONG) if others else (scene.names[first], seat_pen(first))
            )
            return [[(" BLUNDER! ", BAD.lit())], [culprit]]
        if photo and not self.shows_hands(photo):
            return [[(" Everybody answers! ", ACCENT.lit())], super().captions(scene)[1]]
        return super().captions(scene)

    def paint_motion(self, canvas: Canvas, layout: Ring, top: Rect, scene: Scene) -> None:
        super().paint_motion(canvas, layout, top, scene)
        boxes = layout.seats
        has_room = boxes[0].y - BUBBLE_ROWS > 0 and not any(
            box.x == other.x and 0 < box.y - other.y < box.height + BUBBLE_ROWS
            for box in boxes
            for other in boxes
        )
        for seat, (words, is_wrong) in _said(scene).items():
            box = boxes[seat]
            if has_room:
                above = Rect(box.x, box.y - BUBBLE_ROWS, box.width, BUBBLE_ROWS)
                draw_bubble(canvas, above, shorten(words, box.width - 4), BAD if is_wrong else seat_pen(seat))
            elif words != _USUAL_PHRASES["slap"] or is_wrong:
                text = shorten(f"{'✗ ' * is_wrong}{words}", box.width - 4)
                canvas.line(box, box.bottom - 1, [(f" {text} ", BAD.lit() if is_wrong else SPEECH)])


def _said(scene: Scene) -> dict[int, tuple[str, bool]]:
    """By seat: what they said to the top card, and whether it has been found wrong."""
    photo, run = scene.facts.get("race"), scene.view.cards("pile")
    if not (photo and run and photo["shown"] == scene.view.revised_ms):
        return {}
    right = next((phrase for rank, _, phrase in scene.facts["customs"] if rank == run[-1].rank), "")
    said = {seat: (right, False) for seat, _ in photo["hands"]}
    wrong = [(seat, _USUAL_PHRASES.get(action, "")) for seat, action in photo["blunders"]]
    return said | {seat: (words, seat in photo["named"]) for seat, words in wrong if words}


def _legend(scene: Scene, width: int) -> list[list[Span]]:
    """Which ranks each key answers. A bare K or Q would pass for a key, so they are names where those fit."""
    for names in (_SPOKEN_RANKS, RANK_LABELS):
        items: list[list[Span]] = []
        for answer in ("gesture", "greet", "shout", "slap"):
            if ranks := [names[rank] for rank, its, _ in scene.facts["customs"] if its == answer]:
                items.append([(f"{','.join(ranks)}: ", MUTED), (KEY_NAMES[answer], STRONG)])
        if max(map(width_of, items)) <= width:
            break
    rows = flow(items, width, DOT)
    return rows if len(rows) == 1 else [*flow(items[:2], width, DOT), *flow(items[2:], width, DOT)]


def _paint_new_rule(canvas: Canvas, area: Rect, rank: int, answer: str, phrase: str) -> None:
    rule: list[Span] = [(RANK_LABELS[rank], ACCENT), (f" → {KEY_NAMES[answer]}", STRONG)]
    rows = [[(" NEW RULE ", ACCENT.lit())], [], rule, [], *wrap([(f'"{phrase}"', TEXT)], area.width)]
    canvas.lines(area.centered(area.width, min(area.height, len(rows))), rows)


TABLEAU = GreetingsTableau
