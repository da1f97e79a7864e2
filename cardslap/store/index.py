"""A row for each saved game, in SQLite. It holds nothing that the records do not, so it can be rebuilt."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar
from zlib import crc32

import msgspec

from cardslap.engine.errors import UserError
from cardslap.games import GAME_IDS, find_game
from cardslap.play.evening import party
from cardslap.play.match.performance import has_won, performances
from cardslap.records.summary import RecordSummary, summarize
from cardslap.store.home import Home
from cardslap.store.saved_files import SavedFile, saved_files

T = TypeVar("T")
State = Literal["finished", "unfinished", "script", "broken"]

PATIENCE_S = 2.0
"""Another copy's writing is waited for this long."""
BATCH = 500
# Earlier versions kept `games` and `seats`, which had no checksums and took every survivor for a winner.
_SCHEMA = """
    PRAGMA synchronous = OFF;
    DROP TABLE IF EXISTS games;
    DROP TABLE IF EXISTS seats;
    CREATE TABLE IF NOT EXISTS entries (file TEXT PRIMARY KEY, entry BLOB, checksum INTEGER);
"""
_OUT_OF_REACH = ("BUSY", "LOCKED", "CANTOPEN", "READONLY", "PERM", "FULL", "IOERR")
"""These errors of SQLite's come from the disk or from another copy. Any other means a damaged file."""
_FAILURES = (sqlite3.Error, ValueError, TypeError, MemoryError)
"""A damaged file can raise any of these, as when SQLite's own message about it is not text."""


class IndexedSeat(NamedTuple):
    name: str
    level: str | None
    place: int | None
    """It is None unless the game is finished."""
    won: bool
    lost: bool
    races_won: int
    fouls: int
    reactions: str
    """The times are in milliseconds, with commas between them."""
    by_stand_in: bool = False
    """A stand-in earned the place, so it is not the person's."""


class IndexedGame(NamedTuple):
    file: str
    began: float
    """It is in seconds since 1970."""
    game: str
    state: State
    ms: int
    party: bool
    problem: str
    seats: list[IndexedSeat]


_ROW = msgspec.json.Decoder(tuple[SavedFile, IndexedGame])


@cache
def game_title(game: str) -> str:
    """An index may have been made by a version with more games."""
    return find_game(game).title if game in GAME_IDS else game


def _entry(path: Path, file: SavedFile) -> IndexedGame:
    changed = file.changed_ns / 1e9
    try:
        record = summarize(path)
    except UserError as error:
        problem = str(error).removeprefix(f"{path}: ").encode(errors="replace").decode()
        return IndexedGame(file.name, changed, "", "broken", 0, False, problem, [])
    state: State = "script" if record.is_script else "finished" if record.result else "unfinished"
    began, in_party = _began(record) or changed, party.NOTE in record.notes
    return IndexedGame(file.name, began, record.setup.spec.id, state, record.ms, in_party, "", _seats(record))


def _began(record: RecordSummary) -> float | None:
    try:
        began = datetime.fromisoformat(record.notes["date"])
        return began.replace(tzinfo=began.tzinfo or UTC).timestamp() if 1970 < began.year < 3000 else None
    except (KeyError, TypeError, ValueError):
        return None


def _seats(record: RecordSummary) -> list[IndexedSeat]:
    names, levels = record.roster.setup.players, record.roster.levels
    result, seats = record.result, len(names)
    figures = performances(record.events, seats, without=record.stand_ins)
    return [
        IndexedSeat(
            name,
            levels[seat],
            max(1, min(seats, result.places[seat])) if result else None,
            bool(result and has_won(result, seat)),
            bool(result and seat in result.losers),
            done.races_won,
            done.fouls,
            ",".join(map(str, done.reactions)),
            record.stand_ins.earned_result(seat),
        )
        for seat, (name, done) in enumerate(zip(names, figures, strict=True))
    ]


