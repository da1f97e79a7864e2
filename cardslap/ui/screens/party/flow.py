"""A party at one keyboard, from the game that is on to the podium."""

from collections.abc import Callable
from functools import partial

from cardslap.engine.spec import Spec
from cardslap.play.evening.party import Party
from cardslap.play.evening.running_order import Turnout
from cardslap.play.match.match import Match
from cardslap.play.practice.warm_up import WarmUp
from cardslap.store.party_book import PartyBook
from cardslap.ui.app import AppScreen, CardslapApp
from cardslap.ui.company import LocalCompany
from cardslap.ui.screens.party.warm_up import WarmUpScreen
from cardslap.ui.screens.play.holder import local_link
from cardslap.ui.screens.play.table import TableScreen
from cardslap.ui.widgets.controls import Item


def play_party(app: CardslapApp, party: Party, *, at_once: bool = False) -> None:
    """With `at_once` there is no practice, no ready check and no countdown."""
    if app.session.home and not party.book:
        party.book = PartyBook(app.session.home)
    flow = _Flow(app, party, at_once)
    app.push_screen(flow.scores() if party.match.engine.table.result else flow.opening())


class _Flow:
    def __init__(self, app: CardslapApp, party: Party, at_once: bool) -> None:
        self._app, self._party, self._at_once = app, party, at_once
        self._here = LocalCompany(app.session, app.session.group, list(party.seated))
        self._here.on_rename = lambda old, new: self._party.rename(old, new)

    def opening(self) -> TableScreen:
        """Gives the first screen of the game that has just been dealt."""
        game = self._party.match
        if self._at_once or not self._party.is_new_to_somebody:
            return self._table(game)
        warm_up = WarmUp(game, self._app.clock, lambda: self._replace(screen, self._table(game)))
        screen = WarmUpScreen(warm_up.match, local_link(warm_up.match), lambda: None)
        self._here.follow(warm_up.match)
        screen.warm_up = warm_up
        return self._with_ways_out(screen)

    def scores(self) -> AppScreen:
        from cardslap.ui.screens.party.scores import PartyScreen

        party = self._party
        if party.tied:
            onward = Item(
                "Sudden death", lambda: self._app.switch_screen(self._table(party.deal_sudden_death()))
            )
        else:
            onward = (
                Item("Next game", self._next_game) if party.next_game else Item("Another party", self._again)
            )
        choices = [onward, Item("Leave the party", lambda: self._leave(screen))]
        screen = PartyScreen(party, choices, resumable=True, coming=self._coming)
        return screen.open_to(self._here)

    def _coming(self) -> Spec | None:
        return self._party.next_game_for(*Turnout.at_one_keyboard(self._here.seating()))

    def _show_scores(self) -> None:
        self._app.switch_screen(self.scores())

    def _table(self, match: Match) -> TableScreen:
        """Nobody can join a sudden death."""
        self._here.follow(match)
        company = self._here if match is self._party.match else None
        screen = TableScreen(
            match,
            local_link(match),
            self._show_scores,
            resumable=True,
            begin=self._beginning(match),
            company=company,
        )
        return self._with_ways_out(screen)

    def _beginning(self, match: Match) -> Callable[[], None] | None:
        only_bots = all(player.level for player in match.players)
        return match.start if self._at_once else match.count_down if only_bots else None

    def _with_ways_out(self, screen: TableScreen) -> TableScreen:
        screen.ways_out = [
            Item("Share the title" if self._party.decider else "Skip this game", partial(self._skip, screen)),
            Item("Leave the party", partial(self._leave, screen)),
        ]
        return screen

    def _replace(self, screen: AppScreen, by: AppScreen) -> None:
        self._app.back_to(screen)
        self._app.switch_screen(by)

    def _skip(self, screen: TableScreen) -> None:
        self._party.skip()
        _call_off_practice(screen)
        self._replace(screen, self.scores())

    def _next_game(self) -> None:
        self._party.next_match(self._here.seating())
        self._app.switch_screen(self.opening())

    def _again(self) -> None:
        self._party.close()
        self._party = self._party.again()
        self._next_game()

    def _leave(self, screen: AppScreen) -> None:
        self._party.close()
        _call_off_practice(screen)
        self._app.close_with_farewell(screen)


def _call_off_practice(screen: AppScreen) -> None:
    if isinstance(screen, WarmUpScreen):
        screen.match.close()
