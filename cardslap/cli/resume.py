"""`cardslap resume`."""

from pathlib import Path
from typing import Annotated

import typer

from cardslap.cli import flags


def resume(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="Another game's record.")] = None,
    start: flags.Start = False,
    theme: flags.Theme = None,
    ascii_only: flags.Ascii = False,
    no_motion: flags.NoMotion = False,
) -> None:
    """Go on with the last unfinished game or party."""
    from cardslap.cli.screen import make_shell, show
    from cardslap.store import resume as unfinished
    from cardslap.ui.pages.menu import MenuPage
    from cardslap.ui.pages.resume import play_on

    shell = make_shell(flags.look(context, theme, ascii_only, no_motion))
    assert shell.home
    table = unfinished.resume(shell.home, file or unfinished.last_unfinished(shell.home), shell.clock)

    def open_table() -> None:
        shell.push(MenuPage(shell))
        play_on(shell, table, at_once=start)

    show(shell, open_table)
