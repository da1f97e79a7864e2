"""Reading a saved game or a typed script, with a clear word on any line that is wrong."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from cardslap.engine.cards import Card, parse_cards
from cardslap.engine.errors import UserError, pick, spelling
from cardslap.engine.inputs import ARRIVALS, JOIN, WAIT, Input
from cardslap.engine.spec import Setup
from cardslap.games import find_game
from cardslap.records import ARRIVALS_VERSION
from cardslap.records.fields import (
    Fields,
    optional_whole,
    parse_object,
    refuse_misspellings,
    required,
    texts,
    whole,
)
from cardslap.records.notes import PLAYER, bot_level, bot_levels, colour_of
from cardslap.records.outcomes import Outcome, conform, damaged, read_outcome
from cardslap.records.stand_ins import MARK, StandIns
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
_LINE_FIELDS = (*Input._fields, "refused", "then", "deal")


class Line(NamedTuple):
    number: int
    ms: int
    move: Input | None = None
    """It is None where the line only moves the clock."""
    outcome: Outcome | None = None
    refusal: str | None = None
    by_stand_in: bool = False
    player: object = None
    """This is the note that describes a newcomer."""

    @property
    def arrival(self) -> Input | None:
        return self.move if self.move and self.move.do in ARRIVALS else None


class Roster(NamedTuple):
    """These players are at the table at some point of a record."""

    setup: Setup
    levels: Sequence[str | None]
    colours: Mapping[int, int | None]

    def after(self, line: Line) -> "Roster":
        if not (move := line.arrival):
            return self
        levels = (*self.levels[: move.seat], bot_level(line.player), *self.levels[move.seat + 1 :])
        return Roster(self.setup.after(move), levels, {**self.colours, move.seat: colour_of(line.player)})


@dataclass(frozen=True)
class Record:
    source: str
    setup: Setup
    """It names those who were dealt in. `last_roster` has the newcomers too."""
    notes: Fields
    """These are the header's fields that do not decide the game, such as which seats were bots."""
    lines: list[Line]

    @property
    def is_script(self) -> bool:
        """A record is a script unless it opens with its deal and has an outcome on every line."""
        outcomes = [line.outcome for line in self.lines]
        return any(outcome is None for outcome in outcomes) or not (
            outcomes and outcomes[0] and outcomes[0].zones
        )

    @property
    def first_roster(self) -> Roster:
        seats = self.notes.get("seats")
        colours = dict(enumerate(map(colour_of, seats))) if isinstance(seats, list) else {}
        return Roster(self.setup, bot_levels(self.notes, len(self.setup.players)), colours)

    @property
    def last_roster(self) -> Roster:
        return reduce(Roster.after, self.lines, self.first_roster)

    @property
    def stand_ins(self) -> StandIns:
        # The first release marked none. In a race, though, only a bot's input does not say what it saw.
        found, bots_show = StandIns(), bool(self.notes.get("hosted") and self.setup.spec.instinct)
        levels = self.last_roster.levels
        for line in self.lines:
            if line.move:
                unmarked = bots_show and line.move.seen is None and not levels[line.move.seat]
                found.moved(line.move, line.ms, by_stand_in=line.by_stand_in or unmarked)
        return found


@contextmanager
def blaming(source: str, line: int) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise UserError(f"{source}: line {line}: {error}") from None


def read_record(path: Path) -> Record:
    return parse_record(record_text(path), str(path))


def record_text(path: Path) -> str:
    return read_text(path, MOST_BYTES, torn_end=True)


def parse_record(text: str, source: str = "script") -> Record:
    record, rows = split_record(text, source)
    setup = record.setup
    for number, row in rows:
        earliest_ms = record.lines[-1].ms if record.lines else 0
        with blaming(source, number):
            line = _line(number, parse_object(row), setup, earliest_ms)
            setup = setup.after(line.arrival) if line.arrival else setup
        record.lines.append(line)
    return record


