"""Saving every game as it is played."""

from datetime import UTC, datetime
from pathlib import Path
from secrets import token_hex
from typing import Any

from cardslap.engine.board import Facts
from cardslap.engine.inputs import ARRIVALS, Input
from cardslap.play.evening import party
from cardslap.play.match.match import Match
from cardslap.records import ARRIVALS_VERSION
from cardslap.records.writer import Recorder
from cardslap.store.home import Home
from cardslap.store.record_file import RecordFile
from cardslap.store.saved_files import STAMP

COPY_NOTE = "copy"
"""A record's header says under this key where its `--record` copy is."""


def copy_path(also: Path, game: int) -> Path:
    return also if game == 1 else also.with_stem(f"{also.stem}-{game}")


class _Recording:
    """It writes one match to its files, of which the first is in the archive."""

    def __init__(
        self, home: Home, match: Match, files: list[RecordFile], notes: dict[str, Any], after: Facts | None
    ) -> None:
        self._home = home
        self._match = match
        self._files = files
        self._party = match.notes.get(party.NOTE, {"game": 1, "games": 1})
        self._is_hosted_party = "hosted" in notes and party.NOTE in notes
        self._recorder = Recorder(match.engine, self._hold, notes, after=after)
        match.loop.observers.append(self._stepped)
        match.watchers.append(self._flush)
        match.closers.append(self._close)
        self._flush()

    def _hold(self, line: str) -> None:
        for file in self._files:
            file.hold(line)

    def _flush(self) -> None:
        # A game that never began is not worth a place in the archive, unless a party waits on it.
        begun = self._match.started or self._party["game"] > 1 or self._is_hosted_party
        for file in self._files[0 if begun else 1 :]:
            file.flush()

    def _stepped(self, move: Input | None, refusal: str | None) -> None:
        match = self._match
        if move and move.do in ARRIVALS:
            self._recorder.stepped(move, refusal, player=match.players[move.seat].as_json())
            for file in self._files:
                file.raise_version(ARRIVALS_VERSION)
        else:
            self._recorder.stepped(move, refusal, by_stand_in=move is not None and move.seat in match.away)
        self._flush()
        if self._match.engine.table.result:
            from cardslap.store.index import note_finished

            for file in self._files:
                file.sync()
            note_finished(self._home, self._files[0].path)
            # Between a party's games, the lock on the last one shows that the party is still on.
            if self._party["game"] == self._party["games"]:
                self._close()

    def _close(self) -> None:
        self._flush()
        for file in self._files:
            file.close()


class Archive:
    """`also` is a further file for the first game; rematches go beside it, numbered from 2.

    A `hosted` game had players at other screens, so only a host can resume it.
    """

    def __init__(self, home: Home, also: Path | None = None, *, hosted: bool = False) -> None:
        self._home = home
        self._also = also
        self.hosted = hosted
        self.latest: Path | None = None
        """This is the record of the game that was last begun or carried on."""
        self._games = 0

    def go_on_copying(self, also: Path, games: int) -> None:
        """Numbers later games after the `games` that went to `also`, unless it has a file of its own."""
        if self._also is None:
            self._also, self._games = also, games

    def record(self, match: Match) -> None:
        self._games += 1
        began = datetime.now(UTC)
        name = f"{began:{STAMP}}-{match.setup.spec.id}-{token_hex(2)}.jsonl"
        files = [RecordFile(self._home, self._home.records / name)]
        self.latest = files[0].path
        notes = {
            "date": began.isoformat(timespec="microseconds"),
            "seats": [player.as_json() for player in match.players],
            **({"hosted": True} if self.hosted else {}),
            **match.notes,
        }
        if also := self._also:
            files.append(RecordFile(self._home, copy_path(also, self._games)))
            notes[COPY_NOTE] = {"path": str(also.absolute()), "game": self._games, "of": name}
        _Recording(self._home, match, files, notes, None)

    def carry_on(self, match: Match, files: list[RecordFile], facts: Facts) -> None:
        """Add a resumed match's steps to its record and any copy, which left off with these facts."""
        self.latest = files[0].path
        _Recording(self._home, match, files, {}, facts)
