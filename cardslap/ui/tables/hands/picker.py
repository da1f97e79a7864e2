"""One decision of one seat, made with arrows, numbers, Enter or the mouse."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cardslap.engine.inputs import Offer
from cardslap.engine.view import View
from cardslap.ui.art.picture import Drawing
from cardslap.ui.inks import BAD, TEXT, seat_ink
from cardslap.ui.input import Key
from cardslap.ui.scene import Scene
from cardslap.ui.tables.hands.tray import NUMBER_KEYS, Buttons, Hint, Tray
from cardslap.ui.words import SPACE, badge, sentence

_STEPS = {"left": -1, "right": 1}


class Picker:
    """A row of `size` things with a cursor, under a question and over the keys that work.

    A subclass sets `size`, and writes `question`, `hints`, `things` and `choose`. It extends `on_key` for
    keys of its own. It lasts for one decision, and is not a widget.
    """

    def __init__(self, scene: Scene, view: View) -> None:
        assert view.seat is not None
        self.view = view
        self.seat = view.seat
        self.names = scene.names
        self.send: Callable[[Offer], None] = partial(scene.send, view.seat)
        self.size = 1
        self.cursor = 0
        self.problem = ""
        """Why the last choice was not allowed. It stands in for the question until the next key."""

    def question(self) -> str:
        """A sentence, which may have `who(seat)` in it."""
        raise NotImplementedError

    def hints(self) -> Sequence[Hint]:
        raise NotImplementedError

    def things(self) -> Drawing:
        """What there is to choose from, such as a `Held`. It gives each thing the spot `Pick(place)`."""
        raise NotImplementedError

    def choose(self) -> None:
        """This is Enter, or a click on what is under the cursor. It calls `send`, or sets `problem`."""
        raise NotImplementedError

    def point(self, place: int) -> None:
        self.cursor = place

    def click(self, place: int) -> None:
        self.problem = ""
        self.choose() if place == self.cursor else self.point(place)

    def aimed_at(self) -> int | None:
        """The seat that the choice under the cursor would strike."""
        return None

    def click_seat(self, seat: int) -> None:
        """Takes a click on a seat."""

    def press(self, key: Key) -> None:
        if key.name in _STEPS or not key.repeat:
            self.problem = ""
            self.on_key(key.name.lower())

    def on_key(self, name: str) -> None:
        if name in _STEPS:
            self.point((self.cursor + _STEPS[name]) % self.size)
        elif name == "enter":
            self.choose()
        elif name in list(NUMBER_KEYS[: self.size]):
            self.point(NUMBER_KEYS.index(name))

    def drawing(self) -> Tray:
        asked = sentence(self.problem or self.question(), self.names, BAD if self.problem else TEXT)
        return Tray(
            tuple(span._replace(bold=True) for span in asked),
            self.things(),
            tuple(self.hints()),
            (badge(f"▶ {self.names[self.seat]}", seat_ink(self.seat)), SPACE),
        )


class Course(NamedTuple):
    """One way to go on, which may be aimed at a seat."""

    label: str
    offer: Offer
    seat: int | None = None


class CoursePicker(Picker):
    """Up to ten short entries, such as whom to attack. A seat can be clicked in place of its entry."""

    def __init__(
        self,
        scene: Scene,
        view: View,
        question: str,
        courses: Sequence[Course],
        back: Callable[[], None] | None = None,
    ) -> None:
        """Backspace calls `back`, if there is one."""
        super().__init__(scene, view)
        self._question = question
        self._courses = courses
        self._back = back
        self.size = len(courses)

    def question(self) -> str:
        return self._question

    def hints(self) -> Sequence[Hint]:
        hints = [Hint(f"←→ 1-{NUMBER_KEYS[self.size - 1]}", "choose"), Hint("Enter", "confirm", "enter")]
        return [*hints, Hint("Backspace", "another card", "backspace")] if self._back else hints

    def things(self) -> Drawing:
        return Buttons(tuple((course.label, course.seat) for course in self._courses), self.cursor)

    def choose(self) -> None:
        self.send(self._courses[self.cursor].offer)

    def aimed_at(self) -> int | None:
        return self._courses[self.cursor].seat

    def click_seat(self, seat: int) -> None:
        for place, course in enumerate(self._courses):
            if course.seat == seat:
                self.click(place)

    def on_key(self, name: str) -> None:
        if name == "backspace" and self._back:
            self._back()
        elif name in ("up", "down"):
            step = Buttons.COLUMNS if self.size > Buttons.COLUMNS else 1
            self.point((self.cursor + (step if name == "down" else -step)) % self.size)
        else:
            super().on_key(name)
