"""Opening the table of a game that was left unfinished."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cardslap.engine.errors import Mistake
from cardslap.engine.view import View
from cardslap.play.party import Party
from cardslap.play.series import Series
from cardslap.records.outcomes import SavedBoard
from cardslap.records.playback import apply_line
from cardslap.records.reader import Record, read_record
from cardslap.store.resume import last_unfinished, resume
from cardslap.ui.app import CardslapApp
from cardslap.ui.screens.party.flow import play_party
from cardslap.ui.screens.play.series import play_series
from cardslap.ui.screens.play.tallies import tallies_of


def resume_latest(app: CardslapApp) -> None:
    home = app.session.home
    assert home
    path = last_unfinished(home)
    play_on(app, resume(home, path, app.clock), record=path)


def play_on(
    app: CardslapApp, table: Series | Party, *, at_once: bool = False, record: Path | None = None
) -> None:
    """Without the game's `record`, the chart at its end starts from here."""
    if isinstance(table, Party):
        play_party(app, table, at_once=at_once)
        return
    if record:
        with suppress(Mistake):
            tallies_of(table.match).recall(_steps(read_record(record)))
    play_series(app, table, at_once=at_once)


def _steps(record: Record) -> Iterator[View]:
    board = SavedBoard(len(record.setup.players), record.setup.rules)
    for line in record.lines:
        apply_line(board, record, line)
        yield View(board, None)
