"""From a record to a board: a script through today's rules, a saved game through its outcomes."""

from collections.abc import Iterator
from dataclasses import replace

from cardslap.engine.board import Board
from cardslap.engine.engine import Engine
from cardslap.engine.errors import UserError
from cardslap.engine.view import View
from cardslap.kit.events import Feinted
from cardslap.records.outcomes import Outcome, read_outcome
from cardslap.records.reader import Line, Record, blaming
from cardslap.records.saved_board import SavedBoard
from cardslap.records.tracker import JsonObject, OutcomeTracker, as_saved
from cardslap.records.typed_args import as_offered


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
    """Turns a script into a saved game, with a deal, timers and outcomes from today's rules."""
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


def _as_saved(changes: JsonObject) -> Outcome:
    return read_outcome(as_saved(changes))


def retrace(record: Record) -> Engine:
    """Returns the engine where a saved game stops. A game that needed the old rulings keeps them."""
    try:
        return _retrace(record, Engine(record.setup))
    except UserError as problem:
        engine = Engine(record.setup)
        engine.game.use_old_rulings()
        try:
            return _retrace(record, engine)
        except UserError:
            raise problem from None


def _retrace(record: Record, engine: Engine) -> Engine:
    table, tracker = engine.table, OutcomeTracker(engine.table)
    for line in record.lines:
        opening = line is record.lines[0]
        if line.move and _changed_nothing(line):
            engine.advance(line.ms)
        elif line.move:
            engine.step(line.move)
        elif not opening and table.timers.next_due <= line.ms:
            # Each timer has a line of its own, even where several ring at one tick.
            engine.ring()
        today = read_outcome(tracker.deal() if opening else tracker.changes())
        if _gist(today) != _gist(line.outcome or Outcome()):
            with blaming(record.source, line.number):
                raise UserError(
                    "today's rules play this differently, so the game cannot go on. It can still be watched."
                )
    return engine


def _changed_nothing(line: Line) -> bool:
    """A press that was refused, or taken for a feint, stays without effect even if today's rules allow it."""
    events = line.outcome.events if line.outcome else ()
    return bool(line.refusal) or any(event.kind == Feinted.kind for event in events)


def _gist(outcome: Outcome) -> tuple[object, ...]:
    """Picks the parts that say how the game went. Wording and facts may change between versions."""
    counts = outcome.revision, outcome.played, outcome.captures
    return outcome.zones, outcome.cards, outcome.turn, outcome.out, counts, outcome.result is None


def apply_line(board: SavedBoard, record: Record, line: Line) -> None:
    with blaming(record.source, line.number):
        board.apply(line.ms, line.outcome or Outcome())


def each_step(record: Record) -> Iterator[Board]:
    """Yields one board again and again, after each line of a saved game."""
    board = SavedBoard(record.setup)
    for line in record.lines:
        apply_line(board, record, line)
        yield board


def final_board(record: Record) -> Board:
    if record.is_script:
        return run_inputs(record).table
    *_, board = each_step(record)
    return board


def standing(game_id: str, board: Board) -> JsonObject:
    """Says where things stand, as `replay --json` prints it."""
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
