"""The rules in force."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Grid, HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from cardslap.engine.options import Rules
from cardslap.engine.spec import Spec
from cardslap.ui.rulebook import RuleEntry, illustrated, other_rules
from cardslap.ui.screens.base import BaseScreen
from cardslap.ui.widgets.briefing import Cards
from cardslap.ui.widgets.painted import Painted

MOST_CARDS_IN_A_COLUMN = 4


class HelpScreen(BaseScreen):
    TITLE = "How to play"
    CSS_PATH = "help.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(0, -1)", "scroll", key_display="↑↓"),
        Binding("enter,f1,question_mark", "back", show=False),
    ]

    def __init__(self, spec: Spec, rules: Rules) -> None:
        super().__init__()
        self._spec = spec
        self._rules = rules

    def subtitle(self) -> str:
        return self._spec.title

    def body(self) -> Iterable[Widget]:
        spec, rules = self._spec, self._rules
        parts: list[Widget] = [Static(Content(spec.aim(rules)), id="aim")]
        if shown := illustrated(spec, rules):
            short = [entry for entry in shown if len(entry.example) <= MOST_CARDS_IN_A_COLUMN]
            parts.append(Static("Watch for", classes="heading"))
            parts += [Grid(*map(_example, short), id="examples")] * bool(short)
            parts += [_example(entry).add_class("long-example") for entry in shown if entry not in short]
        parts.append(Static("How it goes", classes="heading"))
        parts += [Static(Content(paragraph), classes="words") for paragraph in spec.how_to_play(rules)]
        if others := other_rules(spec, rules):
            parts += [
                Static("Also in force", classes="heading"),
                *(Static(_told(each, ". ")) for each in others),
            ]
        yield VerticalScroll(*parts, classes="panel")


def _told(entry: RuleEntry, between: str) -> Content:
    return Content.assemble((entry.title + between, "bold"), (entry.about, "$muted"))


def _example(entry: RuleEntry) -> Widget:
    cards = Painted(Cards((tuple(entry.example),), right=True))
    return HorizontalGroup(cards, Static(_told(entry, "\n")))
