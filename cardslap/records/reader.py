"""Reading a saved game or a typed script, with a clear word on any line that is wrong."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cardslap.bots.levels import LEVELS
from cardslap.engine.cards import Card, parse_cards
from cardslap.engine.errors import Mistake, pick, spelling
from cardslap.engine.inputs import WAIT, Input
from cardslap.engine.spec import Setup
from cardslap.games import find_game
from cardslap.records import FORMAT_VERSION
from cardslap.records.fields import (
    Fields,
    optional_whole,
    parse_object,
    refuse_misspellings,
    required,
    texts,
    whole,
)
from cardslap.records.outcomes import Outcome
from cardslap.records.text import clean_name, read_text

MOST_BYTES = 64_000_000
MOST_MS = 7 * 24 * 3_600_000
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
_LINE_FIELDS = ("ms", "seat", "do", "arg", "seen", "react", "handicap", "refused", "then", "deal")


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

    @property
    def levels(self) -> list[str | None]:
        return bot_levels(self.notes, len(self.setup.players))


def bot_levels(notes: Fields, seats: int) -> list[str | None]:
    """By seat; None for a person, and wherever the notes do not say."""
    try:
        levels = [notes["seats"][seat].get("level") for seat in range(seats)]
        return [level if level in LEVELS else None for level in levels]
    except (AttributeError, LookupError, TypeError):
        return [None] * seats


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
    numbered = [(number, row) for number, row in enumerate(rows, 1) if has_content(row)]
    if not numbered:
        raise Mistake(f"{source}: is empty. A record starts with a header line.")
    with blaming(source, numbered[0][0]):
        if numbered[0][1].strip() in ("[", "{"):
            raise Mistake("a record is JSON Lines: the header and each input are one object on one line.")
        fields = parse_object(numbered[0][1])
        setup = _setup(fields)
    lines: list[Line] = []
    for number, row in numbered[1:]:
        # An editor that has saved a torn record since will have ended its last line.
        written = number == len(rows) or (lines and lines[-1].outcome is not None)
        if number == numbered[-1][0] and written and is_torn(row):
            break
        with blaming(source, number):
            lines.append(_line(number, parse_object(row), setup, lines[-1].ms if lines else 0))
    notes = {name: value for name, value in fields.items() if name not in _HEADER_FIELDS}
    return Record(source, setup, notes, lines)


def has_content(row: str) -> bool:
    """Scripts have comments, and come out of bug reports with their code fences."""
    return bool(row.strip()) and not row.lstrip().startswith(("#", "//", "```"))


def is_torn(last_row: str) -> bool:
    """A last line with an unclosed brace was cut off as it was written."""
    try:
        parse_object(last_row)
    except Mistake:
        return last_row.count("{") > last_row.count("}") or not last_row.rstrip().endswith("}")
    return False


def _cards(text: object) -> tuple[Card, ...]:
    if not isinstance(text, str):
        raise Mistake('"deck" must be cards in one text, such as "9S 4D".')
    return tuple(parse_cards(text))


def check_version(fields: Fields) -> None:
    if "cardslap" not in fields:
        raise Mistake('is not a cardslap record: its header must have "cardslap": 1.')
    version = whole(fields, "cardslap", 10**6, 1)
    if version > FORMAT_VERSION:
        raise Mistake(f"was saved by a newer cardslap, in format {version}. Upgrade to open it.")


def _setup(fields: Fields) -> Setup:
    check_version(fields)
    refuse_misspellings("header field", fields, _HEADER_FIELDS)
    spec = find_game(str(required(fields, "game")))
    rules = fields.get("rules") or {}
    if not isinstance(rules, dict):
        raise Mistake('"rules" must be an object, such as {"sandwich": true}.')
    if len(set(map(spelling, rules))) < len(rules):
        raise Mistake('"rules" has one rule twice, in different spellings.')
    return Setup(
        spec,
        tuple(map(clean_name, texts(fields, "players"))),
        spec.resolve(str(fields.get("preset") or "classic"), rules),
        optional_whole(fields, "seed", 2**128, -(2**128)) or 0,
        hands=None if fields.get("hands") is None else tuple(map(_cards, texts(fields, "hands"))),
        deck=None if fields.get("deck") is None else _cards(fields["deck"]),
        dealer=optional_whole(fields, "dealer", spec.max_players),
        carried=fields.get("carried"),
    )


def _line(number: int, fields: Fields, setup: Setup, earliest_ms: int) -> Line:
    refuse_misspellings("field", fields, _LINE_FIELDS)
    ms = whole(fields, "ms", MOST_MS)
    if ms < earliest_ms:
        raise Mistake(f'"ms" goes back from {earliest_ms} to {ms}. Lines must be in the order of play.')
    outcome = fields.get("deal", fields.get("then"))
    if outcome is not None and not isinstance(outcome, dict):
        raise Mistake("its outcome must be an object.")
    if "deal" in fields:
        return Line(number, ms, outcome=outcome)
    do = pick(f"{setup.spec.id} action", required(fields, "do"), (*setup.spec.actions, WAIT))
    if do == WAIT:
        return Line(number, ms, outcome=outcome)
    move = Input(
        ms,
        whole(fields, "seat", len(setup.players) - 1),
        do,
        fields.get("arg"),
        optional_whole(fields, "seen", MOST_MS, -1),
        optional_whole(fields, "react", MOST_MS),
        optional_whole(fields, "handicap", MOST_MS) or 0,
    )
    return Line(number, ms, move, outcome, str(fields["refused"]) if fields.get("refused") else None)
