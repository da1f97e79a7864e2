"""Opening the table of a game that was left unfinished."""

from contextlib import suppress
from pathlib import Path

from cardslap.engine.errors import UserError
from cardslap.engine.view import View
from cardslap.play.evening.party import Party
from cardslap.play.evening.series import Series
from cardslap.play.ladder import CLIMBER, rung_of
from cardslap.play.match.match import Match
from cardslap.records.playback import each_step
from cardslap.records.reader import read_record
from cardslap.store.last_table import load_plan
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
        app.session.group.away = _absentees(app, table.match)
        play_party(app, table, at_once=at_once)
        return
    app.session.group = table.group
    if record:
        recall_tallies(table.match, record)
    if rung := rung_of(table.match.players):
        from cardslap.ui.screens.ladder.screen import LadderScreen

        app.push_screen(ladder := LadderScreen(table.match.players[CLIMBER]))
        ladder.play(rung, table, at_once=at_once)
    else:
        table.group.away = _absentees(app, table.match)
        play_series(app, table, at_once=at_once)


def _absentees(app: CardslapApp, match: Match) -> set[str]:
    """Names those who had left, by the last table, and those whose latest move a bot made."""
    people = {player.name: seat for seat, player in enumerate(match.players) if not player.level}
    if match.notes.get("hosted"):
        return set()
    stayed = {player.name for player in load_plan(app.session.home).players if not player.level}
    has_table = app.session.home and app.session.home.last_table.exists()
    left = people.keys() - stayed if has_table and stayed <= people.keys() else set()
    now = match.engine.table.now
    return left | {name for name, seat in people.items() if match.stand_ins.played(seat, now, now)}


def recall_tallies(match: Match, record: Path) -> None:
    with suppress(UserError):
        tallies_of(match).recall(View(board, None) for board in each_step(read_record(record)))
