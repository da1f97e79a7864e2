"""Broadside: ships on a sea, over the latest attack with its answers, the log and the hand."""

from collections.abc import Hashable, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from textual.app import ComposeResult

from cardslap.bots.levels import LEVELS
from cardslap.engine.cards import Card
from cardslap.engine.events import Event, only, who
from cardslap.engine.inputs import Offer
from cardslap.engine.spec import Setup
from cardslap.engine.view import View
from cardslap.games.broadside.events import Hit, Missed
from cardslap.games.broadside.lookout import ships_in
from cardslap.games.broadside.orders import BroadsideFacts, Question
from cardslap.kit.events import WentOut
from cardslap.ui.art.picture import Drawing
from cardslap.ui.feats import Feat, most_often, seats_of
from cardslap.ui.feats import biggest as biggest
from cardslap.ui.scene import Scene
from cardslap.ui.tables.banter import presence_at
from cardslap.ui.tables.broadside.cards import OrderCards, in_order
from cardslap.ui.tables.broadside.exchange import (
    FLIGHT_MS,
    discards_row,
    exchange_row,
    gunfire,
    is_live,
    latest_exchange,
)
from cardslap.ui.tables.broadside.lessons import LESSONS
from cardslap.ui.tables.broadside.logbook import Logbook, told_once
from cardslap.ui.tables.broadside.picker import OrderPicker
from cardslap.ui.tables.broadside.sea import Sea
from cardslap.ui.tables.broadside.vessel import Vessel
from cardslap.ui.tables.hands.journal import MOST_SENTENCES, journal
from cardslap.ui.tables.hands.picker import Picker
from cardslap.ui.tables.hands.table import HandsTable
from cardslap.ui.widgets.briefing import Lesson
from cardslap.ui.widgets.painted import Painted

SINKING_MS = 1400
UNANSWERED_MS = FLIGHT_MS + 250
"""A shot that cannot be answered is still seen to fly."""
_AWAITED = {
    Question.TURN: "It is {}'s turn.",
    Question.SHOT: "{} is under fire, and may answer.",
    Question.HIT: "{} is hit, and may answer.",
    Question.EVADE: "{} may answer the Evade.",
    Question.PATROL: "{} may answer the Patrol.",
}


class NoAnswer(NamedTuple):
    """The table passes for its player by a click of its own, since no move may be made during a frame."""

    seat: int
    revision: int


class BroadsideTable(HandsTable):
    STYLES = (*HandsTable.STYLES, Path(__file__).with_name("broadside.tcss"))

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.exchange = Painted(id="exchange")
        self._passed: NoAnswer | None = None

    def compose(self) -> ComposeResult:
        yield from (self.centre, self.exchange, self.journal, self.tray)

    def summaries(self, scene: Scene) -> tuple[str, ...]:
        view = scene.view
        fight = f"{view.seats - len(view.out)} afloat · {view.count('draw')} to draw"
        return *(f"{fight} · {top.pretty} discarded" for top in view.cards("discards")[-1:]), fight

    @staticmethod
    def feats(events: Sequence[Event]) -> tuple[Feat | None, ...]:
        return (
            most_often("Best gunner", [hit.by for hit in only(events, Hit)], "hit"),
            most_often("Luckiest", seats_of(only(events, Missed)), "dodge"),
        )

    def lessons(self, scene: Scene) -> tuple[Lesson, ...]:
        return LESSONS

    def decision(self, scene: Scene, view: View) -> Hashable:
        return None if _need_not_ask(scene) else super().decision(scene, view)

    def new_picker(self, scene: Scene, view: View) -> Picker:
        return OrderPicker(scene, view, self._ask)

    def _ask(self, picker: Picker) -> None:
        self.picker = picker

    def hand_drawing(self, scene: Scene, cards: Sequence[Card]) -> Drawing:
        return OrderCards(in_order(cards))

    def waiting_for(self, scene: Scene) -> str:
        turn = scene.view.turn
        if turn is None:
            return ""
        return (
            "{} holds no answer." if _need_not_ask(scene) else _AWAITED[scene.facts(BroadsideFacts)["asked"]]
        ).format(who(turn))

    def present(self, scene: Scene) -> None:
        super().present(scene)
        view = scene.view
        if view.turn is not None and _need_not_ask(scene) and not scene.lasts(view.revised_ms, UNANSWERED_MS):
            no_answer = NoAnswer(view.turn, view.revision)
            if no_answer != self._passed:
                self.post_message(Painted.Clicked(no_answer))

    def click(self, meaning: Hashable, scene: Scene) -> None:
        if not isinstance(meaning, NoAnswer):
            super().click(meaning, scene)
        elif meaning.revision == scene.view.revision and meaning != self._passed:
            self._passed = meaning
            scene.send(meaning.seat, Offer("pass"))

    def show_table(self, scene: Scene) -> None:
        exchange = latest_exchange(scene)
        fire = gunfire(scene, exchange) if exchange and is_live(scene, exchange) else []
        self.centre.show(Sea(scene.view.seats), *self._vessels(scene), *fire)
        self.exchange.show(exchange_row(scene, exchange) if exchange else discards_row(scene))
        told = list(islice((e for e in told_once(scene.view.latest_events()) if e.text), MOST_SENTENCES))
        fresh = sum(event.ms == told[0].ms for event in told)
        self.journal.show(Logbook(journal(scene, told).sentences, fresh))

    def _vessels(self, scene: Scene) -> list[Vessel]:
        view, aimed_at = scene.view, self.picker.aimed_at() if self.picker else None
        sunk = dict.fromkeys(view.out, 1.0)
        for event in scene.events_since(scene.now - SINKING_MS):
            if isinstance(event, WentOut):
                sunk[event.seat] = scene.progress(event.ms, SINKING_MS) ** 2
        return [
            Vessel(
                seat,
                view.seats,
                scene.names[seat],
                scene.tag(seat),
                tuple(view.cards("ship", seat)),
                ship.hits,
                tuple((rank, left) for rank, left in ship.turns.items() if left),
                jailed=view.count("brig", seat) > 0,
                hand=tuple(sorted(view.cards("hand", seat))),
                in_turn=seat == view.turn,
                aimed_at=seat == aimed_at,
                sunk=sunk.get(seat, 0),
                presence=presence_at(scene, seat),
            )
            for seat, ship in enumerate(ships_in(view))
        ]


def _need_not_ask(scene: Scene) -> bool:
    """The rules ask even those who hold no answer, to keep that secret. Bots cannot tell who was asked."""
    turn = scene.view.turn
    if turn is None or turn not in scene.own_views or scene.facts(BroadsideFacts)["asked"] is Question.TURN:
        return False
    is_alone = all(scene.tag(seat) in LEVELS for seat in range(scene.view.seats) if seat != turn)
    return is_alone and all(offer.do != "answer" for offer in scene.own_views[turn].offers())


TABLE = BroadsideTable
