"""A table at one keyboard, from its first game through its rematches."""

from cardslap.play.evening.series import Series
from cardslap.play.match.lag import ScreenLink
from cardslap.ui.app import CardslapApp
from cardslap.ui.screens.play.table import TableScreen
from cardslap.ui.widgets.controls import Item


def play_series(app: CardslapApp, series: Series, *, at_once: bool = False) -> None:
    people = [seat for seat, player in enumerate(series.players) if not player.level]

    def table(*, briefed: bool) -> TableScreen:
        match = series.match
        begin = match.start if at_once else match.count_down if briefed else None
        return TableScreen(match, ScreenLink(people), results, resumable=True, begin=begin)

    def results() -> None:
        from cardslap.ui.screens.play.results import ResultsScreen

        choices = [Item("Rematch", rematch), Item("Leave the table", leave), Item("Quit", app.leave)]
        app.switch_screen(ResultsScreen(series.match, series.wins, choices))

    def leave() -> None:
        series.match.close()
        app.back()

    def rematch() -> None:
        series.rematch()
        app.switch_screen(table(briefed=True))

    app.push_screen(table(briefed=not people))
