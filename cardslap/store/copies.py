"""A game that was played with `--record` is in two files, and goes on in both when either is resumed."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardslap.engine.errors import UserError
from cardslap.records.notes import CopyNote
from cardslap.records.outcomes import conform
from cardslap.records.reader import Record, record_text
from cardslap.store.archive import COPY_NOTE, copy_path
from cardslap.store.home import Home


class Copies(NamedTuple):
    files: tuple[Path, Path]
    """The archive's record comes first."""
    also: Path
    """This is the path that `--record` was given."""
    games: int


def copies_of(home: Home, path: Path, record: Record, text: str) -> Copies | None:
    """Finds both files, if `path` is one of them and the other still holds the same game.

    A header can name any file, so one that does not begin exactly as this record does is never written to.
    """
    with suppress(UserError, OSError, ValueError):
        note = conform(record.notes.get(COPY_NOTE), CopyNote, COPY_NOTE)
        files = home.records / note.of, copy_path(Path(note.path), note.game)
        others = [file for file in files if not file.samefile(path)]
        if len(others) == 1 and others[0].is_file():
            theirs = record_text(others[0])
            if "\n" in theirs.strip() and text.startswith(theirs):
                return Copies(files, Path(note.path), note.game)
    return None
