"""The game that is to be played: its picture, its preset, and the way to its rules."""

from collections.abc import Callable

from textual.containers import Vertical
from textual.widget import Widget

from cardslap.engine.events import counted
from cardslap.engine.spec import Spec
from cardslap.play.evening.plan import Plan
from cardslap.ui.app import CardslapApp
from cardslap.ui.screens.setup.picture import GamePicture
from cardslap.ui.screens.setup.presets import PresetChoice, unsaved_changes
from cardslap.ui.screens.setup.warning import warning_line
from cardslap.ui.widgets.controls import Action, Text, When
from cardslap.ui.widgets.fields import Field
from cardslap.ui.words import quiet


class GamePanel(Vertical):
    BORDER_TITLE = "Game"

    def __init__(
        self,
        app: CardslapApp,
        plan: Plan,
        playing: Callable[[], int],
        chosen: Callable[[Spec, int], None],
        *more: Widget,
    ) -> None:
        def take(spec: Spec, people: int, preset: str) -> None:
            chosen(spec, people)
            if plan.spec is spec and (preset or not plan.changes):
                plan.choose_named(preset or plan.preset, app.session.settings.house_rules(spec))

        def choose() -> None:
            from cardslap.ui.screens.setup.chooser import ChooserScreen

            app.push_screen(ChooserScreen(plan.spec, playing(), take))

        game = Action(lambda: plan.spec.title, choose, "Choose among seventeen games.")
        pitch = Text(lambda: [quiet(plan.spec.pitch)], id="pitch")
        picture = GamePicture(lambda: plan.spec)
        super().__init__(
            picture,
            pitch,
            warning_line(plan),
            Field("Game", game),
            rule_fields(app, plan),
            *more,
            classes="panel",
        )


def rule_fields(app: CardslapApp, plan: Plan) -> Widget:
    """A game without options has none."""
    settings = app.session.settings

    def open_rules() -> None:
        from cardslap.ui.screens.setup.rules import RulesScreen

        app.push_screen(RulesScreen(plan))

    def summary() -> str:
        changes = unsaved_changes(settings, plan)
        return counted(changes, "change") if changes else "see or change"

    return When(
        lambda: plan.spec.options,
        Field("Preset", PresetChoice(settings, plan)),
        Field("Rules", Action(summary, open_rules, "Every rule, with what it means.")),
    )
