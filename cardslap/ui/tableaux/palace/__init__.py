"""Palace: each seat's three rows of cards round the pile, which says in words what it takes."""

from collections.abc import Sequence

from cardslap.engine.cards import Card
from cardslap.engine.events import Event, counted, who
from cardslap.engine.options import Rules
from cardslap.engine.view import View
from cardslap.games.palace.game import ROW, SUSPENSE_MS
from cardslap.games.palace.powers import ANYTHING, NONE, Powers
from cardslap.ui.canvas import ACCENT, BAD, GOOD, MUTED, STRONG, TEXT, Canvas, Pen, Rect, Span, width_of
from cardslap.ui.parts import motion
from cardslap.ui.parts.bigfont import draw_art, large
from cardslap.ui.parts.cards import BACK, draw_card, draw_covered, draw_fan, draw_gap, largest_size
from cardslap.ui.parts.journal import draw_journal
from cardslap.ui.parts.picker import Course, CoursePicker, Picker
from cardslap.ui.parts.prose import ordinal
from cardslap.ui.parts.ring import Ring
from cardslap.ui.parts.seats import SeatLook, draw_seat_frame
from cardslap.ui.scene import Scene
from cardslap.ui.tableaux.hands import HandsTableau, grey_out, hand_in_brief, small_chip
from cardslap.ui.tableaux.palace.hand import draw_sets
from cardslap.ui.tableaux.palace.pickers import POWER_WORDS, BlindPicker, LayPicker, PlayPicker, need

FANNED = 5
CAPTION_ROWS = 2
DRAW_PILE = (5, 3)


