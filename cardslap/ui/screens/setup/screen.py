"""The set-up of one game at this keyboard."""

from collections.abc import Iterable
from pathlib import Path

from textual import events
from textual.containers import Horizontal
from textual.widget import Widget

from cardslap.engine.spec import Spec
from cardslap.play.evening.plan import Plan
from cardslap.play.evening.series import Series
from cardslap.store.archive import Archive
from cardslap.store.last_table import load_plan, save_plan
from cardslap.ui.rulebook import how_to_win
from cardslap.ui.screens.planning import PlanningScreen
from cardslap.ui.screens.play.series import play_series
from cardslap.ui.screens.setup.game import GamePanel
from cardslap.ui.screens.setup.seating import PlayersPanel, fairness_buttons

STYLES = Path(__file__).with_name("setup.tcss")


class SeatingScreen(PlanningScreen):
    """The players on the left and what they will play on the right. Leaving it keeps every change."""

    CSS_PATH = STYLES
    plan: Plan

    def programme(self) -> Widget:
        raise NotImplementedError

    def body(self) -> Iterable[Widget]:
        self._players = PlayersPanel(self.app, self.plan)
        yield Horizontal(self._players, self.programme(), id="panels")
        yield fairness_buttons(self.app, self.plan)

    def save(self) -> None:
        plan = self.plan
        if self.session.home and plan.spec.min_players <= len(plan.players) <= plan.spec.max_players:
            save_plan(self.session.home, plan)

    def on_key(self, event: events.Key) -> None:
        if event.key in set("123456789") and self.focused is self.go_button:
            self._players.people.count_to(int(event.key))

    def action_back(self) -> None:
        self.keep_typing()
        self.save()
        super().action_back()


class SetupScreen(SeatingScreen):
    TITLE = "Set the table"

    def __init__(self, plan: Plan | None = None) -> None:
        self.plan = plan or load_plan(self.session.home)
        super().__init__("Deal", lambda: how_to_win(self.plan.spec, self.plan.rules))

    def subtitle(self) -> str:
        return f"{self.plan.spec.title}, for {len(self.plan.players)} players"

    def programme(self) -> Widget:
        return GamePanel(self.app, self.plan, lambda: len(self.plan.players), self._seat_for)

    def _seat_for(self, spec: Spec, players: int) -> None:
        plan, asked_for_more = self.plan, players > len(self.plan.players)
        plan.choose_game(spec)
        if asked_for_more or players < len(plan.players):
            plan.seat_in_all(players)
            plan.choose_game(spec)
        self.go_button.focus()

    def go(self) -> None:
        plan, home = self.plan, self.session.home
        setup = plan.setup()
        assert home
        self.save()
        play_series(self.app, Series(setup, plan.players, self.app.clock, Archive(home).record))
