"""Burning in: playing out of turn to complete four of a rank.

Somebody with a screen of their own is simply offered it. At a shared keyboard that would give their hand
away, so there they call for the keyboard, and the others see the same whether or not they hold the cards.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from textual.geometry import Region

from cardslap.engine.cards import parse_cards
from cardslap.engine.inputs import Offer
from cardslap.engine.view import View
from cardslap.games.palace.facts import PalaceFacts, Phase
from cardslap.games.palace.options import BURN_IN
from cardslap.games.palace.powers import Powers
from cardslap.ui.art.picture import Drawing, Picture
from cardslap.ui.inks import ACCENT, PANEL
from cardslap.ui.scene import Scene
from cardslap.ui.tables.hands.curtain import people_in_play
from cardslap.ui.tables.hands.held import Held
from cardslap.ui.tables.hands.picker import Course, CoursePicker, Picker
from cardslap.ui.tables.hands.tray import Hint, Tray
from cardslap.ui.words import Span, badge, width_of

CALL, TAKE_BACK = Hint("B", "burn in", "b"), Hint("Backspace", "never mind", "backspace")


def burn_in_of(view: View) -> Offer | None:
    is_waiting = view.turn != view.seat
    return next((offer for offer in view.offers() if is_waiting and offer.do == "play"), None)


def callers(scene: Scene) -> list[int]:
    """Those at a shared keyboard who, for all that anybody else can tell, might burn in now."""
    view, people = scene.view, people_in_play(scene)
    is_open = view.rules[BURN_IN] and scene.facts(PalaceFacts)["phase"] is Phase.PLAY and view.count("pile")
    if len(people) < 2 or not is_open or view.result:
        return []
    return [s for s in people if s != view.turn and (view.count("hand", s) or view.count("face-up", s))]


@dataclass
class Call:
    """It lapses when anything is played."""

    revision: int
    seat: int | None
    """It is None until somebody has said who called."""


@dataclass(frozen=True)
class Sign:
    """A key that anybody may press, on the palace's roof."""

    hint: Hint

    def draw(self, picture: Picture) -> None:
        words = badge(self.hint.label, ACCENT), Span(f" {self.hint.does} ")
        plate = Region((picture.width - width_of(words)) // 2, 0, width_of(words), 1)
        picture.fill(plate.x, 0, plate.width, 2, PANEL)
        picture.write(plate.x, 0, words)
        picture.spot(plate, self.hint.key)


class CallerPicker(CoursePicker):
    """This is the whole table's to answer, so it bears nobody's name."""

    def __init__(self, scene: Scene, call: Call) -> None:
        seats = callers(scene)
        courses = [Course(scene.names[seat], Offer("hold"), seat) for seat in seats]
        super().__init__(scene, scene.own_views[seats[0]], "Who burns in?", courses)
        self._call, self._seats = call, seats

    def hints(self) -> Sequence[Hint]:
        return [*super().hints(), TAKE_BACK]

    def choose(self) -> None:
        self._call.seat = self._seats[self.cursor]

    def aimed_at(self) -> None:
        return None

    def drawing(self) -> Tray:
        return replace(super().drawing(), label=())


class BurnPicker(Picker):
    """Unless it was called for, Enter does nothing here, since the turn may come round meanwhile."""

    def __init__(self, scene: Scene, view: View, done: Callable[[], None] | None) -> None:
        """`done` gives a shared keyboard back."""
        super().__init__(scene, view)
        held = view.cards("hand", self.seat) or view.cards("face-up", self.seat)
        self._sets = Powers(view.rules).sets(held)
        self._offer = burn_in_of(view)
        self._cards = parse_cards(self._offer.text) if self._offer else []
        self._done = done
        self.size = len(self._sets)

    def question(self) -> str:
        if not self._offer:
            return "You cannot complete four of a rank."
        return f"Burn in with {' '.join(card.pretty for card in self._cards)}, and lead!"

    def hints(self) -> Sequence[Hint]:
        if not self._done:
            return [CALL]
        return (
            [Hint("Enter", "burn in", "enter"), TAKE_BACK]
            if self._offer
            else [Hint("Enter", "hide my cards", "enter")]
        )

    def things(self) -> Drawing:
        raised = tuple(sum(card in alike for card in self._cards) for alike in self._sets)
        return Held(tuple(map(tuple, self._sets)), raised)

    def click(self, place: int) -> None:
        if any(card in self._cards for card in self._sets[place]):
            self.choose()

    def on_key(self, name: str) -> None:
        if name == CALL.key or (name == "enter" and self._done):
            self.choose()

    def choose(self) -> None:
        if self._offer:
            self.send(self._offer)
        elif self._done:
            self._done()
