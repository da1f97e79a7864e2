"""Magarac: a heap with a roof on it, a donkey behind it, and the needle underneath."""

from collections.abc import Hashable, Sequence
from pathlib import Path

from textual import events
from textual.app import ComposeResult

from cardslap.engine.events import Event, counted, only
from cardslap.engine.spec import Setup
from cardslap.games.magarac.events import Eased, Pulled, Shaken
from cardslap.games.magarac.game import EASE, MagaracFacts, pick
from cardslap.games.magarac.heap import SIDES, Heap, Spot
from cardslap.games.magarac.needle import Needle as Needle
from cardslap.ui.art.picture import Drawing
from cardslap.ui.feats import Feat, biggest, most_often, seats_of
from cardslap.ui.inks import BAD, MUTED, seat_ink
from cardslap.ui.input import Key
from cardslap.ui.scene import Scene
from cardslap.ui.tables.banter import presence_at
from cardslap.ui.tables.base import Table
from cardslap.ui.tables.magarac import motion, talk
from cardslap.ui.tables.magarac.donkey import Disgrace, Onlooker
from cardslap.ui.tables.magarac.layers import (
    DonkeyCry,
    Doomed,
    End,
    Grip,
    Puller,
    Roster,
    RowNumbers,
    Slab,
    Slabs,
)
from cardslap.ui.tables.magarac.lessons import LESSONS
from cardslap.ui.tables.magarac.needle import Dial, Press
from cardslap.ui.tables.magarac.roof import SHAKY, LeanGauge
from cardslap.ui.widgets.briefing import Lesson
from cardslap.ui.widgets.felt import Felt
from cardslap.ui.widgets.painted import Lines, Painted

NEEDLE_FRAME_MS = 16
CRY_MS, RISE_MS = 1100, 250
_ROW_KEYS = {"up": 1, "down": -1}


