"""The table of a game with no choices in it. A subclass draws what lies between the seats."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal

from cardslap.engine.events import counted
from cardslap.engine.spec import Setup
from cardslap.kit.events import WentOut
from cardslap.kit.pace import AUTO_FLIP
from cardslap.ui.art.picture import Drawing
from cardslap.ui.inks import ACCENT
from cardslap.ui.input import Key
from cardslap.ui.scene import Pacing, Scene
from cardslap.ui.tables.base import Table
from cardslap.ui.tables.flip.foot import Button, ClickToPlay, News, Shares, SpeedControl, Trend
from cardslap.ui.tables.flip.history import LeadHistory
from cardslap.ui.tables.seated import stack_seats
from cardslap.ui.widgets.lead import LeadGraph
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.widgets.pile import Pile
from cardslap.ui.widgets.seat import Seat, SeatState
from cardslap.ui.widgets.seating import Seating
from cardslap.ui.words import Words, badge, quiet, sentence

SLOWEST, FASTEST = 0.5, 32
FASTEST_WITH_MOTION = 2
WIDEST_STEP = 3
_SPEED_KEYS = {"up": 2, "right": 2, "+": 2, "=": 2, "down": 0.5, "left": 0.5, "-": 0.5}


class FlipTable(Table):
    STYLES = (Path(__file__).with_name("flip.tcss"),)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.seats = [Seat() for _ in setup.players]
        self.centre = Pile()
        self.news, self.trend, self.pace = (Painted(id=name) for name in ("news", "trend", "pace"))
        self._history = LeadHistory()
        self._asking = False
        """Tab lies beside a seat's key, and playing to the end cannot be undone, so it is asked first."""

    def compose(self) -> ComposeResult:
        yield Seating(self.seats, self.centre)
        yield self.news
        yield Horizontal(self.trend, self.pace, id="foot", classes="arranges")

    def middle(self, scene: Scene) -> Sequence[Drawing | None]:
        """What lies between the seats."""
        raise NotImplementedError

    def headline(self, scene: Scene) -> Words:
        """What everybody is waiting for."""
        raise NotImplementedError

    def seat_states(self, scene: Scene) -> Sequence[SeatState]:
        return [
            replace(state, status=(quiet("out"),), cards=None, tag="") if state.out else state
            for state in stack_seats(scene)
        ]

    def present(self, scene: Scene) -> None:
        view, names, button = scene.view, tuple(scene.names), ClickToPlay()
        for widget, state in zip(self.seats, self.seat_states(scene), strict=True):
            widget.show(state, button)
        self.centre.show(*self.middle(scene), button)
        headline = (badge("GAME OVER", ACCENT),) if view.result else self.headline(scene)
        shares = Shares(names, tuple(map(view.owned, range(view.seats))), view.owned(None))
        self.news.show(News(headline, _news(scene), shares), button)
        self.trend.show(Trend(LeadGraph.of(self._history.follow(view), names, WIDEST_STEP), view.captures))
        self.pace.show(
            SpeedControl(scene.pacing.speed, self._asking) if scene.pacing and not view.result else None
        )

    def cover(self, scene: Scene, sign: Drawing | None) -> None:
        super().cover(scene, sign)
        for widget, state in zip(self.seats, stack_seats(scene), strict=True):
            widget.show(state)

    def summaries(self, scene: Scene) -> tuple[str, ...]:
        return (f"{counted(scene.view.played)} played",)

    def press(self, key: Key, scene: Scene) -> None:
        if not scene.pacing:
            return
        if key.name in _SPEED_KEYS:
            _change_speed(scene.pacing, _SPEED_KEYS[key.name])
        elif key.name == "end" or (key.name == "enter" and self._asking):
            scene.pacing.play_to_end()
        self._asking = key.name == "tab" and not self._asking

    def click(self, meaning: Hashable, scene: Scene) -> None:
        if meaning is Button.PLAY:
            _play(scene)
        elif meaning is Button.END:
            self.press(Key("enter" if self._asking else "tab"), scene)
        elif meaning is Button.USUAL_SPEED and scene.pacing:
            scene.pacing.set_speed(1)
        elif meaning in (Button.SLOWER, Button.FASTER):
            self.press(Key("left" if meaning is Button.SLOWER else "right"), scene)


def play_key(scene: Scene) -> str:
    """What a lesson says to press. It is nothing where cards turn by themselves."""
    return "" if scene.view.rules.or_off(AUTO_FLIP) else "play"


def phase(scene: Scene, since_ms: float, length_ms: float) -> float:
    """Like `Scene.progress`, but a game that is over, or too fast to follow, shows only end states."""
    if scene.view.result or (scene.pacing and scene.pacing.speed > FASTEST_WITH_MOTION):
        return 1
    return scene.progress(since_ms, length_ms)


def _change_speed(pacing: Pacing, factor: float) -> None:
    pacing.set_speed(min(FASTEST, max(SLOWEST, pacing.speed * factor)))


def _play(scene: Scene) -> None:
    """A click on the table turns a card for everybody here who is due."""
    for seat, offers in [(seat, view.offers()) for seat, view in scene.own_views.items()]:
        for offer in offers:
            scene.send(seat, offer)


def _news(scene: Scene) -> Words:
    """All that has been told since the last card showed. A script may turn many cards in one millisecond."""
    latest = takewhile(lambda event: not event.cards, scene.events_since(scene.view.revised_ms))
    told = [event for event in latest if event.text]
    if scene.view.result:
        told = [event for event in told if not isinstance(event, WentOut)]
    return sentence(" ".join(event.text for event in reversed(told)), scene.names)
