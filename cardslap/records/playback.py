"""From a record to a board: a script through today's rules, a saved game through its outcomes."""

import json
from dataclasses import replace
from typing import Any

from cardslap.engine.board import Board
from cardslap.engine.engine import Engine
from cardslap.engine.errors import Mistake
from cardslap.engine.view import View
from cardslap.records.outcomes import Outcome, OutcomeTracker, SavedBoard
from cardslap.records.reader import Line, Record, blaming
from cardslap.records.typed_args import as_offered

_DECIDING = ("zones", "cards", "turn", "revision", "out", "played", "captures")
"""The parts of an outcome that say how the game went. Wording and facts may change between versions."""


def run_inputs(record: Record) -> Engine:
    with blaming(record.source, 1):
        engine = Engine(record.setup)
    typed = record.is_script
    for line in record.lines:
        if line.move:
            engine.step(as_offered(line.move, engine) if typed else line.move)
        else:
            engine.advance(line.ms)
    return engine


def with_outcomes(record: Record) -> Record:
    """A script as a saved game: with its deal, a line for each timer, and outcomes from today's rules."""
    if not record.is_script:
        return record
    with blaming(record.source, 1):
        engine = Engine(record.setup)
    table, tracker = engine.table, OutcomeTracker(engine.table)
    lines = [Line(1, 0, outcome=_as_saved(tracker.deal()))]
    for line in record.lines:
        while not table.result and table.timers.next_due <= line.ms:
            engine.ring()
            lines.append(Line(line.number, table.now, outcome=_as_saved(tracker.changes())))
        if table.result:
            break
        refusal = engine.step(as_offered(line.move, engine)) if line.move else None
        lines.append(line._replace(outcome=_as_saved(tracker.changes()), refusal=refusal))
    return replace(record, lines=lines)


def _as_saved(outcome: Outcome) -> Outcome:
    saved: Outcome = json.loads(json.dumps(outcome))
    return saved


def retrace(record: Record) -> Engine:
    """The engine where a saved game stops, as long as today's rules take it the same way."""
    engine = Engine(record.setup)
    table, tracker = engine.table, OutcomeTracker(engine.table)
    for line in record.lines:
        opening = line is record.lines[0]
        if line.move:
            engine.step(line.move)
        elif not opening and table.timers.next_due <= line.ms:
            # Each timer has a line of its own, even where several ring at one tick.
            engine.ring()
        if _gist(tracker.deal() if opening else tracker.changes()) != _gist(line.outcome or {}):
            with blaming(record.source, line.number):
                raise Mistake(
                    "today's rules play this differently, so the game cannot go on. It can still be watched."
                )
    return engine


def _gist(outcome: Outcome) -> list[Any]:
    return [*map(outcome.get, _DECIDING), bool(outcome.get("result"))]


def apply_line(board: SavedBoard, record: Record, line: Line) -> None:
    with blaming(record.source, line.number):
        try:
            board.apply(line.ms, line.outcome or {})
        except SavedBoard.MALFORMED:
            raise Mistake("its outcome is damaged.") from None


def final_board(record: Record) -> Board:
    if record.is_script:
        return run_inputs(record).table
    board = SavedBoard(len(record.setup.players), record.setup.rules)
    for line in record.lines:
        apply_line(board, record, line)
    return board


def standing(game_id: str, board: Board) -> dict[str, Any]:
    """Where things stand, as `replay --json` prints it."""
    result = board.result
    return {
        "game": game_id,
        "over": result is not None,
        "winners": list(result.winners) if result else [],
        "losers": list(result.losers) if result else [],
        "out": sorted(board.out),
        "turn": View(board, None).turn,
        "cards": [board.owned(seat) for seat in range(board.seats)],
        "pile": board.owned(None),
        "played": board.played,
        "captures": board.captures,
    }
