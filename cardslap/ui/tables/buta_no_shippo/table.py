"""How a view of Buta no Shippo becomes the throw, and then the tail and the pile."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardslap.engine.cards import Card
from cardslap.engine.spec import Control
from cardslap.games.buta_no_shippo import ButaFacts
from cardslap.games.buta_no_shippo.janken import SHAPES
from cardslap.games.buta_no_shippo.ring import STEP_MS, TRAVEL_MS, marked
from cardslap.kit.pace import AUTO_FLIP
from cardslap.ui.art.picture import Drawing
from cardslap.ui.inks import ACCENT, GOOD, seat_ink
from cardslap.ui.scene import Scene
from cardslap.ui.tables.buta_no_shippo.curl import InsideTheTail
from cardslap.ui.tables.buta_no_shippo.tail import AttackBanner, Inside, LastTwo, Marker, Tail, TailLesson
from cardslap.ui.tables.buta_no_shippo.throws import AllThrows, Showing, Throw
from cardslap.ui.tables.flip.table import play_key
from cardslap.ui.tables.last_slap import LastSlapTable
from cardslap.ui.tables.seated import stack_seats
from cardslap.ui.tables.talk import open_race
from cardslap.ui.widgets.briefing import Cards, Lesson
from cardslap.ui.widgets.hand_tower import Burden, Shamed
from cardslap.ui.widgets.painted import Lettering
from cardslap.ui.widgets.pile import Fan, Spread
from cardslap.ui.widgets.presence import Cameo
from cardslap.ui.widgets.seat import SeatState
from cardslap.ui.words import Span, Words, badge, named, quiet, strong

Janken = Mapping[str, Any]


class ButaTable(LastSlapTable):
    has_imprint = False

    def summaries(self, scene: Scene) -> tuple[str, ...]:
        return tuple(summary.replace("-", " ") for summary in super().summaries(scene))

    def lessons(self, scene: Scene) -> tuple[Lesson, ...]:
        throw = Lesson("Who starts?", AllThrows(), "", "Play rock, paper, scissors for it")
        return (
            *[throw] * (self.setup.deck is None),
            Lesson("Your turn", TailLesson(), play_key(scene), "Take a card from the pig's tail"),
            Lesson("An attack", Cards.parse("4H 9H"), "slap", "Same suit, same rank or a Joker"),
            Lesson("Last hand", Shamed("snail"), "", "It takes the pile"),
        )

    def goal(self, scene: Scene) -> str:
        return "The fewest cards wins."

    def controls(self, scene: Scene, seat: int, declared: Sequence[Control]) -> Sequence[Control]:
        if "janken" in scene.facts(ButaFacts):
            return [control._replace(label=SHAPES[control.do]) for control in declared]
        play, slap, third = declared
        by_hand = not scene.view.rules[AUTO_FLIP]
        return play._replace(needed=by_hand), slap, third._replace(needed=False)

    def spread(self, scene: Scene) -> Spread:
        return InsideTheTail()

    def seat_states(self, scene: Scene) -> Sequence[SeatState]:
        janken = scene.facts(ButaFacts).get("janken")
        if not janken:
            return super().seat_states(scene)
        return [_thrower(scene, janken, state) for state in stack_seats(scene)]

    def pile_layers(self, scene: Scene, spread: Spread) -> list[Drawing | None]:
        if janken := scene.facts(ButaFacts).get("janken"):
            return [_showing(scene, janken)]
        layers = super().pile_layers(scene, spread)
        if open_race(scene):
            # Hands need a clear ground.
            return layers
        tail = Tail(scene.facts(ButaFacts)["ring"]["places"], squealing=bool(self.takers(scene)))
        marker = _marker(scene)
        # The marker passes under the cards, but over the words that follow a capture.
        return [tail, marker, *layers] if scene.view.count("pile") else [tail, *layers, marker]

    def fan(self, scene: Scene, spread: Spread) -> Fan:
        cards = tuple(scene.view.cards("pile")[-2:])
        return LastTwo(spread, cards, scene.view.count("pile"), self.caption(scene, cards))

    def caption(self, scene: Scene, cards: Sequence[Card]) -> Words:
        view, ring = scene.view, quiet(f"{scene.view.count('ring')} in the ring")
        if not cards:
            return (ring,)
        top = " on ".join(card.pretty for card in reversed(cards))
        return strong(top), quiet(f" · pile {view.count('pile')} · "), ring

    def haul(self, scene: Scene) -> Drawing | None:
        takers = self.takers(scene)
        return Inside(Burden(takers)) if takers else None

    def banner(self, scene: Scene, spread: Spread) -> Drawing | None:
        words = super().banner(scene, spread)
        return AttackBanner(words) if words else None

    def headline_words(self, scene: Scene) -> Words:
        janken = scene.facts(ButaFacts).get("janken")
        if not janken or scene.view.result:
            return super().headline_words(scene)
        return badge("Rock, paper, scissors!", ACCENT), Span("  "), *_news(scene, janken)


def _marker(scene: Scene) -> Marker | None:
    ring, turn = scene.facts(ButaFacts)["ring"], scene.view.turn
    place = marked(ring, scene.now)
    if turn is None or place is None:
        return None
    travelled = scene.now - ring["since"]
    if scene.motion and travelled < TRAVEL_MS:
        scene.redraw_in(STEP_MS - travelled % STEP_MS)
    return Marker(place, len(ring["places"]), seat_ink(turn))


def _thrower(scene: Scene, janken: Janken, state: SeatState) -> SeatState:
    is_in, shape = state.seat in janken["in"], dict(janken["shapes"]).get(state.seat)
    state = replace(state, cards=None, out=not is_in)
    if shape:
        status = badge(shape, GOOD) if is_in else quiet(shape)
        return replace(state, keys=(), status=(status,), extra=Throw(shape, state.ink))
    if state.seat in scene.facts(ButaFacts)["asked"]:
        return replace(state, status=(strong("throw!", ACCENT),), extra=Lettering((strong("?", state.ink),)))
    face = Cameo(state.presence, state.ink)
    return replace(state, keys=(), status=(strong("thrown"),) * is_in, marker="✓" * is_in, extra=face)


def _showing(scene: Scene, janken: Janken) -> Showing:
    thrown = tuple((seat, scene.names[seat], shape) for seat, shape in janken["shapes"])
    if not thrown:
        return Showing(cry=("Throw!",), has_keys=bool(scene.keys))
    if len(janken["in"]) > 1:
        return Showing(thrown, janken["best"], ("Again!",))
    (starter,) = janken["in"]
    name = scene.names[starter]
    return Showing(thrown, janken["best"], (f"{name} starts!", f"{name}!", "Go!"), seat_ink(starter))


def _news(scene: Scene, janken: Janken) -> Words:
    left = janken["in"]
    if not janken["shapes"]:
        return (Span("Throw, to see who starts"),)
    if len(left) == 1:
        return named(left[0], scene.names), strong(" starts")
    if janken["best"]:
        return (strong(f"{janken['best'].capitalize()} wins: {len(left)} throw again"),)
    return (strong("Undecided: again!"),)
