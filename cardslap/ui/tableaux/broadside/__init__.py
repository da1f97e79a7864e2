"""Broadside: ships round the latest attack and its answers, over a log of the fight."""

from collections.abc import Sequence

from cardslap.engine.cards import Card
from cardslap.engine.events import Event, who
from cardslap.engine.view import View
from cardslap.games.broadside.lookout import ships_in
from cardslap.games.broadside.orders import BRIBE, NAMES
from cardslap.ui.canvas import ACCENT, BAD, GOOD, MUTED, Canvas, Rect, Span, seat_pen, shorten
from cardslap.ui.parts import motion
from cardslap.ui.parts.cards import draw_fan, draw_gap, largest_size
from cardslap.ui.parts.journal import draw_journal
from cardslap.ui.parts.picker import Picker
from cardslap.ui.parts.ring import Ring
from cardslap.ui.scene import Scene
from cardslap.ui.tableaux.broadside.hand import OrderPicker, draw_hand, in_order
from cardslap.ui.tableaux.broadside.ship import draw_ship
from cardslap.ui.tableaux.hands import HandsTableau

BALL_MS = 450
_OUTCOMES = {
    "hit": (" HIT! ", BAD.lit()),
    "miss": (" MISSED ", GOOD.lit()),
    "brig": (" TO THE BRIG! ", BAD.lit()),
    "out": (" SUNK! ", BAD.lit()),
}
_AWAITED = {
    "turn": "It is {}'s turn.",
    "shot": "{} is under fire, and may answer.",
    "hit": "{} is hit, and may answer.",
    "evade": "{} may answer the Evade.",
    "patrol": "{} may answer the Patrol.",
}


class BroadsideTableau(HandsTableau):
    narrowest_seat = 24

    def summary(self, scene: Scene) -> str:
        view = scene.view
        return f"{view.seats - len(view.out)} afloat · {view.count('draw')} to draw"

    def new_picker(self, scene: Scene, view: View) -> Picker:
        return OrderPicker(scene, view, self._ask)

    def _ask(self, picker: Picker) -> None:
        self.picker = picker

    def waiting_for(self, scene: Scene) -> str:
        turn = scene.view.turn
        return "" if turn is None else _AWAITED[scene.facts["asked"]].format(who(turn))

    def paint_hand(self, canvas: Canvas, area: Rect, scene: Scene, cards: Sequence[Card]) -> None:
        draw_hand(canvas, area, in_order(cards))

    def paint_table(self, canvas: Canvas, layout: Ring, scene: Scene) -> None:
        for seat, (box, ship) in enumerate(zip(layout.seats, ships_in(scene.view), strict=True)):
            draw_ship(canvas, box, scene, seat, ship)
        middle = layout.middle.inset(1)
        width, height = largest_size(middle.width // 3, middle.height * 2 // 5)
        stage, journal = middle.split(middle.height // 16)[1].split(height + 3)
        exchange = _exchange(scene)
        if exchange:
            _paint_exchange(canvas, stage, width, height, scene, exchange)
            _paint_ball(canvas, layout, scene, exchange[0])
        else:
            draw_gap(canvas, stage.centered(width, height)._replace(y=stage.y + 1), "≈≈≈")
        draw_journal(canvas, journal, scene)


def _exchange(scene: Scene) -> list[Event]:
    """The latest attack and all that came of it, until another turn has been taken."""
    events: list[Event] = []
    for event in scene.view.latest_events():
        if event.kind == "discard":
            break
        if event.kind in ("attack", "answer", *_OUTCOMES):
            events.insert(0, event)
        if event.kind == "attack":
            return events
    return []


def _paint_exchange(
    canvas: Canvas, area: Rect, width: int, height: int, scene: Scene, exchange: list[Event]
) -> None:
    attack, last = exchange[0], exchange[-1]
    assert attack.seat is not None
    sides: list[Span] = [
        (shorten(scene.names[seat], area.width // 2 - 2), seat_pen(seat))
        for seat in (attack.seat, attack.data["target"])
    ]
    canvas.line(area, area.y, [sides[0], (" → ", MUTED), sides[1]])
    cards = [card for event in exchange for card in event.cards]
    step = min(width - 2, (area.width - width) // max(1, len(cards) - 1))
    fan = area.centered(width + step * (len(cards) - 1), height)
    draw_fan(canvas, Rect(fan.right - width, area.y + 1, width, height), cards, step)
    if card := next(iter(last.cards), None):
        name = "Bribe" if last.kind == "answer" and card.rank == BRIBE else NAMES[card.rank]
        caption = (f" {name.upper()}! ", ACCENT.lit())
    else:
        caption = _OUTCOMES[last.kind]
    canvas.line(area, area.y + height + 1, [caption])


def _paint_ball(canvas: Canvas, layout: Ring, scene: Scene, attack: Event) -> None:
    """The attack crosses the table in an arc."""
    done = motion.progress(canvas, scene, attack.ms, BALL_MS)
    if done is not None and attack.seat is not None:
        start, end = (layout.seats[seat].centered(1, 1) for seat in (attack.seat, attack.data["target"]))
        for glyph, way in (("·", done - 0.12), ("•", done - 0.06), ("●", done)):
            if way >= 0:
                y = start.y + (end.y - start.y) * way - 10 * way * (1 - way)
                canvas.put(round(start.x + (end.x - start.x) * way), max(1, round(y)), glyph, ACCENT)


TABLEAU = BroadsideTableau
