"""Saving every game as it is played."""

from datetime import UTC, datetime
from pathlib import Path
from secrets import token_hex

from cardslap.engine.errors import Mistake
from cardslap.play.match import Match
from cardslap.records.writer import Recorder
from cardslap.store.home import Home


class _RecordFile:
    """Appends line by line, so that a killed game keeps all that it wrote."""

    def __init__(self, home: Home, path: Path) -> None:
        self._home = home
        self._path = path
        self._unsaved = b""
        self._size = 0

    def hold(self, line: str) -> None:
        self._unsaved += line.encode()

    def flush(self) -> None:
        """What cannot be written now is tried again, so that the record never has a gap."""
        with self._home.saving(self._path):
            if not self._size:
                self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("r+b" if self._size else "wb") as file:
                file.seek(self._size)
                file.write(self._unsaved)
            self._size += len(self._unsaved)
            self._unsaved = b""


class Archive:
    """`also` is a further file for the first game; rematches go beside it, numbered from 2."""

    def __init__(self, home: Home, also: Path | None = None) -> None:
        self._home = home
        self._also = also
        self._games = 0

    def record(self, match: Match) -> None:
        self._games += 1
        began = datetime.now(UTC)
        name = f"{began:%Y%m%d-%H%M%S-%f}-{match.setup.spec.id}-{token_hex(2)}.jsonl"
        files = [_RecordFile(self._home, self._home.records / name)]
        if also := self._also:
            path = also if self._games == 1 else also.with_stem(f"{also.stem}-{self._games}")
            files.append(_RecordFile(self._home, path))

        def write(line: str) -> None:
            for file in files:
                file.hold(line)
                # A game in which nothing happened is not worth a place in the archive.
                if match.started or file is not files[0]:
                    file.flush()

        notes = {"date": began.isoformat(timespec="seconds"), "bots": [p.level for p in match.players]}
        match.loop.observers.append(Recorder(match.engine, write, notes).stepped)


def latest_record(home: Home) -> Path:
    if latest := max(home.records.glob("*.jsonl"), default=None):
        return latest
    raise Mistake("there is no saved game yet. Play one, or name a file.")
