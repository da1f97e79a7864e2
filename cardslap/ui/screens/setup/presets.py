"""Choosing among a game's presets and the house rules that were saved for it."""

from dataclasses import replace

from cardslap.engine.options import Preset
from cardslap.play.evening.plan import Plan
from cardslap.store.settings import Settings
from cardslap.ui.widgets.fields import Choice


def preset_in_use(settings: Settings, plan: Plan) -> Preset:
    """House rules are `classic` with changes, so a table does not depend on their staying in the file."""
    house = settings.house_rules(plan.spec).values() if plan.preset == "classic" else ()
    wanted = filter(None, (plan.changes, plan.house.rules if plan.house else None))
    found = (preset for rules in wanted for preset in house if preset.rules == rules)
    return next(found, plan.spec.preset(plan.preset))


def house_rules_in_use(settings: Settings, plan: Plan) -> Preset | None:
    preset = preset_in_use(settings, plan)
    return None if preset in plan.spec.presets else preset


class PresetChoice(Choice[str]):
    def __init__(self, settings: Settings, plan: Plan) -> None:
        self._settings, self._plan = settings, plan
        super().__init__(self._names, lambda: preset_in_use(settings, plan).name, self._choose)

    def _names(self) -> list[tuple[str, str]]:
        """House rules that are the same as another preset show under that one's name."""
        spec = self._plan.spec
        house = self._settings.house_rules(spec)
        distinct = {tuple(p.rules.items()): p for p in reversed(house.values()) if p.rules}
        built_in = [preset for preset in spec.presets if preset.name not in house]
        return [(preset.name, preset.name) for preset in (*built_in, *reversed(distinct.values()))]

    def _choose(self, name: str) -> None:
        self._plan.choose_named(name, self._settings.house_rules(self._plan.spec))

    def sync(self) -> None:
        super().sync()
        self.about = preset_in_use(self._settings, self._plan).about


def unsaved_changes(settings: Settings, plan: Plan) -> int:
    return len(replace(plan, house=house_rules_in_use(settings, plan)).edits)


def undo_changes(settings: Settings, plan: Plan) -> None:
    if house := house_rules_in_use(settings, plan):
        plan.choose_house_rules(house)
    else:
        plan.choose_preset(plan.preset)
