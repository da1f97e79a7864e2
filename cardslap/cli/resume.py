"""`cardslap resume`."""

from pathlib import Path

import click

from cardslap.cli import flags


@click.command()
@flags.file
@flags.start
@flags.look
def resume(file: Path | None, start: bool, look: flags.LookFlags) -> None:
    """Go on with the last unfinished game or party."""
    from cardslap.cli.screen import make_shell, show
    from cardslap.store import resume as unfinished
    from cardslap.ui.pages.menu import MenuPage
    from cardslap.ui.pages.resume import play_on

    shell = make_shell(look)
    assert shell.home
    table = unfinished.resume(shell.home, file or unfinished.last_unfinished(shell.home), shell.clock)

    def open_table() -> None:
        shell.push(MenuPage(shell))
        play_on(shell, table, at_once=start)

    show(shell, open_table)
