"""A game as JSON Lines. Each line is whole in itself, so a record is good up to wherever it stops."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from cardslap.engine.board import Facts
from cardslap.engine.cards import format_cards
from cardslap.engine.engine import Engine
from cardslap.engine.inputs import JOIN, WAIT, Input
from cardslap.engine.spec import Setup
from cardslap.records import FORMAT_VERSION
from cardslap.records.notes import PLAYER
from cardslap.records.stand_ins import MARK
from cardslap.records.tracker import OutcomeTracker


def _present(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def header(setup: Setup) -> dict[str, Any]:
    return _present(
        {
            "cardslap": FORMAT_VERSION,
            "game": setup.spec.id,
            "players": list(setup.players),
            "rules": setup.rules,
            "seed": setup.seed,
            "hands": setup.hands and [format_cards(hand) for hand in setup.hands],
            "deck": setup.deck and format_cards(setup.deck),
            "dealer": setup.dealer,
            "carried": setup.carried,
        }
    )


class Recorder:
    """Hands `write` the header and the deal at once, then a line for each step. `notes` join the header.

    Given the facts as a record left them, in `after`, it carries that record on and writes only steps.
    """

    def __init__(
        self,
        engine: Engine,
        write: Callable[[str], None],
        notes: Mapping[str, Any],
        *,
        after: Facts | None = None,
    ) -> None:
        self._table = engine.table
        self._write = write
        self._tracker = OutcomeTracker(engine.table)
        deal = self._tracker.deal()
        if after is None:
            self._line(header(engine.setup) | dict(notes))
            self._line({"ms": 0, "deal": deal})
        else:
            self._tracker.assume_facts(after)

    def stepped(
        self, move: Input | None, refusal: str | None, *, by_stand_in: bool = False, player: object = None
    ) -> None:
        """Writes one step. A step without a move is a timer that rang. `player` describes a newcomer."""
        fields: dict[str, Any] = {"ms": 0, "do": WAIT}
        if move:
            remarks = {"handicap": move.handicap or None, MARK: by_stand_in or None, "refused": refusal}
            leeway = {"hold": move.hold or None, "forgiven": move.forgiven or None}
            seat = None if move.do == JOIN else move.seat
            fields = _present(move._asdict() | leeway | remarks | {"seat": seat, PLAYER: player})
        self._line(fields | {"ms": self._table.now, "then": self._tracker.changes()})

    def _line(self, fields: Mapping[str, Any]) -> None:
        self._write(json.dumps(fields, ensure_ascii=False) + "\n")
