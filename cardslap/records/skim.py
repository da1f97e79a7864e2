"""What lists and statistics need of a record, from the few lines that hold it.

Skimming is many times as fast as reading, and does not notice damage in the lines that it skips.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cardslap.engine.board import Result
from cardslap.engine.errors import Mistake
from cardslap.engine.events import Event
from cardslap.engine.options import Rules
from cardslap.engine.spec import Spec
from cardslap.games import find_game
from cardslap.records.fields import Fields, parse_object, required, texts, whole
from cardslap.records.outcomes import SavedBoard
from cardslap.records.reader import MOST_BYTES, MOST_MS, check_version, has_content, is_torn
from cardslap.records.text import clean_name, read_text

_RACE_OR_FOUL = re.compile(r'"kind": ?"(?:race|foul)"')


class Skim(NamedTuple):
    spec: Spec
    players: tuple[str, ...]
    header: Fields
    is_script: bool
    ms: int
    result: Result | None
    events: list[Event]
    """Every race and foul, among others."""


def skim(path: Path, *, races: bool = True) -> Skim:
    """Without `races`, only the first line and the last are looked at."""
    text = read_text(path, MOST_BYTES, torn_end=True).strip()
    try:
        return _skim(text, races)
    except Mistake as mistake:
        raise Mistake(f"{path}: {mistake}") from None
    except SavedBoard.MALFORMED:
        raise Mistake(f"{path}: has a damaged outcome.") from None


def _skim(text: str, races: bool) -> Skim:
    if text[:1] + text[-1:] != "{}":
        text = "\n".join(filter(has_content, text.split("\n")))
    first, _, steps = text.partition("\n")
    header = parse_object(first)
    check_version(header)
    spec = find_game(str(required(header, "game")))
    players = tuple(map(clean_name, texts(header, "players")))
    spec.check_seats(len(players))
    steps, _, last = steps.rpartition("\n")
    if is_torn(last):
        steps, _, last = steps.rstrip().rpartition("\n")
    board = SavedBoard(len(players), Rules())
    fields: Fields = {}
    for row in filter(None, (*_telling_rows(steps if races else ""), last)):
        fields = parse_object(row)
        board.hear(whole(fields, "ms", MOST_MS), fields.get("then") or fields.get("deal") or {})
    is_script = "then" not in fields and "deal" not in fields
    ms = whole(fields, "ms", MOST_MS) if fields else 0
    return Skim(spec, players, header, is_script, ms, board.result, board.events)


def _telling_rows(steps: str) -> Iterator[str]:
    end = 0
    while found := _RACE_OR_FOUL.search(steps, end):
        end = steps.find("\n", found.end())
        end = len(steps) if end < 0 else end
        if has_content(row := steps[steps.rfind("\n", 0, found.start()) + 1 : end]):
            yield row
