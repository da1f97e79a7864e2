"""How a view of Animal Snap becomes stalls, piles and, before the first card, the paddock."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from pathlib import Path

from cardslap.engine.events import counted
from cardslap.engine.inputs import Offer
from cardslap.engine.spec import Control, Setup
from cardslap.games.animal_snap import DECOY, NOISE_KEYS, AnimalSnapFacts
from cardslap.kit.kids import ONE_CALL
from cardslap.ui.art.picture import Drawing
from cardslap.ui.inks import ACCENT, TEXT, seat_ink
from cardslap.ui.input import Key
from cardslap.ui.keyboards import label, sides
from cardslap.ui.scene import Scene
from cardslap.ui.tables.animal_snap.lessons import LESSONS
from cardslap.ui.tables.animal_snap.paddock import COLUMNS, ORDER, AnimalChoice, AnimalPicker, Paddock
from cardslap.ui.tables.animal_snap.pond import Pond
from cardslap.ui.tables.animal_snap.stall import NoiseKey, Stall
from cardslap.ui.tables.own_piles.layout import Places
from cardslap.ui.tables.own_piles.table import OwnPilesTable, calls
from cardslap.ui.widgets.briefing import Lesson
from cardslap.ui.widgets.seat import SeatState
from cardslap.ui.words import Span, Words, badge, joined, named, quiet, strong

_MOVES = {"left": -1, "right": 1, "up": -COLUMNS, "down": COLUMNS}


class AnimalSnapTable(OwnPilesTable):
    STYLES = (Path(__file__).with_name("animal_snap.tcss"),)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._cursor = 0

    def present(self, scene: Scene) -> None:
        self.set_class(_is_picking(scene), "-picking")
        super().present(scene)

    def cover(self, scene: Scene, sign: Drawing | None) -> None:
        self.remove_class("-picking")
        super().cover(scene, sign)
        for seat, stall in zip(self.seats, self.seat_drawings(scene, quietly=True), strict=True):
            seat.show(stall)

    def summaries(self, scene: Scene) -> tuple[str, ...]:
        return ("make the other player's noise",)

    def lessons(self, scene: Scene) -> tuple[Lesson, ...]:
        return LESSONS

    def goal(self, scene: Scene) -> str:
        return "Keys get their animals after the pick. " * _is_picking(scene) + super().goal(scene)

    def controls(self, scene: Scene, seat: int, declared: Sequence[Control]) -> Sequence[Control]:
        """Until the game begins, a seat's noise keys are short cuts to three free animals."""
        play, *noises = declared
        if scene.facts(AnimalSnapFacts)["keys"] and scene.view.rules[ONE_CALL]:
            return declared
        if scene.facts(AnimalSnapFacts)["keys"]:
            return [
                play,
                *(
                    Control("call", animal, owner)
                    for animal, owner in scene.facts(AnimalSnapFacts)["keys"][seat]
                ),
            ]
        own_first = ORDER[NOISE_KEYS * seat :] + ORDER[: NOISE_KEYS * seat]
        free = [animal for animal in own_first if animal not in scene.facts(AnimalSnapFacts)["animals"]]
        return [
            play,
            *(key._replace(do="pick", arg=animal) for key, animal in zip(noises, free, strict=False)),
        ]

    def press(self, key: Key, scene: Scene) -> None:
        self._cursor = (self._cursor + _MOVES.get(key.name, 0)) % len(ORDER)
        if key.name in ("enter", "space") and not key.repeat:
            self.click(AnimalChoice(ORDER[self._cursor]), scene)

    def click(self, meaning: Hashable, scene: Scene) -> None:
        if isinstance(meaning, AnimalChoice) and (picker := _picker(scene)) is not None:
            scene.send(picker, Offer("pick", meaning.animal))

    def pile_label(self, scene: Scene, seat: int) -> str:
        return str(scene.facts(AnimalSnapFacts)["animals"][seat]).upper()

    def seat_drawings(self, scene: Scene, *, quietly: bool = False) -> Sequence[Drawing]:
        said, on_right = {} if quietly else calls(scene), sides(scene.view.seats)[1]
        states = self.covered_seats(scene) if quietly else self.seat_states(scene)
        return [
            Stall(
                state, animal, () if state.out else _keys(scene, seat), seat in on_right, said.get(seat, "")
            )
            for seat, (state, animal) in enumerate(
                zip(states, scene.facts(AnimalSnapFacts)["animals"], strict=True)
            )
        ]

    def waiting_seat(self, scene: Scene, state: SeatState) -> Drawing:
        """The noise keys are shuffled once the animals are picked, so until then they promise nothing."""
        seat, seats = state.seat, scene.view.seats
        keys = _keys(scene, seat)
        if _is_picking(scene) and not scene.view.rules[ONE_CALL]:
            keys = (*keys[:1], *(NoiseKey(each.key, "a noise", TEXT) for each in keys[1:]))
        state = state if state.marker else replace(state, status=())
        return Stall(state, scene.facts(AnimalSnapFacts)["animals"][seat], keys, seat in sides(seats)[1])

    def middle_drawing(self, scene: Scene, places: Places) -> Drawing | None:
        cards = scene.view.count("pool")
        return Pond(places, cards) if cards else None

    def centre_layers(self, scene: Scene, places: Places) -> list[Drawing | None]:
        if not _is_picking(scene):
            return super().centre_layers(scene, places)
        said, picker = calls(scene), _picker(scene)
        pickers = tuple(
            AnimalPicker(
                scene.names[seat], animal, () if animal else _short_cuts(scene, seat), said.get(seat, "")
            )
            for seat, animal in enumerate(scene.facts(AnimalSnapFacts)["animals"])
        )
        return [Paddock(pickers) if picker is None else Paddock(pickers, self._cursor, picker)]

    def headline_words(self, scene: Scene) -> Words:
        view, picker = scene.view, _picker(scene)
        if _is_picking(scene) and picker is not None:
            arrows = named(picker, scene.names), quiet(" may use "), strong("←↑↓→ Enter")
            return badge("Pick an animal with your keys!", ACCENT), Span("  "), *arrows
        if _is_picking(scene):
            return (badge("Waiting for the others", ACCENT),)
        if not view.played and view.turn is None and not view.result:
            return (badge("Find your keys!", ACCENT),)
        pool = view.count("pool")
        return joined([super().headline_words(scene), (quiet(f"pool: {counted(pool)}"),) * bool(pool)])


def _is_picking(scene: Scene) -> bool:
    return not (scene.facts(AnimalSnapFacts)["keys"] or scene.view.result)


def _picker(scene: Scene) -> int | None:
    """The first person at this keyboard who has no animal. The arrows and the mouse are theirs."""
    return next((seat for seat in scene.own_views if not scene.facts(AnimalSnapFacts)["animals"][seat]), None)


def _short_cuts(scene: Scene, seat: int) -> tuple[tuple[str, str], ...]:
    return tuple(
        (label(key), str(control.arg)) for key, control in scene.keys.get(seat, ()) if control.do == "pick"
    )


def _keys(scene: Scene, seat: int) -> tuple[NoiseKey, ...]:
    return tuple(
        NoiseKey(
            label(key),
            control.label,
            seat_ink(control.arg) if isinstance(control.arg, int) and control.arg != DECOY else TEXT,
        )
        for key, control in scene.keys.get(seat, ())
    )
