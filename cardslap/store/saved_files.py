"""Finding the saved games in the records folder."""

import os
import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from cardslap.engine.errors import UserError
from cardslap.store.home import Home

STAMP = "%Y%m%d-%H%M%S-%f"
_STAMPED = re.compile(r"\d{8}-\d{6}-\d{6}")


class SavedFile(NamedTuple):
    name: str
    size: int
    changed_ns: int

    @property
    def stamp(self) -> str:
        """Says when its game began or, for a file that somebody else named, when it last changed."""
        if _STAMPED.match(self.name):
            return self.name
        return f"{datetime.fromtimestamp(self.changed_ns / 1e9, UTC):{STAMP}}-{self.name}"


def saved_files(home: Home) -> list[SavedFile]:
    """Lists the records, newest first."""
    files = []
    try:
        entries = list(os.scandir(home.records))
    except OSError:
        return []
    for entry in entries:
        if entry.name.lower().endswith(".jsonl") and entry.name.isprintable() and entry.name[0] != ".":
            try:
                status = entry.stat()
            except OSError:
                continue
            # An empty one is all that a full disk let through.
            if entry.is_file() and status.st_size:
                files.append(SavedFile(entry.name, status.st_size, status.st_mtime_ns))
    return sorted(files, key=lambda file: file.stamp, reverse=True)


def latest_record(home: Home) -> Path:
    """A file that is no record is passed over, unless there is nothing else."""
    from cardslap.records.summary import summarize

    paths = [home.records / file.name for file in saved_files(home)]
    for path in paths:
        with suppress(UserError):
            summarize(path, races=False)
            return path
    if paths:
        return paths[0]
    raise UserError("there is no saved game yet. Play one, or name a file.")
