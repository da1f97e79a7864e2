"""Picking a new rule at the table: one field of the offers' `arg` after another, and perhaps a phrase."""

from collections.abc import Callable, Hashable, Mapping
from typing import ClassVar, NamedTuple

from cardslap.engine.spec import Setup
from cardslap.kit.facts import AskedFacts
from cardslap.ui.art.picture import Drawing
from cardslap.ui.input import Key
from cardslap.ui.scene import Scene
from cardslap.ui.tables.last_slap import LastSlapTable
from cardslap.ui.widgets.arranged import Footnoted, Layers
from cardslap.ui.widgets.pile import Spread
from cardslap.ui.widgets.rule_form import FormChoice, FormField, RuleForm, label_places
from cardslap.ui.words import Words

Rule = Mapping[str, str]


class RuleQuestion(NamedTuple):
    field: str
    heading: str
    label: Callable[[str], str] = str
    about: Callable[[str], str] = lambda value: ""
    longest_text: int = 0
    """With this, the answer is typed and not picked."""


def lawmaker(scene: Scene) -> int | None:
    """The seat that is making a rule."""
    asked = scene.facts(AskedFacts).get("asked", [])
    return asked[0] if asked and not scene.view.result else None


class RulePicker:
    """What has been picked so far among the rules on offer."""

    def __init__(self, questions: tuple[RuleQuestion, ...], offered: list[Rule]) -> None:
        self._questions, self._offered = questions, offered
        self._picked: dict[str, str] = {}
        self._typed = ""
        self.step = 0

    @property
    def is_typing(self) -> bool:
        return bool(self._questions[self.step].longest_text)

    @property
    def rule(self) -> dict[str, str]:
        """The first on offer that fits what has been picked, with whatever has been typed."""
        fitting = (rule for rule in self._offered if self._picked.items() <= rule.items())
        typed = {each.field: self._typed for each in self._questions if each.longest_text and self._typed}
        return {**next(fitting, self._offered[0]), **typed}

    def fields(self) -> tuple[FormField, ...]:
        return tuple(map(self._field, self._questions))

    def press(self, key: Key, columns: int) -> bool:
        """Returns whether the rule is complete. Up and down go by the rows of a form so many columns wide."""
        question, steps = self._questions[self.step], len(self._questions)
        field = self._field(question)
        if key.name in ("up", "down", "tab"):
            place = (
                None if key.name == "tab" else _in_next_row(field, columns, 1 if key.name == "down" else -1)
            )
            step = self.step if place is not None else self.step + (-1 if key.name == "up" else 1)
            self.choose(FormChoice(step % steps, place))
        elif key.name == "enter" and not key.repeat:
            if self.step == steps - 1:
                return True
            self.step += 1
        elif self.is_typing and key.name == "backspace":
            self._typed = self._typed[:-1]
        elif self.is_typing and key.text.isprintable():
            self._typed = (self._typed + key.text).lstrip()[: question.longest_text]
        elif field.labels and key.name in ("left", "right"):
            place = field.picked + (1 if key.name == "right" else -1)
            self.choose(FormChoice(self.step, place % len(field.labels)))
        return False

    def choose(self, choice: FormChoice) -> None:
        self.step = choice.question
        if choice.place is not None:
            question = self._questions[self.step]
            self._picked[question.field] = self._values(question)[choice.place]

    def _values(self, question: RuleQuestion) -> list[str]:
        return list(dict.fromkeys(rule[question.field] for rule in self._offered))

    def _field(self, question: RuleQuestion) -> FormField:
        value = self.rule[question.field]
        if question.longest_text:
            return FormField(question.heading, about=value, typed=self._typed)
        values = self._values(question)
        return FormField(
            question.heading, tuple(map(question.label, values)), values.index(value), question.about(value)
        )


def _in_next_row(field: FormField, columns: int, way: int) -> int | None:
    """The label above or below the one that is picked."""
    places = label_places(field.labels, columns)
    distances = {
        place: abs(spot.center[0] - places[field.picked].center[0])
        for place, spot in enumerate(places)
        if spot.y == places[field.picked].y + way
    }
    return min(distances, key=distances.__getitem__, default=None)


class LawmakingTable(LastSlapTable):
    """The form takes the pile's place while a rule is picked, and added rules are listed under the pile."""

    QUESTIONS: ClassVar[tuple[RuleQuestion, ...]]
    REASON: ClassVar[str]
    """Why somebody may add a rule. It follows their name."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._picker: RulePicker | None = None

    def preview(self, rule: Rule) -> Drawing:
        raise NotImplementedError

    def added_rules(self, scene: Scene) -> tuple[Words, ...]:
        raise NotImplementedError

    def centre_layers(self, scene: Scene, spread: Spread) -> list[Drawing | None]:
        """The pile and all that goes with it."""
        return super().pile_layers(scene, spread)

    def pile_layers(self, scene: Scene, spread: Spread) -> list[Drawing | None]:
        seat, picker = lawmaker(scene), self._picker_for(scene)
        if seat is None:
            layers, notes = self.centre_layers(scene, spread), self.added_rules(scene)
            return [Footnoted(Layers(tuple(layers)), notes)] if notes else layers
        if not picker:
            return [RuleForm(seat, scene.names[seat], self.REASON)]
        fields, preview = picker.fields(), self.preview(picker.rule)
        return [RuleForm(seat, scene.names[seat], self.REASON, fields, picker.step, preview)]

    def turn_words(self, scene: Scene) -> Words:
        return super().turn_words(scene) if lawmaker(scene) is None else ()

    def is_typing(self, scene: Scene) -> bool:
        picker = self._picker_for(scene)
        return bool(picker and picker.is_typing)

    def press(self, key: Key, scene: Scene) -> None:
        seat, picker = lawmaker(scene), self._picker_for(scene)
        if seat is not None and picker and picker.press(key, self.centre.outer_size.width):
            self._picker = None
            scene.send(seat, scene.own_views[seat].offers()[0]._replace(arg=picker.rule))

    def click(self, meaning: Hashable, scene: Scene) -> None:
        if isinstance(meaning, FormChoice) and (picker := self._picker_for(scene)):
            picker.choose(meaning)
        else:
            super().click(meaning, scene)

    def _picker_for(self, scene: Scene) -> RulePicker | None:
        """There is one only while somebody at this keyboard is making a rule."""
        seat = lawmaker(scene)
        if seat is None or seat not in scene.own_views:
            self._picker = None
        elif not self._picker:
            offered = [offer.arg for offer in scene.own_views[seat].offers()]
            self._picker = RulePicker(self.QUESTIONS, [rule for rule in offered if isinstance(rule, dict)])
        return self._picker
