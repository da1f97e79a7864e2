"""The schemas of the notes in a record's header."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from cardslap.bots.levels import LEVELS
from cardslap.engine.errors import UserError
from cardslap.records.outcomes import Count, conform, damaged

Notes = Mapping[str, object]
PLAYER = "player"
"""The line on which somebody arrives describes them in this note, as the header's `seats` does the others."""


class _Seat(Struct):
    level: str | None = None


class _Coloured(Struct):
    colour: Annotated[int, Meta(ge=0, le=9)] | None = None


class ScoreNote(Struct):
    """This says which game of a run of rematches the record is, and each seat's wins before it."""

    game: Count
    wins: list[Count]


class RoundNote(Struct):
    points: list[Count]
    best_ms: list[Count | None]
    burned: list[Count]
    fouls: list[Count]
    names: list[str] | None = None


class PartyNote(Struct):
    id: str
    game: Count
    games: Count
    order: list[str]
    seed: int
    rounds: list[RoundNote]
    last_counts: Count = 1
    planned_for: tuple[Count, Count] | None = None
    players: list[dict[str, object]] = []
    """These played in the earlier games."""
    own: str = ""


class CopyNote(Struct):
    """This says that the record `of` that name was also written as the `game`th copy for `--record PATH`."""

    path: str
    game: Count
    of: str


def bot_levels(notes: Notes, seats: int) -> list[str | None]:
    """Gives each seat's level. It is None for a person, and wherever the notes do not say."""
    try:
        levels = [seat.level for seat in conform(notes.get("seats"), list[_Seat], "seats")]
    except UserError:
        levels = []
    return (
        [level if level in LEVELS else None for level in levels[:seats]]
        if len(levels) >= seats
        else [None] * seats
    )


def bot_level(player: object) -> str | None:
    return bot_levels({"seats": [player]}, 1)[0]


def colour_of(player: object) -> int | None:
    """Reads an entry of the header's `seats`, or a newcomer's note."""
    try:
        return conform(player, _Coloured, "player").colour
    except UserError:
        return None


def score_note(note: object, seats: int) -> ScoreNote:
    what = "the score in this record's header"
    score = conform(note, ScoreNote, what)
    if len(score.wins) != seats:
        raise damaged(what, "it needs a number for each seat")
    return score


def party_note(note: object, seats: Sequence[str]) -> PartyNote:
    """A round without names was played by those who have the record's `seats`."""
    what = "the party in this record's header"
    party = conform(note, PartyNote, what)
    known = [*seats, *(player.get("name") for player in party.players)]
    for each in party.rounds:
        each.names = list(seats) if each.names is None else each.names
        if any(len(row) != len(each.names) for row in (each.points, each.best_ms, each.burned, each.fouls)):
            raise damaged(what, "each round needs a number for each seat")
        if any(name not in known for name in each.names):
            raise damaged(what, "a round names somebody who is not among its players")
    return party
