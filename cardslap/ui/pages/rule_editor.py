"""Every option of a game, with its sentence and its example; and presets, built in or saved."""

from functools import partial

from cardslap.engine.errors import Mistake
from cardslap.engine.events import counted
from cardslap.engine.options import Option, Preset, show
from cardslap.play.plan import Plan
from cardslap.store.settings import LONGEST_PRESET_NAME, house_preset, save_preset
from cardslap.ui.canvas import GOOD, TEXT
from cardslap.ui.input import Key
from cardslap.ui.pages.form_page import FormPage
from cardslap.ui.parts.form import Row
from cardslap.ui.shell import Shell


class RuleEditorPage(FormPage):
    title = "Rules"
    label_width = 19

    def __init__(self, shell: Shell, plan: Plan) -> None:
        super().__init__(shell)
        self.plan = plan

    def subtitle(self) -> str:
        return f"{self.plan.spec.title}, {preset_in_use(self.shell, self.plan).name}" + "   * changed" * bool(
            self.plan.changes
        )

    def rows(self) -> list[Row]:
        rules = self.plan.rules
        return [
            Row(
                option.name + " *" * (option.name in self.plan.changes),
                show(rules[option.name]),
                option.about,
                step=partial(self._step, option),
                note=option.about,
                example=option.example,
                pen=GOOD if rules[option.name] is True else TEXT,
            )
            for option in self.plan.spec.options
        ]

    def _step(self, option: Option, by: int) -> None:
        """Passes over values that cannot go with the other rules."""
        value = self.plan.rules[option.name]
        for tries_left in reversed(range(max(1, len(option.choices) - 1))):
            value = option.stepped(value, by)
            try:
                return self.plan.set_rule(option.name, value)
            except Mistake:
                if not tries_left:
                    raise
        return None


class SavePresetPage(FormPage):
    title = "Save as house rules"

    def __init__(self, shell: Shell, plan: Plan) -> None:
        super().__init__(shell)
        self._plan = plan
        self._warned_of = ""
        self.form.typed = ""

    def rows(self) -> list[Row]:
        about = "Type a name, and press Enter. The rules go into config.toml, to edit or to pass on."
        return [Row("name", about=about, retype=self._save, longest=LONGEST_PRESET_NAME)]

    def on_key(self, key: Key) -> None:
        if key.name == "escape":
            self.shell.pop()
        elif key.text or key.name == "backspace" or (key.name == "enter" and not key.repeat):
            super().on_key(key)

    def _save(self, typed: str) -> None:
        shell, plan = self.shell, self._plan
        preset = house_preset(plan.spec, typed, plan.rules)
        if preset.name in shell.settings.house_rules(plan.spec) and preset.name != self._warned_of:
            self._warned_of = preset.name
            raise Mistake(f"there are house rules called {preset.name} already. Enter again replaces them.")
        assert shell.home
        shell.settings.house_rules(plan.spec)[preset.name] = preset
        save_preset(shell.home, plan.spec, preset)
        plan.choose_house_rules(preset)
        shell.pop()


def preset_in_use(shell: Shell, plan: Plan) -> Preset:
    """House rules are `classic` with changes, so a table does not depend on their staying in the file."""
    house = (
        shell.settings.house_rules(plan.spec).values() if plan.preset == "classic" and plan.changes else ()
    )
    return next((preset for preset in house if preset.rules == plan.changes), plan.spec.preset(plan.preset))


def rule_rows(shell: Shell, plan: Plan) -> list[Row]:
    """The rows that choose a preset, open the rules and save them; none for a game without options."""
    if not plan.spec.options:
        return []
    presets = [*plan.spec.presets, *shell.settings.house_rules(plan.spec).values()]
    current = preset_in_use(shell, plan)
    changed = bool(plan.changes) and current in plan.spec.presets

    def step_preset(by: int) -> None:
        # House rules that equal another preset's show under that one's name, and are passed over.
        for step in range(1, len(presets)):
            preset = presets[(presets.index(current) + by * step) % len(presets)]
            if preset in plan.spec.presets:
                plan.choose_preset(preset.name)
            else:
                plan.choose_house_rules(preset)
            if preset_in_use(shell, plan) is preset:
                return

    rules = counted(len(plan.changes), "change") if changed else "as the preset"
    save = Row(
        "Save these rules",
        about="Keep them under a name, as a preset of your own.",
        enter=lambda: shell.push(SavePresetPage(shell, plan)),
    )
    return [
        Row("Preset", current.name, current.about, step=step_preset),
        Row(
            "Rules",
            rules,
            "Every rule, with what it means.",
            enter=lambda: shell.push(RuleEditorPage(shell, plan)),
        ),
        *([save] if changed and shell.home else []),
    ]
