"""Every option of a game, in groups. Each row derives from the option's one declaration."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Grid, HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.types import CSSPathType
from textual.widget import Widget
from textual.widgets import Input, Static, TabbedContent, TabPane

from cardslap.engine.errors import UserError
from cardslap.engine.events import counted
from cardslap.engine.options import Group, Option, Value
from cardslap.engine.several import Several, words_of
from cardslap.play.evening.plan import Plan
from cardslap.store.settings import LONGEST_PRESET_NAME, house_preset, save_preset
from cardslap.ui.inks import ACCENT
from cardslap.ui.screens.base import BaseScreen
from cardslap.ui.screens.dialogs import Dialog
from cardslap.ui.screens.setup.own.listing import OwnList
from cardslap.ui.screens.setup.presets import (
    PresetChoice,
    house_rules_in_use,
    preset_in_use,
    undo_changes,
    unsaved_changes,
)
from cardslap.ui.screens.setup.warning import warning_line
from cardslap.ui.widgets.briefing import Cards
from cardslap.ui.widgets.controls import Action, Text, When
from cardslap.ui.widgets.fields import Choice, Field, Stepper, Toggle
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.widgets.ticks import Ticks
from cardslap.ui.words import Span, quiet

GROUP_TITLES: dict[Group, str] = {
    "slap": "What to slap",
    "own": "Your own",
    "cards": "Special cards",
    "penalties": "Penalties",
    "winning": "Winning",
    "play": "Twists",
    "timing": "Timing",
}


class RuleRow(HorizontalGroup):
    def __init__(self, plan: Plan, option: Option[Value]) -> None:
        self._plan, self._option = plan, option
        about = Text(lambda: [Span("Changed. " * (option.name in plan.edits), ACCENT), quiet(option.about)])
        example = [Painted(Cards(Cards.parse(option.example).piles, right=True))] if option.example else []
        super().__init__(VerticalGroup(self._control(), about), *example)

    def _control(self) -> Widget:
        plan, option = self._plan, self._option
        put = partial(plan.set_rule, option.name)
        typed = f"On the command line: --rule {option.name}"
        if isinstance(option.default, bool):
            return Toggle(option.label, lambda: bool(plan.rules[option]), put, typed)
        if isinstance(option, Several):
            ticks = Ticks(
                option.words,
                lambda: words_of(plan.rules[option]),
                lambda word: put(option.toggled(plan.rules[option], word)),
                f"Tick any number, or type them. {typed}={','.join(option.words[-2:])}",
            )
            return Field(option.label, ticks, classes="-several")
        if option.choices:
            return Field(
                option.label,
                Choice(self._possible, lambda: str(plan.rules[option]), put, f"{typed}=VALUE"),
            )
        unit = " ms" * option.name.endswith("-ms")
        stepper = Stepper(
            lambda: f"{plan.rules[option.name]}{unit}",
            lambda by: put(option.stepped(plan.rules[option.name], by)),
            f"{typed}=N",
        )
        return Field(option.label, stepper)

    def _possible(self) -> list[tuple[str, str]]:
        """Values that cannot go with the other rules are left out."""
        plan, possible = self._plan, []
        for word in self._option.choices:
            with suppress(UserError):
                plan.spec.resolve(plan.preset, plan.changes | {self._option.name: word})
                possible.append((word.replace("-", " "), word))
        return possible

    def on_descendant_focus(self) -> None:
        self.scroll_visible(animate=False)


class _Rows(VerticalScroll, can_focus=False, inherit_bindings=False):
    """It follows the focus, which the arrows move."""


class RulesScreen(BaseScreen):
    TITLE = "Rules"
    CSS_PATH: ClassVar[CSSPathType] = ["rules.tcss", "own/own.tcss"]
    AUTO_FOCUS = "RuleRow Toggle, RuleRow Ticks, RuleRow Choice, RuleRow Stepper, OwnList Action"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("pagedown", "group(1)", "next group", priority=True),
        Binding("pageup", "group(-1)", show=False, priority=True),
    ]

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self.plan = plan
        self._groups = [group for group in GROUP_TITLES if any(o.group == group for o in plan.spec.options)]
        self._tabs = TabbedContent()

    def subtitle(self) -> str:
        settings = self.session.settings
        changes = unsaved_changes(settings, self.plan)
        changed = f", with {counted(changes, 'change')}" * bool(changes)
        return f"{self.plan.spec.title}, {preset_in_use(settings, self.plan).name}{changed}"

    def body(self) -> Iterable[Widget]:
        plan, session = self.plan, self.session
        # Rules that came without a name, but equal some house rules, are edited as those.
        plan.house = house_rules_in_use(session.settings, plan)
        for group in self._groups:
            rows = [self._rows(group)] if group == self._groups[0] else []
            self._tabs.compose_add_child(TabPane(GROUP_TITLES[group], *rows, id=group))
        yield self._tabs
        yield warning_line(plan, "Try a harder penalty.")
        about = "Keep them under a name, as a preset of your own."
        save = Action("Save these rules", lambda: self.app.push_screen(SavePresetDialog(plan)), about)
        undo = Action(
            "Undo the changes", partial(undo_changes, session.settings, plan), "Go back to the preset."
        )
        yield HorizontalGroup(
            Field("Preset", PresetChoice(session.settings, plan)),
            When(lambda: session.home and unsaved_changes(session.settings, plan), save),
            When(lambda: unsaved_changes(session.settings, plan), undo),
            classes="buttons",
        )

    def _rows(self, group: str) -> Widget:
        if group == "own":
            return OwnList(self.plan)
        return _Rows(
            Grid(*(RuleRow(self.plan, each) for each in self.plan.spec.options if each.group == group))
        )

    async def _fill(self, pane: TabPane) -> None:
        """A group's rows are made when it is first opened, so that the screen opens quickly."""
        if not pane.children:
            await pane.mount(self._rows(str(pane.id)))

    async def on_tabbed_content_tab_activated(self, event: TabbedContent.TabActivated) -> None:
        await self._fill(event.pane)

    async def action_group(self, by: int) -> None:
        names: list[str] = [*self._groups]
        pane = self._tabs.get_pane(names[(names.index(self._tabs.active) + by) % len(names)])
        await self._fill(pane)
        self._tabs.active = str(pane.id)
        self.call_after_refresh(pane.query(self.AUTO_FOCUS).first().focus)


class SavePresetDialog(Dialog):
    TITLE = "Save as house rules"

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self._plan = plan
        self._warned_of = ""

    def body(self) -> Iterable[Widget]:
        about = "Type a name, and press Enter. The rules go into config.toml, to edit or to pass on."
        yield Static(Content(about), classes="words")
        field = Input(placeholder="friday", max_length=LONGEST_PRESET_NAME, compact=True)
        field.cursor_blink = False
        yield field

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.attempt(partial(self._save, event.value))

    def _save(self, typed: str) -> None:
        session, plan = self.session, self._plan
        preset = house_preset(plan.spec, typed, plan.rules)
        house = session.settings.house_rules(plan.spec)
        if preset.name not in house and any(each.name == preset.name for each in plan.spec.presets):
            raise UserError(
                f"{plan.spec.title} already has a preset called {preset.name}. Pick another name."
            )
        if preset.name in house and preset.name != self._warned_of:
            self._warned_of = preset.name
            raise UserError(f"there are house rules called {preset.name} already. Enter again replaces them.")
        assert session.home
        house[preset.name] = preset
        save_preset(session.home, plan.spec, preset)
        plan.choose_house_rules(preset)
        self.app.back()
