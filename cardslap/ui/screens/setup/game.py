"""The game that is to be played: its picture, its preset, and the way to its rules."""

from collections.abc import Callable

from textual.containers import Vertical
from textual.widget import Widget

from cardslap.engine.events import counted
from cardslap.engine.options import Preset
from cardslap.engine.spec import Spec
from cardslap.play.plan import Plan
from cardslap.store.settings import Settings
from cardslap.ui.app import CardslapApp
from cardslap.ui.widgets.controls import Action, Bound, Text, When
from cardslap.ui.widgets.fields import Choice, Field
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.widgets.poster import Poster
from cardslap.ui.words import quiet


class GamePicture(Painted, Bound):
    def __init__(self, spec: Callable[[], Spec]) -> None:
        super().__init__(Poster(spec().picture, spec().cry))
        self._spec = spec

    def sync(self) -> None:
        self.show(Poster(self._spec().picture, self._spec().cry))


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
        def choose() -> None:
            from cardslap.ui.screens.setup.chooser import ChooserScreen

            app.push_screen(ChooserScreen(plan.spec, playing(), chosen))

        game = Action(lambda: plan.spec.title, choose, "Choose among seventeen games.")
        pitch = Text(lambda: [quiet(plan.spec.pitch)], id="pitch")
        picture = GamePicture(lambda: plan.spec)
        super().__init__(picture, pitch, Field("Game", game), rule_fields(app, plan), *more, classes="panel")


def preset_in_use(settings: Settings, plan: Plan) -> Preset:
    """House rules are `classic` with changes, so a table does not depend on their staying in the file."""
    house = settings.house_rules(plan.spec).values() if plan.preset == "classic" and plan.changes else ()
    return next((preset for preset in house if preset.rules == plan.changes), plan.spec.preset(plan.preset))


class PresetChoice(Choice[str]):
    def __init__(self, settings: Settings, plan: Plan) -> None:
        self._settings, self._plan = settings, plan
        super().__init__(self._names, lambda: preset_in_use(settings, plan).name, self._choose)

    def _names(self) -> list[tuple[str, str]]:
        """House rules that are the same as another preset show under that one's name."""
        spec = self._plan.spec
        distinct = {
            tuple(p.rules.items()): p for p in reversed(self._settings.house_rules(spec).values()) if p.rules
        }
        return [(preset.name, preset.name) for preset in (*spec.presets, *reversed(distinct.values()))]

    def _choose(self, name: str) -> None:
        if house := self._settings.house_rules(self._plan.spec).get(name):
            self._plan.choose_house_rules(house)
        else:
            self._plan.choose_preset(name)

    def sync(self) -> None:
        super().sync()
        self.about = preset_in_use(self._settings, self._plan).about


def unsaved_changes(settings: Settings, plan: Plan) -> int:
    return len(plan.changes) if preset_in_use(settings, plan) in plan.spec.presets else 0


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
