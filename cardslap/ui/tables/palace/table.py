"""Which picker a decision of Palace gets, and how a view becomes castles."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardslap.engine.cards import Card
from cardslap.engine.events import Event, GameOver, counted, only, who
from cardslap.engine.inputs import Offer
from cardslap.engine.several import NONE
from cardslap.engine.spec import Setup
from cardslap.engine.view import View
from cardslap.games.palace.events import Cleared, PickedUp
from cardslap.games.palace.facts import PalaceFacts, Phase
from cardslap.games.palace.options import FIRST_OUT_ENDS, JOKER_POWER, POWERS
from cardslap.games.palace.powers import ANYTHING, Powers
from cardslap.kit.hands import OPEN_HANDS
from cardslap.ui.art.picture import Drawing
from cardslap.ui.feats import Feat, biggest, most_often, seats_of
from cardslap.ui.inks import ACCENT, seat_ink
from cardslap.ui.input import Key
from cardslap.ui.scene import Scene
from cardslap.ui.tables.banter import presence_at
from cardslap.ui.tables.hands.curtain import DEAF_MS, people_in_play
from cardslap.ui.tables.hands.held import Held
from cardslap.ui.tables.hands.journal import journal
from cardslap.ui.tables.hands.picker import Course, CoursePicker, Picker
from cardslap.ui.tables.hands.table import HandsTable
from cardslap.ui.tables.hands.tray import Tray
from cardslap.ui.tables.palace.burn_in import CALL, TAKE_BACK, BurnPicker, Call, CallerPicker, Sign, callers
from cardslap.ui.tables.palace.castle import Castle
from cardslap.ui.tables.palace.centre import PICKUP_MS, centre_layers, in_last_move, loser_of, tries_draw
from cardslap.ui.tables.palace.ceremony import Verdict
from cardslap.ui.tables.palace.legend import lessons_for
from cardslap.ui.tables.palace.pickers import BlindPicker, DrawPicker, LayPicker, PlayPicker
from cardslap.ui.tables.palace.wild import NamePicker
from cardslap.ui.widgets.briefing import Lesson
from cardslap.ui.widgets.painted import Lettering
from cardslap.ui.words import sentence, shorten, strong

SHAKES = (1, -1, 1, -1, 1, 0)
AIMED_NAME = 11
"""A longer name would push the total off its button."""


class PalaceTable(HandsTable):
    STYLES = (*HandsTable.STYLES, Path(__file__).with_name("palace.tcss"))

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._powers = Powers(setup.rules)
        self._looked_at = -1
        """The revision whose drawn cards their player has finished with."""
        self._swapped_ms = -DEAF_MS
        """When the look at drawn cards last began or ended, or the chance to burn in did."""
        self._call: Call | None = None

    def summaries(self, scene: Scene) -> tuple[str, ...]:
        view = scene.view
        counts = f"{view.count('draw')} to draw · {view.count('cleared')} burnt"
        way = "clockwise" if scene.facts(PalaceFacts)["way"] > 0 else "anticlockwise"
        may_turn = view.rules[POWERS["reverse"]] != NONE or view.rules[JOKER_POWER] == "reverse"
        return (f"{counts} · {way}", way) if may_turn else (counts,)

    @staticmethod
    def feats(events: Sequence[Event]) -> tuple[Feat | None, ...]:
        return (
            biggest("Biggest pile", [(event.count, event.seat) for event in only(events, PickedUp)]),
            most_often("Most clears", seats_of(only(events, Cleared)), "clear"),
            most_often("Most pickups", seats_of(only(events, PickedUp)), "pile"),
        )

    def lessons(self, scene: Scene) -> tuple[Lesson, ...]:
        return lessons_for(scene.view.rules)

    def goal(self, scene: Scene) -> str:
        spec, rules = scene.spec, scene.view.rules
        end = "The first one out wins." if rules[FIRST_OUT_ENDS] else "Don't be the last one with cards."
        return "Your last three are blind. " + end + spec.aim(rules).removeprefix(spec.goal(rules))

    def decision(self, scene: Scene, view: View) -> Hashable:
        """Behind a curtain everybody looks at what they drew, or a pause would tell who had drawn a match."""
        if self._call:
            return ("call", view.seat) if view.seat == self._call.seat else None
        if not _has_drawn(scene, view):
            # A curtain that came down for somebody out of turn would tell that they could burn in.
            must_call = view.turn not in (None, view.seat) and len(people_in_play(scene)) > 1
            return None if must_call else super().decision(scene, view)
        is_secret = len(people_in_play(scene)) > 1 and not view.rules[OPEN_HANDS]
        looks = view.revision != self._looked_at and (is_secret or view.offers())
        return (view.seat, view.revision) if looks else None

    def new_picker(self, scene: Scene, view: View) -> Picker:
        offers, is_shared = view.offers(), len(people_in_play(scene)) > 1
        if self._call:
            return BurnPicker(scene, view, self._end_call)
        if _has_drawn(scene, view) and (is_shared or offers[0].do == "add"):
            done = partial(setattr, self, "_looked_at", view.revision)
            return DrawPicker(scene, view, done if is_shared else None)
        if view.turn not in (None, view.seat):
            return BurnPicker(scene, view, None)
        if offers[0].do == "aim":
            courses = [
                Course(
                    f"{shorten(scene.names[o.number], AIMED_NAME)}: {counted(view.owned(o.number))}",
                    o,
                    o.number,
                )
                for o in offers
            ]
            return CoursePicker(scene, view, "Who must answer it? Each total is hand plus table.", courses)
        kinds = {"lay": LayPicker, "blind": BlindPicker, "name": NamePicker}
        picker = kinds.get(offers[0].do, PlayPicker)(scene, view)
        if isinstance(picker, PlayPicker) and isinstance(self.picker, PlayPicker):
            picker.carry_on(self.picker)
        return picker

    def follow(self, scene: Scene) -> View:
        if self._call and (self._call.revision != scene.view.revision or not callers(scene)):
            self._call = None
        before = self.picker
        view = super().follow(scene)
        if self._call and self._call.seat is None:
            self.picker = self.picker or CallerPicker(scene, self._call)
        elif isinstance(self.picker, CallerPicker):
            self.picker = None
        fleeting = (DrawPicker, BurnPicker, NamePicker, CallerPicker)
        if self.picker and any(
            isinstance(before, kind) != isinstance(self.picker, kind) for kind in fleeting
        ):
            self._swapped_ms = scene.now
        return view

    def _has_just_swapped(self, scene: Scene) -> bool:
        """A double press must not skip that look, and one that comes too late for it must play no card."""
        self.follow(scene)
        return scene.now - self._swapped_ms < DEAF_MS

    def _end_call(self) -> None:
        self._call = None

    def _take_call_key(self, name: str, scene: Scene) -> bool:
        """These keys are everybody's, so they work in front of the curtain too."""
        self.follow(scene)
        may_burn_at_once = isinstance(self.picker, DrawPicker) and self.picker.burn_in
        if name == TAKE_BACK.key and self._call:
            self._end_call()
        elif name == CALL.key and not (self._call or may_burn_at_once) and (seats := callers(scene)):
            self._call = Call(scene.view.revision, seats[0] if len(seats) == 1 else None)
            scene.send(seats[0], Offer("hold"))
        else:
            return False
        return True

    def press(self, key: Key, scene: Scene) -> None:
        if not key.repeat and self._take_call_key(key.name.lower(), scene):
            return
        if not (key.name == "enter" and self._has_just_swapped(scene)):
            super().press(key, scene)

    def click(self, meaning: Hashable, scene: Scene) -> None:
        if isinstance(meaning, str) and self._take_call_key(meaning, scene):
            return
        if not self._has_just_swapped(scene):
            super().click(meaning, scene)

    def waiting_for(self, scene: Scene) -> str:
        view, phase, demand = (
            scene.view,
            scene.facts(PalaceFacts)["phase"],
            scene.facts(PalaceFacts)["demand"],
        )
        if view.turn is None:
            slow = [seat for seat in range(view.seats) if not view.count("face-up", seat)]
            whom = " and ".join(map(who, slow)) if len(slow) <= 2 else f"{len(slow)} players"
            return f"Waiting for {whom} to lay three cards face up."
        if self._call and self._call.seat is not None:
            return f"{who(self._call.seat)} calls a burn-in."
        doing = {
            "open": "is to open",
            "aim": "is choosing who must answer",
            "name": "is choosing the Joker's rank",
            "turning": "tries the draw pile" if tries_draw(scene) else "turns a blind card",
        }
        playing = "may play any card" if demand == ANYTHING else f"is to play {demand}"
        return f"{who(view.turn)} {doing.get(phase, playing)}."

    def hand_drawing(self, scene: Scene, cards: Sequence[Card]) -> Drawing:
        return Held.of(self._powers.sets(cards))

    def idle_tray(self, scene: Scene, view: View) -> Drawing:
        holds_cards = view.seat is not None and view.count("hand", view.seat)
        if scene.facts(PalaceFacts)["phase"] is Phase.TURNING and not view.result and not holds_cards:
            asked = sentence(self.waiting_for(scene), scene.names)
            return Tray(asked, Lettering((strong("Will it go?", ACCENT),)))
        if not (result := view.result):
            return super().idle_tray(scene, view)
        loser, reason = loser_of(scene), sentence(result.reason, scene.names)
        if loser is not None:
            return Verdict((f"{scene.names[loser]} loses!", "Loser!"), seat_ink(loser), reason)
        wins = [f"{scene.names[seat]} wins!" for seat in result.winners if len(result.winners) == 1]
        return Verdict((*wins, "The end"), ACCENT, reason)

    def show_table(self, scene: Scene) -> None:
        pickup = in_last_move(scene, PickedUp)
        for seat, widget in enumerate(self.seats):
            castle = self._castle(scene, seat)
            if seat == loser_of(scene):
                castle = replace(castle, news="LOSER")
            elif self.picker and self.picker.aimed_at() == seat:
                castle = replace(castle, news="TARGET")
            elif pickup and pickup.seat == seat and not castle.active:
                shake = SHAKES[int(scene.progress(pickup.ms, PICKUP_MS) * (len(SHAKES) - 1))]
                castle = replace(castle, news=f"+{pickup.count}", shake=shake)
            widget.show(castle)
        sign = Sign(TAKE_BACK if self._call else CALL) if callers(scene) else None
        self.centre.show(*centre_layers(scene), sign)
        told = (event for event in scene.view.latest_events() if not isinstance(event, GameOver))
        self.journal.show(journal(scene, told))

    def _castle(self, scene: Scene, seat: int) -> Castle:
        view = scene.view
        face_up = tuple(view.cards("face-up", seat))
        return Castle(
            seat,
            scene.names[seat],
            face_up,
            view.count("blind", seat),
            view.count("hand", seat),
            tuple(sorted(view.cards("hand", seat), key=self._powers.worth)),
            scene.tag(seat),
            active=seat == view.turn,
            choosing=scene.facts(PalaceFacts)["phase"] is Phase.LAY and not face_up and not view.result,
            place=view.out.index(seat) + 1 if seat in view.out else 0,
            presence=presence_at(scene, seat),
        )


def _has_drawn(scene: Scene, view: View) -> bool:
    """Whether this seat's play has drawn cards, and may still be added to."""
    drew = scene.facts(PalaceFacts).get("drew")
    return bool(drew and drew["seat"] == view.seat and not view.result)
