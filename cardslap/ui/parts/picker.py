"""One decision of one seat, made with arrows, numbers, Enter or the mouse."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cardslap.engine.inputs import Offer
from cardslap.engine.view import View
from cardslap.ui.canvas import BAD, MUTED, STRONG, TEXT, Canvas, Rect, Span, cells, seat_pen, width_of
from cardslap.ui.input import Key
from cardslap.ui.parts.prose import sentence
from cardslap.ui.scene import Scene

NUMBER_KEYS = "1234567890"
_STEPS = {"left": -1, "right": 1}


class Hint(NamedTuple):
    label: str
    does: str
    key: str = ""
    """The key that a click on the hint stands for."""


class Picker:
    """A row of things with a cursor, under a question and over the keys that work."""

    def __init__(self, scene: Scene, view: View) -> None:
        assert view.seat is not None
        self.view = view
        self.seat = view.seat
        self.names = scene.names
        self.send: Callable[[Offer], None] = partial(scene.send, view.seat)
        self.size = 1
        self.cursor = 0
        self.problem = ""
        """Why the last choice was not allowed."""

    def question(self) -> str:
        raise NotImplementedError

    def hints(self) -> Sequence[Hint]:
        raise NotImplementedError

    def paint_things(self, canvas: Canvas, area: Rect) -> None:
        raise NotImplementedError

    def choose(self) -> None:
        """Enter, or a click on what is already under the cursor."""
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
        """A click on a seat's box."""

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

    def paint(self, canvas: Canvas, area: Rect) -> None:
        asked = sentence(self.problem or self.question(), self.names, BAD if self.problem else STRONG)
        name: list[Span] = [(f" ▶ {self.names[self.seat]} ", seat_pen(self.seat).lit()), (" ", TEXT)]
        canvas.line(area, area.y, [*name, *asked] if width_of([*name, *asked]) <= area.width else asked)
        self.paint_things(canvas, area.inset(0, 1))
        hints = self.hints()
        words = sum(len(cells(hint.label + hint.does)) + 1 for hint in hints)
        gap = max(1, min(3, (area.width - words) // max(1, len(hints) - 1)))
        x, y = area.x + max(0, area.width - words - gap * (len(hints) - 1)) // 2, area.bottom - 1
        for hint in hints:
            after = canvas.put(canvas.put(x, y, hint.label, STRONG), y, f" {hint.does}", MUTED)
            if hint.key:
                canvas.on_click(Rect(x, y, after - x, 1), partial(self.press, Key(hint.key)))
            x = after + gap


class Course(NamedTuple):
    """One way to go on, which may be aimed at a seat."""

    label: str
    offer: Offer
    seat: int | None = None


class CoursePicker(Picker):
    """A short list of words, such as whom to attack. A seat's box can be clicked in place of its entry."""

    COLUMNS = 3

    def __init__(
        self,
        scene: Scene,
        view: View,
        question: str,
        courses: Sequence[Course],
        back: Callable[[], None] | None = None,
    ) -> None:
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
            step = self.COLUMNS if self.size > self.COLUMNS else 1
            self.point((self.cursor + (step if name == "down" else -step)) % self.size)
        else:
            super().on_key(name)

    def paint_things(self, canvas: Canvas, area: Rect) -> None:
        columns = min(self.COLUMNS, self.size)
        rows = -(-self.size // columns)
        pitch = 2 if 2 * rows - 1 <= area.height else 1
        width = min(area.width // columns, max(len(cells(course.label)) for course in self._courses) + 9)
        grid = area.centered(width * columns, pitch * (rows - 1) + 1)
        for place, course in enumerate(self._courses):
            cell = Rect(grid.x + place % columns * width, grid.y + place // columns * pitch, width, 1)
            pen, here = STRONG if course.seat is None else seat_pen(course.seat), place == self.cursor
            text = f"{'▶' if here else ' '}{NUMBER_KEYS[place]} {course.label} "
            canvas.line(cell, cell.y, [(text, pen.lit() if here else pen)], "left")
            canvas.on_click(cell, partial(self.click, place))
