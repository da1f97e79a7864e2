"""A party at one keyboard, from the game that is on to the podium."""

from cardslap.play.evening.party import Party
from cardslap.play.match.lag import ScreenLink
from cardslap.ui.app import AppScreen, CardslapApp
from cardslap.ui.screens.play.table import TableScreen
from cardslap.ui.widgets.controls import Item


def play_party(app: CardslapApp, party: Party, *, at_once: bool = False) -> None:
    def table() -> TableScreen:
        match = party.match
        people = [seat for seat, player in enumerate(match.players) if not player.level]
        begin = match.start if at_once else None if people else match.count_down
        screen = TableScreen(match, ScreenLink(people), show_scores, resumable=True, begin=begin)
        screen.ways_out = [
            Item("Skip this game", lambda: skip(screen)),
            Item("Leave the party", screen.leave),
        ]
        return screen

    def scores() -> AppScreen:
        from cardslap.ui.screens.party.scores import PartyScreen

        onward = Item("Next game", next_game) if party.next_game else Item("Another party", again)
        screen = PartyScreen(party, [onward, Item("Leave the party", lambda: leave(screen))], resumable=True)
        return screen

    def show_scores() -> None:
        app.switch_screen(scores())

    def skip(screen: TableScreen) -> None:
        party.skip()
        app.back_to(screen)
        show_scores()

    def next_game() -> None:
        party.next_match()
        app.switch_screen(table())

    def again() -> None:
        nonlocal party
        party.match.close()
        party = party.again()
        next_game()

    def leave(screen: AppScreen) -> None:
        party.match.close()
        app.close_with_farewell(screen)

    app.push_screen(scores() if party.match.engine.table.result else table())
