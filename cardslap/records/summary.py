"""What lists and statistics need of a record: its header, its races and fouls, and how it ended."""

from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from cardslap.engine.board import Result
from cardslap.engine.events import Event
from cardslap.engine.inputs import ARRIVALS
from cardslap.engine.race import RaceClosed
from cardslap.engine.spec import Setup
from cardslap.kit.events import Fouled
from cardslap.records.fields import Fields
from cardslap.records.outcomes import Outcome
from cardslap.records.reader import (
    MOST_MS,
    Line,
    Record,
    Roster,
    blaming,
    parse_record,
    record_text,
    split_record,
)
from cardslap.records.saved_board import SavedBoard
from cardslap.records.stand_ins import MARK, StandIns


class RecordSummary(NamedTuple):
    setup: Setup
    notes: Fields
    is_script: bool
    ms: int
    result: Result | None
    events: list[Event]
    """These are the races and the fouls."""
    stand_ins: StandIns
    roster: Roster
    """These players were at the table in the end."""


class _SavedLine(msgspec.Struct):
    """Statistics may read thousands of records, so a line's input is not looked at."""

    ms: Annotated[int, msgspec.Meta(ge=0, le=MOST_MS)]
    deal: Outcome | None = None
    then: Outcome | None = None


_DECODER = msgspec.json.Decoder(_SavedLine)
_COUNTED = (RaceClosed.kind, Fouled.kind)


def summarize(path: Path, *, races: bool = True) -> RecordSummary:
    """Without `races`, only the header, the deal and the last line are read."""
    record = _read_outcomes(path, races)
    roster = record.last_roster
    board, is_script = SavedBoard(roster.setup), record.is_script
    for line in () if is_script else record.lines:
        if (outcome := line.outcome) is not None and (outcome.events or outcome.result):
            counted = tuple(event for event in outcome.events if event.kind in _COUNTED)
            with blaming(record.source, line.number):
                board.hear(line.ms, Outcome(events=counted, result=outcome.result))
    ms = record.lines[-1].ms if record.lines else 0
    return RecordSummary(
        record.setup, record.notes, is_script, ms, board.result, board.events, record.stand_ins, roster
    )


def _read_outcomes(path: Path, every_line: bool) -> Record:
    text = record_text(path)
    record, rows = split_record(text, str(path))
    has_arrivals = any(f'"{do}"' in text for do in ARRIVALS)
    if has_arrivals or (every_line and (record.notes.get("hosted") or f'"{MARK}"' in text)):
        # Only the full reader looks at who arrived, and at who made each input.
        return parse_record(text, str(path))
    try:
        for number, row in rows if every_line else rows[:1] + rows[1:][-1:]:
            saved = _DECODER.decode(row)
            record.lines.append(
                Line(number, saved.ms, None, saved.then if saved.deal is None else saved.deal)
            )
    except (msgspec.DecodeError, RecursionError):
        # It was typed or damaged. The reader forgives loose spelling, or names the line and the cause.
        return parse_record(text, str(path))
    return record
