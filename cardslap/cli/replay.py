"""This is the command `cardslap replay`."""

import json
import os
from pathlib import Path

import click

from cardslap.cli import flags
from cardslap.engine.errors import UserError


@click.command()
@flags.file
@flags.as_json
@flags.look
def replay(file: Path | None, as_json: bool, look: flags.LookFlags) -> None:
    """Watch a saved game or a script; the latest by default."""
    from cardslap.records.playback import final_board, standing
    from cardslap.records.reader import read_record

    if file is None:
        from cardslap.store.home import Home
        from cardslap.store.saved_files import latest_record

        file = latest_record(Home.locate(os.environ))
    record = read_record(file)
    if as_json:
        print(json.dumps(standing(record.setup.spec.id, final_board(record))))
        return

    from cardslap.cli.screen import has_terminal, make_session, show
    from cardslap.records.replay import Replay

    replay = Replay(record)
    if not has_terminal():
        raise UserError("watching needs a terminal. Add --json to print where the game stands.")
    session = make_session(look)

    from cardslap.ui.screens.history.replay import ReplayScreen

    show(session, lambda app: app.push_screen(ReplayScreen(replay)))
