"""From a record to a board: a script through today's rules, a saved game through its outcomes."""

from typing import Any

from cardslap.engine.board import Board
from cardslap.engine.engine import Engine
from cardslap.engine.errors import Mistake
from cardslap.engine.view import View
from cardslap.records.outcomes import SavedBoard
from cardslap.records.reader import Line, Record, blaming


def run_inputs(record: Record) -> Engine:
    engine = Engine(record.setup)
    for line in record.lines:
        if line.move:
            engine.step(line.move)
        else:
            engine.advance(line.ms)
    return engine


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
