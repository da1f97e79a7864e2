"""A row for each saved game, in SQLite. It holds nothing that the records do not, so it can be rebuilt."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

from cardslap.engine.errors import UserError
from cardslap.games import GAME_IDS, find_game
from cardslap.play.evening import party
from cardslap.play.match.performance import performances
from cardslap.records.notes import bot_levels
from cardslap.records.summary import RecordSummary, summarize
from cardslap.store.home import Home
from cardslap.store.saved_files import SavedFile, saved_files

T = TypeVar("T")
State = Literal["finished", "unfinished", "script", "broken"]

PATIENCE_S = 2.0
"""How long another copy's writing is waited for."""
BATCH = 500
_SCHEMA = """
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS games (
        file TEXT PRIMARY KEY, size INTEGER NOT NULL, changed_ns INTEGER NOT NULL,
        began REAL NOT NULL, game TEXT NOT NULL, state TEXT NOT NULL, ms INTEGER NOT NULL,
        party INTEGER NOT NULL, problem TEXT NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS seats (
        file TEXT NOT NULL, seat INTEGER NOT NULL, name TEXT NOT NULL, level TEXT, place INTEGER,
        won INTEGER NOT NULL, lost INTEGER NOT NULL, races_won INTEGER NOT NULL, fouls INTEGER NOT NULL,
        reactions TEXT NOT NULL, PRIMARY KEY (file, seat)
    ) WITHOUT ROWID;
"""


class IndexedSeat(NamedTuple):
    name: str
    level: str | None
    place: int | None
    """None unless the game is finished."""
    won: bool
    lost: bool
    races_won: int
    fouls: int
    reactions: str
    """Milliseconds, with commas between them."""


class IndexedGame(NamedTuple):
    file: str
    began: float
    """Seconds since 1970."""
    game: str
    state: State
    ms: int
    party: bool
    problem: str
    seats: list[IndexedSeat]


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
    result, seats = record.result, len(record.setup.players)
    levels = bot_levels(record.notes, seats)
    return [
        IndexedSeat(
            name,
            levels[seat],
            max(1, min(seats, result.places[seat])) if result else None,
            bool(result and seat in result.winners),
            bool(result and seat in result.losers),
            done.races_won,
            done.fouls,
            ",".join(map(str, done.reactions)),
        )
        for seat, (name, done) in enumerate(
            zip(record.setup.players, performances(record.events, seats), strict=True)
        )
    ]


def _connect(place: Path, patience_s: float) -> sqlite3.Connection:
    database = sqlite3.connect(place, timeout=patience_s)
    try:
        database.executescript(_SCHEMA)
    except sqlite3.Error:
        database.close()
        raise
    return database


def _store(database: sqlite3.Connection, gone: list[str], fresh: list[tuple[SavedFile, IndexedGame]]) -> None:
    outdated = [(name,) for name in (*gone, *(file.name for file, _ in fresh))]
    with database:
        database.executemany("DELETE FROM games WHERE file = ?", outdated)
        database.executemany("DELETE FROM seats WHERE file = ?", outdated)
        database.executemany(
            "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [(*file, *entry[1:-1]) for file, entry in fresh],
        )
        database.executemany(
            "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [(entry.file, place, *seat) for _, entry in fresh for place, seat in enumerate(entry.seats)],
        )


def _load(database: sqlite3.Connection) -> dict[SavedFile, IndexedGame]:
    with database:
        # One transaction, so that another copy cannot write between the two questions.
        database.execute("BEGIN")
        games = database.execute("SELECT * FROM games").fetchall()
        seats = database.execute("SELECT * FROM seats ORDER BY file, seat").fetchall()
    by_file: dict[str, list[IndexedSeat]] = {row[0]: [] for row in games}
    for row in seats:
        by_file.get(row[0], []).append(IndexedSeat._make(row[2:]))
    return {SavedFile._make(row[:3]): IndexedGame._make((row[0], *row[3:], by_file[row[0]])) for row in games}


def note_finished(home: Home, path: Path) -> None:
    """Add a game as it ends. This never waits or complains: what it misses, the next `Index` finds."""
    with suppress(OSError, sqlite3.Error):
        status = path.stat()
        file = SavedFile(path.name, status.st_size, status.st_mtime_ns)
        with closing(_connect(home.statistics, patience_s=0)) as database:
            _store(database, [], [(file, _entry(path, file))])


class Index:
    """The saved games as they are now. Those in `waiting` are new or changed, and are still to be read.

    Where the database cannot be used, the same answers come from the records, only more slowly.
    """

    def __init__(self, home: Home, *, rebuild: bool = False) -> None:
        self._home = home
        files = self._files = saved_files(home)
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
        """Those that have been read, newest first."""
        self._entries.sort(key=lambda entry: (entry.began, entry.file), reverse=True)
        return self._entries[:]

    def open_ended(self) -> list[Path]:
        """Newest first, every record but those that are known to have nothing left to play."""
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
            except sqlite3.OperationalError as error:
                raise OSError(0, str(error)) from None
            except (sqlite3.DatabaseError, TypeError):
                aside = path.with_suffix(".broken")
                path.replace(aside)
                self._home.warn(f"The statistics are rebuilt from the records. The broken file is {aside}")
        return None
