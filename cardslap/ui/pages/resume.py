"""Opening the table of a game that was left unfinished."""

from cardslap.play.party import Party
from cardslap.play.series import Series
from cardslap.store.resume import last_unfinished, resume
from cardslap.ui.pages.party import play_party
from cardslap.ui.pages.table import play_series
from cardslap.ui.shell import Shell


def resume_latest(shell: Shell) -> None:
    assert shell.home
    play_on(shell, resume(shell.home, last_unfinished(shell.home), shell.clock))


def play_on(shell: Shell, table: Series | Party, *, at_once: bool = False) -> None:
    if isinstance(table, Party):
        play_party(shell, table, at_once=at_once)
    else:
        play_series(shell, table, at_once=at_once)