def _connect(place: Path, patience_s: float) -> sqlite3.Connection:
    database = sqlite3.connect(place, timeout=patience_s)
    try:
        database.executescript(_SCHEMA)
    except _FAILURES:
        database.close()
        raise
    return database


def _store(database: sqlite3.Connection, gone: list[str], fresh: list[tuple[SavedFile, IndexedGame]]) -> None:
    encoded = {file.name: msgspec.json.encode((file, entry)) for file, entry in fresh}
    with database:
        database.executemany("DELETE FROM entries WHERE file = ?", [(name,) for name in gone])
        database.executemany(
            "REPLACE INTO entries VALUES (?, ?, ?)",
            [(name, row, crc32(row)) for name, row in encoded.items()],
        )


def _load(database: sqlite3.Connection) -> dict[SavedFile, IndexedGame]:
    rows = database.execute("SELECT entry, checksum FROM entries").fetchall()
    # SQLite does not notice damage inside a value.
    if any(crc32(row) != checksum for row, checksum in rows):
        raise sqlite3.DatabaseError("a row does not match its checksum")
    return dict(_ROW.decode(row) for row, _ in rows)


def note_finished(home: Home, path: Path) -> None:
    """Add a game as it ends. This never waits or complains: what it misses, the next `Index` finds."""
    with suppress(OSError, *_FAILURES):
        status = path.stat()
        file = SavedFile(path.name, status.st_size, status.st_mtime_ns)
        with closing(_connect(home.statistics, patience_s=0)) as database:
            _store(database, [], [(file, _entry(path, file))])


class Index:
    """This lists the saved games. Those in `waiting` are new or changed, and are still to be read.

    Where the database cannot be used, the same answers come from the records, only more slowly.
    """

    def __init__(self, home: Home, *, rebuild: bool = False) -> None:
        self._home = home
        files = self._files = saved_files(home)
        if rebuild:
            with suppress(OSError):
                home.statistics.unlink()
        known = (self._using(_load) or {}) if files or home.statistics.is_file() else {}
        # A record from a newer version is not broken for ever.
        usable = {} if rebuild else {file: entry for file, entry in known.items() if entry.state != "broken"}
        self._settled = {f for f, entry in usable.items() if entry.state != "unfinished" and not entry.party}
        self._entries = [usable[file] for file in files if file in usable]
        self.waiting = [file for file in reversed(files) if file not in usable]
        present = {file.name for file in files}
        if gone := [file.name for file in known if file.name not in present]:
            self._using(lambda database: _store(database, gone, []))

    def entries(self) -> list[IndexedGame]:
        """Returns the games that have been read, newest first."""
        self._entries.sort(key=lambda entry: (entry.began, entry.file), reverse=True)
        return self._entries[:]

    def open_ended(self) -> list[Path]:
        """Returns the records that may have something left to play, newest first."""
        return [self._home.records / file.name for file in self._files if file not in self._settled]

    def catch_up(self, goes_on: Callable[[], bool] = lambda: True) -> None:
        """Read waiting records, newest first: at least one, and more for as long as `goes_on` says."""
        fresh: list[tuple[SavedFile, IndexedGame]] = []
        while self.waiting:
            file = self.waiting.pop()
            fresh.append((file, _entry(self._home.records / file.name, file)))
            more = bool(self.waiting) and goes_on()
            if len(fresh) == BATCH or not more:
                self._entries += [entry for _, entry in fresh]
                self._using(lambda database: _store(database, [], fresh))
                fresh.clear()
            if not more:
                return

    def _using(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        path = self._home.statistics
        with self._home.saving(path):
            try:
                with closing(_connect(path, PATIENCE_S)) as database:
                    return work(database)
            except _FAILURES as error:
                if getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").startswith(_OUT_OF_REACH):
                    raise OSError(0, str(error)) from None
                aside = path.with_suffix(".broken")
                path.replace(aside)
                self._home.warn(f"The statistics are rebuilt from the records. The broken file is {aside}")
        return None
