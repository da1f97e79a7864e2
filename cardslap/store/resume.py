"""Finding a game that was left unfinished, and taking it up where its record stops."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardslap.engine.errors import UserError
from cardslap.play.evening import party, series
from cardslap.play.evening.party import Party
from cardslap.play.evening.series import Series
from cardslap.play.match.clock import Clock
from cardslap.play.match.match import Match
from cardslap.play.match.seats import Player
from cardslap.play.match.trail import Trail
from cardslap.records.fields import respelled
from cardslap.records.notes import PartyNote, party_note, score_note
from cardslap.records.playback import each_step, final_board, retrace
from cardslap.records.reader import Record, blaming, parse_record, record_text
from cardslap.records.summary import RecordSummary, summarize
from cardslap.store.archive import Archive
from cardslap.store.copies import copies_of
from cardslap.store.home import Home
from cardslap.store.index import Index
from cardslap.store.record_file import RecordFile, is_in_play
from cardslap.store.titles import party_ends
from cardslap.store.toml import naming

IN_PLAY = "is still open in another cardslap. Leave it there first."


def last_unfinished(home: Home) -> Path:
    """Finds the newest game that can go on, or the latest game of a party that has more to come."""
    passed_over = False
    for path in _unfinished(home):
        if not is_in_play(path):
            return path
        passed_over = True
    raise UserError(f"the unfinished game {IN_PLAY}" if passed_over else "there is no unfinished game.")


def _unfinished(home: Home) -> Iterator[Path]:
    parties = set(party_ends(home))
    for path in Index(home).open_ended():
        with suppress(UserError):
            record = summarize(path, races=False)
            note = record.notes.get(party.NOTE)
            evening = None if note is None else party_note(note, record.setup.players)
            if not (evening and evening.id in parties) and _can_go_on(record, evening):
                yield path
            if evening:
                parties.add(evening.id)


def _can_go_on(record: RecordSummary, evening: PartyNote | None) -> bool:
    if record.is_script or record.notes.get("hosted"):
        return False
    if not (record.result and evening):
        return not record.result
    # A party from before there was sudden death has no `planned_for`, and its tie stands.
    is_tied = party.ends_in_a_tie(evening, record.roster.setup.players, record.result)
    return evening.game < evening.games or (is_tied and evening.planned_for is not None)


def resume(home: Home, path: Path, clock: Clock, archive: Archive | None = None) -> Series | Party:
    """The match waits at the ready check, and adds to the same record. An SSH table brings its archive."""
    file = RecordFile(home, path)
    if not file.claim():
        raise UserError(f"this game {IN_PLAY}")
    try:
        return _take_up(home, archive or Archive(home), file, clock)
    except UserError:
        file.close()
        raise


def _take_up(home: Home, archive: Archive, file: RecordFile, clock: Clock) -> Series | Party:
    text = record_text(file.path)
    record = parse_record(text, str(file.path))
    if record.is_script:
        raise UserError("a script can be watched, but not played on.")
    if record.notes.get("hosted") and not archive.hosted:
        raise UserError(
            "this game was played at an SSH table, so only `cardslap host --resume` goes on with it."
        )
    saved, engine, players = final_board(record), retrace(record), players_of(record)
    if copies := copies_of(home, file.path, record, text):
        archive.go_on_copying(copies.also, copies.games)

    def on_match(match: Match) -> None:
        if match.engine is engine:
            match.trail = Trail.of(each_step(record))
            match.stand_ins = record.stand_ins
            files = _claim_all(home, file, copies.files) if copies else [file]
            for each in files:
                each.carry_on("\n".join(text.split("\n")[: record.lines[-1].number]) + "\n")
            archive.carry_on(match, files, saved.position.facts())
        else:
            archive.record(match)

    if saved.result and party.NOTE not in record.notes:
        raise UserError("this game is over.")
    dealt_in = len(record.setup.players)
    with naming(file.path):
        if party.NOTE in record.notes:
            note = party_note(record.notes[party.NOTE], record.setup.players)
            return Party.resumed(note, engine, players, clock, on_match)
        saved_score = record.notes.get(series.NOTE)
        score = None if saved_score is None else score_note(saved_score, dealt_in)
        return Series(engine, players, clock, on_match, (score.game, score.wins) if score else None)


def _claim_all(home: Home, claimed: RecordFile, paths: Iterable[Path]) -> list[RecordFile]:
    files = [claimed if path.samefile(claimed.path) else RecordFile(home, path) for path in paths]
    return [file for file in files if file is claimed or file.claim()]


def players_of(record: Record) -> list[Player]:
    names = record.setup.players
    seats: Any = record.notes.get("seats") or [{}] * len(names)
    with naming(f"{record.source}: seats"):
        if not isinstance(seats, list) or len(seats) != len(names):
            raise UserError("must be a list with an entry for each player.")
        players = [_player(note, name) for note, name in zip(seats, names, strict=True)]
    for line in record.lines:
        if move := line.arrival:
            with blaming(record.source, line.number):
                players[move.seat : move.seat + 1] = [_player(line.player or {}, str(move.arg))]
    return players


def _player(note: object, name: str) -> Player:
    return Player.from_json(respelled(note) | {"name": name})
