"""Setting the table: who plays what, with which keys, under which rules."""

from cardslap.engine.spec import Spec
from cardslap.play.plan import Plan
from cardslap.play.series import Series
from cardslap.store.archive import Archive
from cardslap.store.last_table import save_plan
from cardslap.store.settings import COACH
from cardslap.ui.canvas import STRONG
from cardslap.ui.pages.form_page import FormPage
from cardslap.ui.pages.look import setting_row
from cardslap.ui.pages.rule_editor import rule_rows
from cardslap.ui.pages.seating import Seating
from cardslap.ui.pages.table import play_series
from cardslap.ui.parts.form import Row
from cardslap.ui.shell import Shell


class SetupPage(FormPage):
    title = "Set the table"

    def __init__(self, shell: Shell, plan: Plan) -> None:
        super().__init__(shell)
        self.plan = plan
        self._seating = Seating(shell, plan)

    def rows(self) -> list[Row]:
        plan = self.plan
        return [
            Row(
                "Deal",
                f"{plan.spec.title}, for {len(plan.players)} players",
                plan.spec.aim(plan.rules),
                enter=self._deal,
                pen=STRONG,
            ),
            Row(""),
            *self._seating.player_rows(),
            Row(""),
            Row(
                "Game", plan.spec.title, f"{plan.spec.pitch} Enter shows the others.", enter=self._choose_game
            ),
            *rule_rows(self.shell, plan),
            setting_row(self.shell, COACH),
            *self._seating.fairness_rows(),
        ]

    def _choose_game(self) -> None:
        from cardslap.ui.pages.chooser import GameChooserPage

        self.shell.push(GameChooserPage(self.shell, self.plan.spec, len(self.plan.players), self._seat_for))

    def _seat_for(self, spec: Spec, players: int) -> None:
        plan, asked_for_more = self.plan, players > len(self.plan.players)
        plan.choose_game(spec)
        if asked_for_more or players < len(plan.players):
            self._seating.seat_in_all(players)
            plan.choose_game(spec)
        self.form.point_at("Game")

    def _deal(self) -> None:
        plan, home = self.plan, self.shell.home
        setup = plan.setup()
        assert home
        save_plan(home, plan)
        play_series(self.shell, Series(setup, plan.players, self.shell.clock, Archive(home).record))
