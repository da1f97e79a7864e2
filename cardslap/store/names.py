"""Players who were renamed or forgotten. Records never change, so this is kept beside them, a line each."""

import json
from datetime import UTC, datetime
from typing import NamedTuple

from cardslap.engine.errors import UserError
from cardslap.records.fields import parse_object, required
from cardslap.records.reader import blaming
from cardslap.records.text import clean_name, read_text
from cardslap.store.home import Home

MOST_BYTES = 1_000_000


class Change(NamedTuple):
    before: float
    """It holds for the games begun before this, so that a later player can have the name."""
    key: str
    becomes: str | None


class Names:
    def __init__(self, home: Home) -> None:
        self._path = home.names
        self._changes: list[Change] = []
        for number, row in enumerate(self._text().split("\n"), 1):
            if row.strip():
                with blaming(str(self._path), number):
                    self._changes.append(_change(row))

    def _text(self) -> str:
        return read_text(self._path, MOST_BYTES) if self._path.is_file() else ""

    def now(self, name: str, began: float) -> str | None:
        """Returns today's name for a player of a game that began then, or None if they are forgotten."""
        for change in self._changes:
            if began < change.before and name.casefold() == change.key:
                if change.becomes is None:
                    return None
                name = change.becomes
        return name

    def change(self, name: str, becomes: str | None) -> None:
        """Rename a player in all games so far or, with None, forget them."""
        when = datetime.now(UTC).isoformat(timespec="microseconds")
        row = json.dumps({"date": when, "name": name, "becomes": becomes}, ensure_ascii=False)
        try:
            self._append(row)
        except OSError as error:
            raise UserError(f"{self._path}: cannot be written: {error.strerror}.") from None
        self._changes.append(_change(row))

    def _append(self, row: str) -> None:
        """Makes one write at the end of the file, so that two copies lose nothing."""
        with self._path.open("a+b", buffering=0) as file:
            file.seek(0)
            saved = file.read(MOST_BYTES)
            if b"\0" in saved:
                raise UserError(f"{self._path}: cannot be added to. Save it as UTF-8.")
            line = f"{row}\n" if saved[-1:] in (b"", b"\n") else f"\n{row}\n"
            if file.write(line.encode()) < len(line.encode()):
                file.truncate(len(saved))
                raise UserError(f"{self._path}: cannot be written: the disk is full.")


def _change(row: str) -> Change:
    fields = parse_object(row)
    try:
        date = datetime.fromisoformat(required(fields, "date"))
    except (TypeError, ValueError):
        raise UserError('"date" must be written like "2026-12-25T18:30:00+00:00".') from None
    if "becomes" not in fields:
        raise UserError('"becomes" is missing. It is the new name, or null for a forgotten player.')
    return Change(
        date.replace(tzinfo=date.tzinfo or UTC).timestamp(),
        clean_name(str(required(fields, "name"))).casefold(),
        None if fields["becomes"] is None else clean_name(str(fields["becomes"])),
    )
