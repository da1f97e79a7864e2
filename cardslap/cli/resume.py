"""This is the command `cardslap resume`."""

from pathlib import Path

import click

from cardslap.cli import flags


@click.command()
@flags.file
@flags.start
@flags.look
def resume(file: Path | None, start: bool, look: flags.LookFlags) -> None:
    """Go on with the last unfinished game or party."""
    from cardslap.cli.screen import make_session, over_menu, show
    from cardslap.store import resume as unfinished
    from cardslap.ui.screens.resume import play_on

    session = make_session(look)
    assert session.home
    path = file or unfinished.last_unfinished(session.home)
    table = unfinished.resume(session.home, path, session.clock)
    show(session, over_menu(lambda app: play_on(app, table, at_once=start, record=path)))