def split_record(text: str, source: str) -> tuple[Record, list[tuple[int, str]]]:
    """Reads the header. Returns a record with no lines yet, and the whole rows that follow, by number."""
    rows = text.split("\n")
    numbered = [(number, row) for number, row in enumerate(rows, 1) if has_content(row)]
    if not numbered:
        raise UserError(f"{source}: is empty. A record starts with a header line.")
    (first, header), *steps = numbered
    with blaming(source, first):
        if header.strip() in ("[", "{"):
            raise UserError("a record is JSON Lines: the header and each input are one object on one line.")
        fields = parse_object(header)
        setup = _setup(fields)
    # An editor that has saved a torn record since will have ended its last line.
    if (
        steps
        and is_torn(steps[-1][1])
        and (steps[-1][0] == len(rows) or (len(steps) > 1 and _has_outcome(source, *steps[-2])))
    ):
        steps.pop()
    notes = {name: value for name, value in fields.items() if name not in _HEADER_FIELDS}
    return Record(source, setup, notes, []), steps


def _has_outcome(source: str, number: int, row: str) -> bool:
    with blaming(source, number):
        fields = parse_object(row)
    return fields.get("deal", fields.get("then")) is not None


def has_content(row: str) -> bool:
    """Scripts have comments, and come out of bug reports with their code fences."""
    return row[:1] == "{" or (bool(row.strip()) and not row.lstrip().startswith(("#", "//", "```")))


def is_torn(last_row: str) -> bool:
    """A last line with an unclosed brace was cut off as it was written."""
    try:
        parse_object(last_row)
    except UserError:
        return last_row.count("{") > last_row.count("}") or not last_row.rstrip().endswith("}")
    return False


def _cards(text: object) -> tuple[Card, ...]:
    if not isinstance(text, str):
        raise UserError('"deck" must be cards in one text, such as "9S 4D".')
    return tuple(parse_cards(text))


def check_version(fields: Fields) -> None:
    if "cardslap" not in fields:
        raise UserError('is not a cardslap record: its header must have "cardslap": 1.')
    version = whole(fields, "cardslap", 10**6, 1)
    if version > ARRIVALS_VERSION:
        raise UserError(f"was saved by a newer cardslap, in format {version}. Upgrade to open it.")


def _setup(fields: Fields) -> Setup:
    check_version(fields)
    refuse_misspellings("header field", fields, _HEADER_FIELDS)
    spec = find_game(str(required(fields, "game")))
    rules = fields.get("rules") or {}
    if not isinstance(rules, dict):
        raise UserError('"rules" must be an object, such as {"sandwich": true}.')
    if len(set(map(spelling, rules))) < len(rules):
        raise UserError('"rules" has one rule twice, in different spellings.')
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


def _action(typed: object, setup: Setup) -> str:
    """Every game knows the arrivals, so that it can say why it refuses one."""
    if isinstance(typed, str) and spelling(typed) in ARRIVALS:
        return spelling(typed)
    return pick(f"{setup.spec.id} action", typed, (*setup.spec.actions, WAIT))


def _line(number: int, fields: Fields, setup: Setup, earliest_ms: int) -> Line:
    refuse_misspellings("field", fields, _LINE_FIELDS)
    ms = whole(fields, "ms", MOST_MS)
    if ms < earliest_ms:
        raise UserError(f'"ms" goes back from {earliest_ms} to {ms}. Lines must be in the order of play.')
    saved = fields.get("deal", fields.get("then"))
    outcome = None if saved is None else read_outcome(saved)
    do = WAIT if "deal" in fields else _action(required(fields, "do"), setup)
    if outcome is not None and outcome.seats != (len(setup.players) + 1 if do == JOIN else None):
        raise damaged("its outcome", "only a join adds a seat, and it adds one")
    if do in ARRIVALS:
        seat = len(setup.players) if do == JOIN else whole(fields, "seat", len(setup.players) - 1)
        if not isinstance(name := fields.get("arg"), str):
            raise UserError(f'"{do}" needs the newcomer\'s name in "arg", such as "Eve".')
        return Line(number, ms, Input(ms, seat, do, clean_name(name)), outcome, player=fields.get(PLAYER))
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
        optional_whole(fields, "hold", MOST_MS) or 0,
        conform(fields.get("forgiven") or False, bool, '"forgiven"'),
    )
    refusal = str(fields["refused"]) if fields.get("refused") else None
    return Line(number, ms, move, outcome, refusal, conform(fields.get(MARK) or False, bool, f'"{MARK}"'))
