"""Finding a game that was left unfinished, and taking it up where its record stops."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardslap.engine.errors import Mistake
from cardslap.play import party, series
from cardslap.play.clock import Clock
from cardslap.play.match import Match
from cardslap.play.party import Party
from cardslap.play.seats import Player
from cardslap.play.series import Series
from cardslap.play.trail import Trail
from cardslap.records.fields import respelled
from cardslap.records.playback import final_board, retrace
from cardslap.records.reader import MOST_BYTES, Record, parse_record
from cardslap.records.skim import Skim, skim
from cardslap.records.text import read_text
from cardslap.store.archive import Archive
from cardslap.store.home import Home
from cardslap.store.index import Index
from cardslap.store.record_file import RecordFile, is_in_play
from cardslap.store.toml import naming

IN_PLAY = "is still open in another cardslap. Leave it there first."


def last_unfinished(home: Home) -> Path:
    """The newest game that can go on, or the last game so far of a party that has more to come."""
    passed_over = False
    for path in _unfinished(home):
        if not is_in_play(path):
            return path
        passed_over = True
    raise Mistake(f"the unfinished game {IN_PLAY}" if passed_over else "there is no unfinished game.")


def _unfinished(home: Home) -> Iterator[Path]:
    parties: set[str] = set()
    for path in Index(home).open_ended():
        try:
            record = skim(path, races=False)
        except Mistake:
            continue
        note = record.header.get(party.NOTE)
        evening = str(note.get("id")) if isinstance(note, dict) else ""
        if evening not in parties and _can_go_on(record):
            yield path
        if evening:
            parties.add(evening)


def _can_go_on(record: Skim) -> bool:
    if record.is_script or record.header.get("hosted"):
        return False
    try:
        return not record.result or record.header[party.NOTE]["game"] < record.header[party.NOTE]["games"]
    except (LookupError, TypeError):
        return False


def resume(home: Home, path: Path, clock: Clock) -> Series | Party:
    """Its match waits at the ready check, and adds to the same record."""
    file = RecordFile(home, path)
    if not file.claim():
        raise Mistake(f"this game {IN_PLAY}")
    try:
        return _take_up(Archive(home), file, clock)
    except Mistake:
        file.close()
        raise


def _take_up(archive: Archive, file: RecordFile, clock: Clock) -> Series | Party:
    text = read_text(file.path, MOST_BYTES, torn_end=True)
    record = parse_record(text, str(file.path))
    if record.is_script:
        raise Mistake("a script can be watched, but not played on.")
    if record.notes.get("hosted"):
        raise Mistake("this game was played at an SSH table, so it cannot go on at one keyboard.")
    saved, engine, players = final_board(record), retrace(record), _players(record)

    def on_match(match: Match) -> None:
        if match.engine is engine:
            match.trail = Trail.of(record)
            file.carry_on("\n".join(text.split("\n")[: record.lines[-1].number]) + "\n")
            archive.carry_on(match, file, saved.position.facts())
        else:
            archive.record(match)

    if saved.result and party.NOTE not in record.notes:
        raise Mistake("this game is over.")
    with naming(file.path):
        if party.NOTE in record.notes:
            return Party.resumed(record.notes[party.NOTE], engine, players, clock, on_match)
        return Series(engine, players, clock, on_match, record.notes.get(series.NOTE))


def _players(record: Record) -> list[Player]:
    names = record.setup.players
    seats: Any = record.notes.get("seats") or [{}] * len(names)
    with naming(f"{record.source}: seats"):
        if not isinstance(seats, list) or len(seats) != len(names):
            raise Mistake("must be a list with an entry for each player.")
        return [Player.from_json(respelled(s) | {"name": name}) for s, name in zip(seats, names, strict=True)]
