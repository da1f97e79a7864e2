"""`cardslap replay`."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

from cardslap.cli import flags


def replay(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="The latest game by default.")] = None,
    as_json: flags.Json = False,
) -> None:
    """Watch a saved game, or run a script."""
    from cardslap.records.playback import final_board, standing
    from cardslap.records.reader import read_record

    if file is None:
        from cardslap.store.archive import latest_record
        from cardslap.store.home import Home

        file = latest_record(Home.locate(os.environ))
    record = read_record(file)
    print(json.dumps(standing(record.setup.spec.id, final_board(record)), indent=None if as_json else 1))
