"""A table at one keyboard, from its first game through its rematches."""

from cardslap.play.evening.series import Series
from cardslap.ui.app import CardslapApp
from cardslap.ui.company import LocalCompany
from cardslap.ui.screens.play.holder import local_link
from cardslap.ui.screens.play.table import TableScreen
from cardslap.ui.widgets.controls import Item


def play_series(
    app: CardslapApp, series: Series, *, at_once: bool = False, company: LocalCompany | None = None
) -> None:
    here = company or LocalCompany(app.session, series.group, list(series.match.players))

    def table(*, briefed: bool) -> TableScreen:
        match = series.match
        here.follow(match)
        begin = match.start if at_once else match.count_down if briefed or not here.people else None
        return TableScreen(match, local_link(match), results, resumable=True, begin=begin, company=here)

    def results() -> None:
        from cardslap.ui.screens.play.results import ResultsScreen

        choices = [Item("Rematch", rematch), Item("Leave the table", leave), Item("Quit", app.leave)]
        app.switch_screen(ResultsScreen(series.match, series.wins, choices).open_to(here))

    def leave() -> None:
        series.match.close()
        app.back()

    def rematch() -> None:
        """Somebody new gets the ready check, with its lesson."""
        spec, before = series.match.setup.spec, series.match.setup.players
        match = series.rematch(here.seating(spec.min_players, spec.max_players))
        app.switch_screen(table(briefed=all(each.level or each.name in before for each in match.players)))

    app.push_screen(table(briefed=False))
