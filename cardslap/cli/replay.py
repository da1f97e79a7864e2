"""`cardslap replay`."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

from cardslap.cli import flags
from cardslap.engine.errors import Mistake


def replay(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="The latest game by default.")] = None,
    as_json: flags.Json = False,
    theme: flags.Theme = None,
    ascii_only: flags.Ascii = False,
    no_motion: flags.NoMotion = False,
) -> None:
    """Watch a saved game, or run a script."""
    from cardslap.records.playback import final_board, standing
    from cardslap.records.reader import read_record

    if file is None:
        from cardslap.store.archive import latest_record
        from cardslap.store.home import Home

        file = latest_record(Home.locate(os.environ))
    record = read_record(file)
    if as_json:
        print(json.dumps(standing(record.setup.spec.id, final_board(record))))
        return

    from cardslap.cli.screen import has_terminal, make_shell, show
    from cardslap.records.reel import Reel
    from cardslap.ui.pages.replay import ReplayPage

    reel = Reel(record)
    if not has_terminal():
        raise Mistake("watching needs a terminal. Add --json to print where the game stands.")
    shell = make_shell(flags.look(context, theme, ascii_only, no_motion))
    show(shell, lambda: shell.push(ReplayPage(shell, reel)))
