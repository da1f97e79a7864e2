"""The set-up of one game at this keyboard."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from textual import events
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Input

from cardslap.engine.spec import Spec
from cardslap.play.evening.plan import Plan
from cardslap.play.evening.series import Series
from cardslap.play.match.seats import HUMAN_NAMES, Player, new_person
from cardslap.store.archive import Archive
from cardslap.store.last_table import load_plan, save_plan
from cardslap.ui.company import LocalCompany
from cardslap.ui.input import Key
from cardslap.ui.own_keys import change_layout, free_pair, in_keyboard_order, settle_in
from cardslap.ui.rulebook import how_to_win
from cardslap.ui.screens.planning import PlanningScreen
from cardslap.ui.screens.play.series import play_series
from cardslap.ui.screens.setup.game import GamePanel
from cardslap.ui.screens.setup.seating import PlayersPanel, fairness_buttons
from cardslap.ui.screens.walk_up import WalkUp

STYLES = Path(__file__).with_name("setup.tcss")


class SeatingScreen(PlanningScreen):
    """The players on the left and what they will play on the right. Leaving it keeps every change."""

    CSS_PATH = STYLES
    plan: Plan

    def programme(self) -> Widget:
        raise NotImplementedError

    def body(self) -> Iterable[Widget]:
        self._layout, home = self.session.keyboard, self.session.home
        self.company = LocalCompany(self.session, self.session.group, self.plan.players)
        self._walk_up = WalkUp(self.app, self.company, self._welcome)
        # On the very first visit the one seat is only a placeholder, which the first to walk up takes.
        self._placeholder = self.plan.players[:] if home and not home.last_table.exists() else None
        settle_in(self.plan.players, self._layout)
        self._players = PlayersPanel(self.app, self.plan, self._walk_up.words)
        yield Horizontal(self._players, self.programme(), id="panels")
        yield fairness_buttons(self.app, self.plan)

    def players(self) -> Sequence[Player]:
        return self.plan.players

    def sync(self) -> None:
        keyboard, players = self.session.keyboard, self.plan.players
        if keyboard.rows != self._layout.rows:
            change_layout(players, self._layout, keyboard)
            self._layout = keyboard
        for seat, player in enumerate(players):
            if not (player.level or player.keys):
                players[seat] = replace(
                    player,
                    keys=free_pair(players, keyboard),
                    colour=new_person([each for each in players if each.colour is not None]).colour,
                )
        super().sync()

    def take_key(self, key: Key) -> bool:
        super().take_key(key)
        if not isinstance(self.focused, Input) and self.company.owner_of(
            self.session.keyboard.key_for(key.name)
        ):
            self._placeholder = None
        return self._walk_up.takes(key, self)

    def _welcome(self, person: Player) -> None:
        plan, placeholder, self._placeholder = self.plan, self._placeholder, None
        if placeholder and [each.name for each in placeholder] == [each.name for each in plan.players]:
            first = plan.players[0]
            plan.players[0] = replace(
                first, keys=person.keys, name=first.name if person.name in HUMAN_NAMES else person.name
            )
            return
        plan.welcome(person)
        self.seat_by_keys()

    def seat_by_keys(self) -> None:
        settle_in(self.plan.players, self.session.keyboard)
        self.plan.players[:] = in_keyboard_order(self.plan.players, self.session.keyboard)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        """People may have left during the games."""
        self.plan.fill_with_bots()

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
        assert home
        self.seat_by_keys()
        series = Series(
            plan.setup(), plan.players, self.app.clock, Archive(home).record, group=self.session.group
        )
        self.save()
        play_series(self.app, series, company=LocalCompany(self.session, series.group, plan.players))
