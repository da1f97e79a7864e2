"""Every option of a game, with its sentence and its example."""

from functools import partial

from cardslap.engine.errors import Mistake
from cardslap.engine.options import Option, show
from cardslap.play.plan import Plan
from cardslap.ui.canvas import GOOD, TEXT
from cardslap.ui.pages.form_page import FormPage
from cardslap.ui.parts.form import Row
from cardslap.ui.shell import Shell


class RuleEditorPage(FormPage):
    title = "Rules"

    def __init__(self, shell: Shell, plan: Plan) -> None:
        super().__init__(shell)
        self.plan = plan

    def subtitle(self) -> str:
        return f"{self.plan.spec.title}, {self.plan.preset}"

    def rows(self) -> list[Row]:
        rules = self.plan.rules
        return [
            Row(
                option.name,
                show(rules[option.name]),
                option.about,
                step=partial(self._step, option),
                note="changed" if option.name in self.plan.changes else "",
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