class PalaceTableau(HandsTableau):
    def summary(self, scene: Scene) -> str:
        view = scene.view
        way = (
            []
            if view.rules["reverse"] == NONE
            else ["clockwise" if scene.facts["way"] > 0 else "anticlockwise"]
        )
        return " · ".join([f"{view.count('draw')} to draw", f"{view.count('cleared')} cleared", *way])

    def new_picker(self, scene: Scene, view: View) -> Picker:
        offers = view.offers()
        if offers[0].do == "aim":
            courses = [Course(f"{scene.names[o.arg]} ({view.owned(o.arg)})", o, o.arg) for o in offers]
            return CoursePicker(scene, view, "Who must answer it?", courses)
        return {"lay": LayPicker, "blind": BlindPicker}.get(offers[0].do, PlayPicker)(scene, view)

    def waiting_for(self, scene: Scene) -> str:
        view, phase, demand = scene.view, scene.facts["phase"], scene.facts["demand"]
        if view.turn is None:
            slow = [seat for seat in range(view.seats) if not view.count("face-up", seat)]
            whom = " and ".join(map(who, slow)) if len(slow) <= 2 else f"{len(slow)} players"
            return f"Waiting for {whom} to lay three cards face up."
        doing = {"open": "is to open", "aim": "is choosing who must answer", "turning": "turns a blind card"}
        playing = "may play any card" if demand == ANYTHING else f"is to play {demand}"
        return f"{who(view.turn)} {doing.get(phase, playing)}."

    def paint_hand(self, canvas: Canvas, area: Rect, scene: Scene, cards: Sequence[Card]) -> None:
        draw_sets(canvas, area, Powers(scene.view.rules).sets(cards))

    def paint_table(self, canvas: Canvas, layout: Ring, scene: Scene) -> None:
        for seat, box in enumerate(layout.seats):
            _paint_seat(canvas, box, scene, seat)
        middle = layout.middle.inset(1)
        if scene.facts["phase"] == "lay":
            _paint_legend(canvas, middle, scene.view.rules)
            return
        width, height = largest_size(middle.width // 2, middle.height * 3 // 5)
        step = min(width // 3, (middle.width - width - DRAW_PILE[0] - 1) // (FANNED - 1))
        stage, below = middle.split(middle.height // 16)[1].split(height)
        top = stage.centered(width, height)._replace(x=stage.x + (stage.width - width) // 2 + step // 2 + 2)
        captions, journal = below.split(CAPTION_ROWS + (below.height > 8))
        canvas.lines(captions, _paint_pile(canvas, top, min(step, (top.x - stage.x) // (FANNED - 1)), scene))
        _paint_draw_pile(canvas, Rect(top.right + 1 + width // 13, top.y, *DRAW_PILE), scene)
        draw_journal(canvas, journal, scene)
        for event in scene.events_since(scene.now - motion.FLIGHT_MS):
            if event.kind == "pickup" and event.seat is not None:
                motion.fly(canvas, scene, event, top, layout.seats[event.seat], event.data["count"])


def _paint_legend(canvas: Canvas, area: Rect, rules: Rules) -> None:
    """The special cards, while everybody is choosing which to keep."""
    entries = [
        (rules.word(power).replace("-", " "), words)
        for power, words in POWER_WORDS.items()
        if rules[power] != NONE
    ]
    entries += [("Joker", POWER_WORDS["clear"])] * rules.on("jokers")
    entries += [("four", "of a rank clear it")] * rules.on("four-clears")
    rows: list[list[Span]] = [
        [(rank.center(7), ACCENT.lit()), (f" {words}", TEXT)] for rank, words in entries
    ]
    if 2 * len(rows) < area.height:
        rows = [line for row in rows for line in (row, [])][:-1]
    canvas.lines(area.centered(max(map(width_of, rows), default=0), len(rows)), rows, "left")


def _paint_seat(canvas: Canvas, box: Rect, scene: Scene, seat: int) -> None:
    view = scene.view
    if seat in view.out:
        place = view.out.index(seat) + 1
        inside = draw_seat_frame(canvas, box, scene, seat, SeatLook(seat == view.turn, dim=place > 1))
        words = ("★ out 1st ★", ACCENT) if place == 1 else (f"out {ordinal(place)}", GOOD)
        canvas.line(inside, inside.y + inside.height // 2, [words])
        return
    face_up, held = view.cards("face-up", seat), view.count("hand", seat)
    status: Span = (f"{held} in hand", TEXT) if held else ("no hand", ACCENT)
    if scene.facts["phase"] == "lay" and not face_up and not view.result:
        status = ("choosing", MUTED)
    shown = view.cards("hand", seat)
    look = SeatLook(active=seat == view.turn, status=("", TEXT) if shown else status)
    inside = draw_seat_frame(canvas, box, scene, seat, look).inset(-1)
    rows = _paint_castle(canvas, inside, face_up, view.count("blind", seat))
    if shown:
        in_order = sorted(shown, key=Powers(view.rules).worth)
        canvas.line(box, box.bottom - 1, hand_in_brief(in_order, inside.width))
    elif rows.bottom < inside.bottom and held:
        canvas.line(inside, inside.bottom - 1, [("▒" * min(held, inside.width - 2), BACK)])


def _paint_castle(canvas: Canvas, area: Rect, face_up: Sequence[Card], blind: int) -> Rect:
    """The face-up cards, with the blind ones showing from under them. Returns the rows that they take."""
    if area.height < 3:
        cards = [span for card in face_up for span in (small_chip(card), (" ", TEXT))]
        backs = [("▒", BACK), (" ", TEXT)] * blind
        canvas.line(area, area.y, [*cards, (" " * bool(cards), TEXT), *backs][:-1])
        return area.split(1)[0]
    width, height = largest_size(area.width // ROW - 1, max(3, area.height - 1))
    edge = min(2, area.width // ROW - width)
    pitch = min((area.width + 1) // ROW, width + edge + 1)
    rows = area._replace(y=area.y + max(0, area.height - height - 1) // 2, height=height)
    left = rows.centered(pitch * (ROW - 1) + width + edge, height).x
    for place in range(ROW):
        spot = Rect(left + place * pitch + edge, rows.y, width, height)
        if place < len(face_up) and place < blind:
            draw_covered(canvas, spot._replace(x=spot.x - edge, width=edge), None)
            canvas.fill(Rect(spot.x - 1, spot.y + 1, 1, height - 2), BACK, "▒")
        if place < max(len(face_up), blind):
            draw_card(canvas, spot, face_up[place] if place < len(face_up) else None)
    return rows


def _paint_draw_pile(canvas: Canvas, area: Rect, scene: Scene) -> None:
    if count := scene.view.count("draw"):
        draw_card(canvas, area, None)
        canvas.lines(area._replace(y=area.bottom), [[(str(count), STRONG)], [("draw", MUTED)]])


def _last_move(scene: Scene) -> dict[str, Event]:
    """The events of the latest play or pick-up, by kind."""
    move = scene.view.latest("play", "pickup")
    return {event.kind: event for event in scene.events_since(move.ms)} if move else {}


def _paint_pile(canvas: Canvas, top: Rect, step: int, scene: Scene) -> list[list[Span]]:
    """Returns the captions that go under it."""
    view, move = scene.view, _last_move(scene)
    pile = view.cards("pile")
    blind = "play" in move and move["play"].data["source"] == "turning"
    if scene.facts["phase"] == "turning":
        draw_fan(canvas, top, [*pile[1 - FANNED :], None], step, edge=ACCENT)
        _paint_suspense(canvas, top, scene)
        return [[(" A BLIND CARD ", ACCENT.lit())], [(need(scene.facts["demand"]), STRONG)]]
    if pile:
        draw_fan(canvas, top, pile[-FANNED:], step, edge=GOOD if blind else None)
        size = f"{counted(len(pile))} in the pile"
        return [[(f" {scene.facts['demand']} ", ACCENT.lit())], [(size, MUTED)]]
    # What ended the last pile stays as a ghost, or nobody would have time to see it.
    if ended := move.get("clear") or (move.get("pickup") if blind else None):
        cards = ended.cards[-FANNED:]
        draw_fan(canvas, top, cards, step)
        grey_out(
            canvas, top._replace(x=top.x - step * (len(cards) - 1), width=top.width + step * (len(cards) - 1))
        )
        verdict = (" CLEARED ", GOOD.lit()) if ended.kind == "clear" else (" NO GOOD ", BAD.lit())
        return [[verdict], [("Anything may be led", MUTED)]]
    draw_gap(canvas, top)
    return [[(" anything ", ACCENT.lit())]] if scene.facts["phase"] == "play" else []


def _paint_suspense(canvas: Canvas, top: Rect, scene: Scene) -> None:
    """The card's back drains away, from the top down, until it turns."""
    face, plain = top.inset(1, 1), Pen("card-back", "card", bold=True)
    done = motion.progress(canvas, scene, scene.view.revised_ms, SUSPENSE_MS)
    canvas.fill(
        face.split(face.height if done is None else round(face.height * min(1, 1.5 * done)))[0], plain
    )
    draw_art(canvas, face, large("?", 2 if face.height > 8 else 1), plain)


TABLEAU = PalaceTableau
