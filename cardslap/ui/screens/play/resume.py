"""Opening the table of a game that was left unfinished."""

from cardslap.play.party import Party
from cardslap.play.series import Series
from cardslap.store.resume import last_unfinished, resume
from cardslap.ui.app import CardslapApp
from cardslap.ui.screens.party.flow import play_party
from cardslap.ui.screens.play.series import play_series


def resume_latest(app: CardslapApp) -> None:
    home = app.session.home
    assert home
    play_on(app, resume(home, last_unfinished(home), app.clock))


def play_on(app: CardslapApp, table: Series | Party, *, at_once: bool = False) -> None:
    if isinstance(table, Party):
        play_party(app, table, at_once=at_once)
    else:
        play_series(app, table, at_once=at_once)
