"""Reading a saved game or a typed script, with a clear word on any line that is wrong."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from cardslap.engine.cards import Card, parse_cards
from cardslap.engine.errors import Mistake, pick, quote, spelling, unknown
from cardslap.engine.inputs import WAIT, Input
from cardslap.engine.spec import Setup
from cardslap.games import find_game
from cardslap.records import FORMAT_VERSION
from cardslap.records.outcomes import Outcome
from cardslap.records.text import clean_name, read_text

MOST_BYTES = 64_000_000
MOST_MS = 7 * 24 * 3_600_000
DEEPEST_NESTING = 32
_HEADER_FIELDS = (
    "cardslap",
    "game",
    "players",
    "rules",
    "preset",
    "seed",
    "hands",
    "deck",
    "dealer",
    "carried",
)

Fields = dict[str, Any]


class Line(NamedTuple):
    number: int
    ms: int
    move: Input | None = None
    """None where the line only moves the clock."""
    outcome: Outcome | None = None
    refusal: str | None = None


@dataclass(frozen=True)
class Record:
    source: str
    setup: Setup
    notes: Fields
    """The header's fields that do not decide the game, such as which seats were bots."""
    lines: list[Line]

    @property
    def is_script(self) -> bool:
        """A saved game opens with its deal, and has an outcome on every line."""
        outcomes = [line.outcome for line in self.lines]
        return not outcomes or None in outcomes or "zones" not in (outcomes[0] or {})


@contextmanager
def blaming(source: str, line: int) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        raise Mistake(f"{source}: line {line}: {mistake}") from None


def read_record(path: Path) -> Record:
    return parse_record(read_text(path, MOST_BYTES, torn_end=True), str(path))


def parse_record(text: str, source: str = "script") -> Record:
    rows = text.split("\n")
    numbered = [(number, row) for number, row in enumerate(rows, 1) if row.strip()]
    if not numbered:
        raise Mistake(f"{source}: is empty. A record starts with a header line.")
    with blaming(source, numbered[0][0]):
        fields = _object(numbered[0][1])
        setup = _setup(fields)
    lines: list[Line] = []
    for number, row in numbered[1:]:
        if number == len(rows) and _is_torn(row):
            break
        with blaming(source, number):
            lines.append(_line(number, _object(row), setup, lines[-1].ms if lines else 0))
    notes = {name: value for name, value in fields.items() if name not in _HEADER_FIELDS}
    return Record(source, setup, notes, lines)


def _is_torn(last_row: str) -> bool:
    """A last line with no newline and an unclosed brace was cut off as it was written."""
    try:
        _object(last_row)
    except Mistake:
        return last_row.count("{") > last_row.count("}") or not last_row.rstrip().endswith("}")
    return False


def _object(row: str) -> Fields:
    try:
        value = json.loads(row)
    except json.JSONDecodeError as error:
        raise Mistake(f"is not JSON: {error.msg.lower()}, column {error.colno}.") from None
    except (RecursionError, ValueError):
        raise Mistake("is nested too deeply, or has too long a number.") from None
    if not isinstance(value, dict):
        raise Mistake("must be one JSON object, in braces.")
    if row.count("[") + row.count("{") > DEEPEST_NESTING and _depth(value) > DEEPEST_NESTING:
        raise Mistake(f"is nested more than {DEEPEST_NESTING} deep.")
    fields = {spelling(name): item for name, item in value.items()}
    if len(fields) < len(value):
        raise Mistake("has one field twice, in different spellings.")
    return fields


def _depth(value: object) -> int:
    depth, level = 0, [value]
    while level := [item for item in level if isinstance(item, dict | list)]:
        level = [inner for item in level for inner in (item.values() if isinstance(item, dict) else item)]
        depth += 1
    return depth


def _required(fields: Fields, name: str) -> Any:
    if fields.get(name) is None:
        raise Mistake(f'"{name}" is missing.')
    return fields[name]


def _whole(fields: Fields, name: str, high: int, low: int = 0) -> int:
    value = _required(fields, name)
    try:
        whole = int(value)
        exact = not isinstance(value, bool) and (isinstance(value, str) or whole == value)
    except (TypeError, ValueError, OverflowError):
        exact = False
    if not exact or not low <= whole <= high:
        raise Mistake(f'"{name}" must be a whole number from {low} to {high}, not {quote(value)}.')
    return whole


def _optional_whole(fields: Fields, name: str, high: int, low: int = 0) -> int | None:
    return None if fields.get(name) is None else _whole(fields, name, high, low)


def _texts(fields: Fields, name: str) -> list[str]:
    value = _required(fields, name)
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise Mistake(f'"{name}" must be a list of texts, one for each seat.')
    return value


def _cards(text: object) -> tuple[Card, ...]:
    if not isinstance(text, str):
        raise Mistake('"deck" must be cards in one text, such as "9S 4D".')
    return tuple(parse_cards(text))


def _setup(fields: Fields) -> Setup:
    if "cardslap" not in fields:
        raise Mistake('is not a cardslap record: its header must have "cardslap": 1.')
    version = _whole(fields, "cardslap", 10**6, 1)
    if version > FORMAT_VERSION:
        raise Mistake(f"was saved by a newer cardslap, in format {version}. Upgrade to open it.")
    _refuse_misspellings(fields)
    spec = find_game(str(_required(fields, "game")))
    rules = fields.get("rules") or {}
    if not isinstance(rules, dict):
        raise Mistake('"rules" must be an object, such as {"sandwich": true}.')
    return Setup(
        spec,
        tuple(map(clean_name, _texts(fields, "players"))),
        spec.resolve(str(fields.get("preset") or "classic"), rules),
        _optional_whole(fields, "seed", 2**128, -(2**128)) or 0,
        hands=None if fields.get("hands") is None else tuple(map(_cards, _texts(fields, "hands"))),
        deck=None if fields.get("deck") is None else _cards(fields["deck"]),
        dealer=_optional_whole(fields, "dealer", spec.max_players),
        carried=fields.get("carried"),
    )


def _refuse_misspellings(fields: Fields) -> None:
    """Other fields are notes, but "rule" for "rules" must not pass in silence."""
    from difflib import get_close_matches

    for name in fields:
        if name not in _HEADER_FIELDS and get_close_matches(name[:40], _HEADER_FIELDS, n=1, cutoff=0.8):
            raise unknown("header field", name, _HEADER_FIELDS)


def _line(number: int, fields: Fields, setup: Setup, earliest_ms: int) -> Line:
    ms = _whole(fields, "ms", MOST_MS)
    if ms < earliest_ms:
        raise Mistake(f'"ms" goes back from {earliest_ms} to {ms}. Lines must be in the order of play.')
    outcome = fields.get("deal", fields.get("then"))
    if outcome is not None and not isinstance(outcome, dict):
        raise Mistake("its outcome must be an object.")
    if "deal" in fields:
        return Line(number, ms, outcome=outcome)
    do = pick(f"{setup.spec.id} action", _required(fields, "do"), (*setup.spec.actions, WAIT))
    if do == WAIT:
        return Line(number, ms, outcome=outcome)
    move = Input(
        ms,
        _whole(fields, "seat", len(setup.players) - 1),
        do,
        fields.get("arg"),
        _optional_whole(fields, "seen", MOST_MS, -1),
        _optional_whole(fields, "react", MOST_MS),
    )
    return Line(number, ms, move, outcome, str(fields["refused"]) if fields.get("refused") else None)
