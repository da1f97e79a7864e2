"""Picking a new rule at the table: one field of the offers' `arg` after another, and perhaps a phrase."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from cardslap.ui.canvas import ACCENT, MUTED, STRONG, TEXT, Canvas, Rect, Span, cells, seat_pen, width_of
from cardslap.ui.input import Key
from cardslap.ui.parts.prose import flow, hints, wrap
from cardslap.ui.scene import Scene


class Question(NamedTuple):
    field: str
    heading: str
    label: Callable[[str], str] = str
    about: Callable[[str], list[Span]] | None = None
    longest_text: int = 0
    """If the answer is typed, and not picked."""


def lawmaker(scene: Scene) -> int | None:
    """The seat that is making a rule."""
    asked: list[int] = scene.facts.get("asked", [])
    return asked[0] if asked and not scene.view.result else None


class RulePicker:
    def __init__(self, *questions: Question) -> None:
        self._questions = questions
        self._step = 0
        self._picked: dict[str, str] = {}
        self._typed = ""
        self._places: dict[tuple[int, str], Rect] = {}
        """Where each step's values were last drawn."""

    def is_typing(self, scene: Scene) -> bool:
        return lawmaker(scene) in scene.own_views and bool(self._questions[self._step].longest_text)

    def on_key(self, key: Key, scene: Scene) -> None:
        seat = lawmaker(scene)
        if seat not in scene.own_views or seat is None:
            return
        question = self._questions[self._step]
        if key.name in ("up", "down") and (value := self._in_next_row(scene, seat, key.name == "down")):
            self._pick(self._step, value)
        elif key.name in ("up", "down", "tab"):
            self._step = (self._step + (-1 if key.name == "up" else 1)) % len(self._questions)
        elif key.name == "enter" and not key.repeat:
            self._go_on(scene, seat)
        elif question.longest_text and key.name == "backspace":
            self._typed = self._typed[:-1]
        elif question.longest_text and key.text.isprintable():
            self._typed = (self._typed + key.text).lstrip()[: question.longest_text]
        elif key.name in ("left", "right"):
            values = _values(scene, seat, question)
            place = values.index(self._arg(scene, seat)[question.field]) + (key.name == "right") * 2 - 1
            self._pick(self._step, values[place % len(values)])

    def _in_next_row(self, scene: Scene, seat: int, below: bool) -> str | None:
        """The value above or below the one that is picked, among those of the same question."""
        here = self._places.get((self._step, self._arg(scene, seat)[self._questions[self._step].field]))
        distances = {
            value: abs(place.x + place.right - here.x - here.right)
            for (step, value), place in self._places.items()
            if here and step == self._step and place.y == here.y + (1 if below else -1)
        }
        return min(distances, key=distances.__getitem__, default=None)

    def paint(self, canvas: Canvas, area: Rect, scene: Scene, seat: int, reason: str) -> None:
        rows: list[list[Span]] = [
            [(f" {scene.names[seat]} ", seat_pen(seat).lit())],
            *wrap([(reason, STRONG)], area.width),
            [],
        ]
        if seat not in scene.own_views:
            rows.append([("Picking a rule…", MUTED)])
            canvas.lines(area.centered(area.width, len(rows)), rows)
            return
        clicks: list[tuple[int, int, str]] = []
        arg = self._arg(scene, seat)
        for step, question in enumerate(self._questions):
            rows.append([(question.heading, ACCENT if step == self._step else MUTED)])
            if question.longest_text:
                rows += [self._text_row(arg[question.field], step), []]
                continue
            values = _values(scene, seat, question)
            items = [[self._item(question, value, arg, step)] for value in values]
            laid = flow(items, area.width, ("", TEXT))
            places = [len(rows) + y for y, row in enumerate(laid) for text, _ in row if text]
            clicks += [(y, step, value) for y, value in zip(places, values, strict=True)]
            rows += [*laid, *([question.about(arg[question.field])] if question.about else []), []]
        last = self._step == len(self._questions) - 1
        moves = ("↑↓", "back") if self._questions[self._step].longest_text else ("←↑↓→", "pick")
        rows.append(hints(moves, ("Enter", "add it" if last else "next")))
        block = area.centered(area.width, min(area.height, len(rows)))
        canvas.lines(block, rows)
        self._listen(canvas, block, rows, clicks)

    def _listen(
        self, canvas: Canvas, block: Rect, rows: Sequence[list[Span]], clicks: list[tuple[int, int, str]]
    ) -> None:
        self._places.clear()
        for y, row in enumerate(rows):
            x = block.x + max(0, block.width - width_of(row)) // 2
            here = [(step, value) for place, step, value in clicks if place == y]
            for (step, value), text in zip(here, (text for text, _ in row if text), strict=False):
                place = self._places[step, value] = Rect(x, block.y + y, len(cells(text)), 1)
                canvas.on_click(place, partial(self._pick, step, value))
                x += len(cells(text))

    def _item(self, question: Question, value: str, arg: dict[str, Any], step: int) -> Span:
        label = question.label(value)
        if value != arg[question.field]:
            return f" {label} ", TEXT
        return (f"▶{label} ", ACCENT.lit()) if step == self._step else (f" {label} ", STRONG.lit())

    def _text_row(self, phrase: str, step: int) -> list[Span]:
        cursor: Span = ("▏" if step == self._step else " ", ACCENT)
        return [(self._typed, STRONG), cursor] if self._typed else [cursor, (phrase, MUTED)]

    def _arg(self, scene: Scene, seat: int) -> dict[str, Any]:
        """That of the first offer which fits what has been picked, with whatever has been typed."""
        args = [offer.arg for offer in scene.own_views[seat].offers()]
        arg = next((arg for arg in args if self._picked.items() <= arg.items()), args[0])
        typed = {q.field: self._typed for q in self._questions if q.longest_text and self._typed}
        return {**arg, **typed}

    def _pick(self, step: int, value: str) -> None:
        self._step, self._picked[self._questions[step].field] = step, value

    def _go_on(self, scene: Scene, seat: int) -> None:
        if self._step < len(self._questions) - 1:
            self._step += 1
            return
        offer = scene.own_views[seat].offers()[0]._replace(arg=self._arg(scene, seat))
        self._step, self._picked, self._typed = 0, {}, ""
        scene.send(seat, offer)


def _values(scene: Scene, seat: int, question: Question) -> list[str]:
    return list(dict.fromkeys(offer.arg[question.field] for offer in scene.own_views[seat].offers()))
