"""Setting the table: who plays, with which keys, under which rules."""

from dataclasses import replace
from functools import partial

from cardslap.bots.levels import DEFAULT_LEVEL, LEVELS
from cardslap.engine.errors import Mistake
from cardslap.engine.events import counted
from cardslap.play.plan import Plan
from cardslap.play.seats import BOT_NAMES, HUMAN_NAMES, check_names, free_name
from cardslap.play.series import Series
from cardslap.records.text import clean_name
from cardslap.store.archive import Archive
from cardslap.store.last_table import save_plan
from cardslap.store.settings import KEYBOARD
from cardslap.ui.canvas import STRONG, seat_pen
from cardslap.ui.keyboards import label
from cardslap.ui.keymap import KeyMap
from cardslap.ui.pages.form_page import FormPage
from cardslap.ui.pages.key_test import KeyTestPage
from cardslap.ui.pages.rebind import RebindPage
from cardslap.ui.pages.rule_editor import RuleEditorPage
from cardslap.ui.pages.table import play_series
from cardslap.ui.parts.form import Row
from cardslap.ui.shell import Shell

_KINDS = (None, *LEVELS)


class SetupPage(FormPage):
    title = "Set the table"

    def __init__(self, shell: Shell, plan: Plan) -> None:
        super().__init__(shell)
        self.plan = plan

    def subtitle(self) -> str:
        return self.plan.spec.title

    def rows(self) -> list[Row]:
        plan, shell = self.plan, self.shell
        keymap = KeyMap.for_plan(plan, shell.keyboard)
        return [
            Row("Deal", about=plan.spec.goal(plan.rules), enter=self._deal, pen=STRONG),
            Row(""),
            Row(
                "People",
                str(plan.count(bots=False)),
                "How many people are at this keyboard.",
                step=partial(self._resize, None),
            ),
            Row(
                "Bots",
                str(plan.count(bots=True)),
                "How many bots join them.",
                step=partial(self._resize, DEFAULT_LEVEL),
            ),
            *(self._seat_row(seat, keymap) for seat in range(len(plan.players))),
            Row(""),
            *rule_rows(shell, plan),
            Row("Keyboard", shell.settings.keyboard.upper(), KEYBOARD.about, step=self._step_keyboard),
            Row(
                "Test the keys",
                about="Everybody presses at once, to see which keys this keyboard drops.",
                enter=lambda: shell.push(KeyTestPage.for_plan(shell, plan)),
            ),
        ]

    def _seat_row(self, seat: int, keymap: KeyMap) -> Row:
        player = self.plan.players[seat]
        keys = keymap.bound(seat)
        rebind = partial(self.shell.push, RebindPage(self.shell, self.plan, seat)) if keys else None
        return Row(
            player.name,
            f"{player.level} bot" if player.level else "person",
            "Type to change the name. Left and right make this a person or a bot."
            + (" Enter picks other keys." if keys else ""),
            enter=rebind,
            step=partial(self._step_kind, seat),
            retype=partial(self._rename, seat),
            note="  ".join(f"{label(key)} {control.label}" for key, control in keys),
            pen=seat_pen(seat),
        )

    def _resize(self, level: str | None, by: int) -> None:
        """A new person takes a bot's seat if the table is full, or if that bot was all the company."""
        plan, bots = self.plan, level is not None
        full = len(plan.players) >= plan.spec.max_players
        if by < 0 and plan.count(bots=bots):
            if bots:
                plan.spec.check_seats(len(plan.players) - 1)
            plan.remove(bot=bots)
            plan.fill_with_bots()
        elif by > 0:
            only_company = len(plan.players) == plan.spec.min_players
            if not bots and plan.count(bots=True) and (full or only_company):
                plan.remove(bot=True)
            elif full:
                raise Mistake(f"{plan.spec.title} has room for {plan.spec.max_players} players.")
            plan.add(level)

    def _step_kind(self, seat: int, by: int) -> None:
        players = self.plan.players
        player = players[seat]
        level = _KINDS[(_KINDS.index(player.level) + by) % len(_KINDS)]
        named_for_other_kind = player.name in (HUMAN_NAMES if level else BOT_NAMES)
        name = free_name(players, bot=bool(level)) if named_for_other_kind else player.name
        players[seat] = replace(player, name=name, level=level, keys=())

    def _rename(self, seat: int, typed: str) -> None:
        players = list(self.plan.players)
        players[seat] = replace(players[seat], name=clean_name(typed))
        check_names(players)
        self.plan.players = players

    def _step_keyboard(self, by: int) -> None:
        self.shell.change_setting(KEYBOARD.name, KEYBOARD.stepped(self.shell.settings.keyboard, by))

    def _deal(self) -> None:
        plan, home = self.plan, self.shell.home
        setup = plan.setup()
        assert home
        save_plan(home, plan)
        play_series(self.shell, Series(setup, plan.players, self.shell.clock, Archive(home).record))


def rule_rows(shell: Shell, plan: Plan) -> list[Row]:
    """The rows that choose a preset and open the rules."""
    presets = [preset.name for preset in plan.spec.presets]

    def step_preset(by: int) -> None:
        plan.choose_preset(presets[(presets.index(plan.preset) + by) % len(presets)])

    return [
        Row("Preset", plan.preset, plan.spec.preset(plan.preset).about, step=step_preset),
        Row(
            "Rules",
            f"{counted(len(plan.changes), 'change')}" if plan.changes else "as the preset",
            "Every rule, with what it means.",
            enter=lambda: shell.push(RuleEditorPage(shell, plan)),
        ),
    ]