class MagaracTable(Table):
    STYLES = (Path(__file__).with_name("magarac.tcss"),)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.centre = Painted(id="heap")
        self.headline = Painted(id="headline")
        self.dial = Painted(id="dial")
        self._end = End(0, SIDES[0])
        self._is_easing = self._button_eased = False

    def compose(self) -> ComposeResult:
        yield Felt(self.centre)
        yield self.headline
        yield self.dial

    def summaries(self, scene: Scene) -> tuple[str, ...]:
        return (counted(scene.view.played, "pull"),)

    @staticmethod
    def feats(events: Sequence[Event]) -> tuple[Feat | None, ...]:
        return (
            biggest(
                "Biggest jolt", [(event.shake, event.seat) for event in only(events, Shaken)], "{}%".format
            ),
            most_often("Most pulled", seats_of(only(events, Pulled)), "card"),
        )

    def lessons(self, scene: Scene) -> tuple[Lesson, ...]:
        return LESSONS

    def goal(self, scene: Scene) -> str:
        return "Keep the roof standing."

    def press(self, key: Key, scene: Scene) -> None:
        if _player(scene) is None:
            return
        rows, (row, side) = len(scene.facts(MagaracFacts)["rows"]), self._end
        if key.name in ("enter", "space"):
            if not key.repeat:
                self._confirm(scene)
        elif "pull" in scene.facts(MagaracFacts):
            return
        elif key.name in SIDES:
            self._end = End(row, key.name)
        elif key.name in _ROW_KEYS:
            self._end = End(max(0, min(rows - 1, row + _ROW_KEYS[key.name])), side)
        elif key.name == str(row + 1):
            self._end = End(row, SIDES[side == SIDES[0]])
        elif key.name in map(str, range(1, rows + 1)):
            self._end = End(int(key.name) - 1, side)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """The needle is timed, so the button counts as it goes down, and not as it comes up."""
        self._button_eased = self._is_easing and event.button == 1
        if self._button_eased:
            self.post_message(Painted.Clicked(EASE))

    def click(self, meaning: Hashable, scene: Scene) -> None:
        """The first click only points at a card, since there is no letting go of one."""
        if "pull" in scene.facts(MagaracFacts):
            if meaning == EASE:
                self._confirm(scene)
        elif isinstance(meaning, End) and not self._button_eased:
            if meaning == self._end:
                self._confirm(scene)
            self._end = meaning

    def _confirm(self, scene: Scene) -> None:
        if (seat := _player(scene)) is not None:
            scene.send(seat, EASE if "pull" in scene.facts(MagaracFacts) else pick(*self._end))

    def present(self, scene: Scene) -> None:
        heap, is_here = Heap(scene.facts(MagaracFacts)["rows"]), _player(scene) is not None
        self._is_easing = is_here and "pull" in scene.facts(MagaracFacts)
        self.centre.show(*self._layers(scene, heap))
        self.headline.show(Lines((talk.headline(scene, is_here=is_here),)))
        self.dial.show(_dial(scene) if "pull" in scene.facts(MagaracFacts) else self._advice(scene, heap))

    def _held(self, scene: Scene, heap: Heap) -> Spot | None:
        """The card that is being pulled, or that the person here points at."""
        if pull := scene.facts(MagaracFacts).get("pull"):
            return Spot(*pull["spot"])
        return None if _player(scene) is None else heap.end(*self._end)

    def _layers(self, scene: Scene, heap: Heap) -> list[Drawing | None]:
        view, lean, pull = scene.view, scene.facts(MagaracFacts)["lean"], motion.latest(scene, Pulled)
        spill = pull if pull and pull.cards else None
        falling = motion.sliding(scene, spill) if spill else None
        players = [
            Puller(name, scene.tag(s), view.count("kept", s), presence_at(scene, s))
            for s, name in enumerate(scene.names)
        ]
        roster, cards = Roster(tuple(players), view.turn), self._cards(scene, heap)
        collar = MUTED if view.turn is None else seat_ink(view.turn)
        if view.result:
            ruin = [*cards, falling, motion.fallen_roof(scene, heap)]
            rise = scene.progress(view.revised_ms + motion.FALL_MS, RISE_MS)
            if not rise:
                return [Onlooker("braying", collar), *ruin, LeanGauge(lean), roster]
            return [*ruin, *(Disgrace(seat, scene.names[seat], rise) for seat in view.result.losers)]
        knock = motion.latest(scene, Shaken)
        gloats = lean >= SHAKY or spill or (knock and knock.shake)
        return [
            Onlooker("grinning" if gloats else "watching", collar),
            motion.standing_roof(scene, heap),
            LeanGauge(lean),
            *cards,
            roster,
            DonkeyCry("Spill!") if spill and scene.lasts(spill.ms, CRY_MS) else None,
            falling,
        ]

    def _cards(self, scene: Scene, heap: Heap) -> list[Drawing]:
        held, pull, turn = self._held(scene, heap), scene.facts(MagaracFacts).get("pull"), scene.view.turn
        doomed = heap.without(held)[1] if held else []
        ends = {heap.end(*edge) for edge in heap.edges()}
        slabs = {
            spot: Slab(spot, card, tint=BAD) if spot in doomed else Slab(spot, card, load * (spot in ends))
            for spot, card, load in zip(
                heap.spots(), scene.view.cards("heap"), scene.facts(MagaracFacts)["loads"], strict=True
            )
        }
        if held is None or turn is None:
            return [Slabs(tuple(slabs.values()))]
        side, presses = (pull["side"], pull["presses"]) if pull else (self._end.side, 0)
        eased = held._replace(middle=held.middle + (-presses if side == "left" else presses))
        slabs[held] = slabs[held]._replace(spot=eased, tint=seat_ink(turn))
        numbers = [] if pull else [RowNumbers(tuple(heap.rows), self._end)]
        return [Slabs(tuple(slabs.values())), Doomed(tuple(doomed)), *numbers, Grip(turn, eased, side)]

    def _advice(self, scene: Scene, heap: Heap) -> Drawing:
        pull = motion.latest(scene, Pulled)
        report = talk.spill_report(scene, pull) if pull and pull.cards else ()
        if scene.view.result:
            return Lines((report, talk.news(scene)))
        told = report or (talk.news(scene) if scene.view.played else ())
        held = self._held(scene, heap)
        if held is None:
            return talk.PullAdvice((), told)
        cards = dict(zip(heap.spots(), scene.view.cards("heap"), strict=True))
        after, spilled = heap.without(held)
        forecast = talk.forecast(cards[held], [cards[spot] for spot in spilled], holds_roof=after.holds_roof)
        return talk.PullAdvice((forecast, talk.KEYS), told)


def _player(scene: Scene) -> int | None:
    """The seat in turn, if it is at this keyboard."""
    turn = scene.view.turn
    return turn if turn in scene.own_views else None


def _dial(scene: Scene) -> Dial:
    """The needle is the game itself, so it swings even without motion."""
    needle, last = scene.facts(MagaracFacts)["needle"], motion.latest(scene, Eased)
    scene.redraw_in(NEEDLE_FRAME_MS)
    press = Press(last.at, last.missed) if last and scene.facts(MagaracFacts)["pull"]["presses"] else None
    return Dial(needle.at(scene.now - scene.view.revised_ms), needle.steady, press, talk.news(scene))


TABLE = MagaracTable
