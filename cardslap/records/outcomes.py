"""The schema of an outcome, which is what one step changed on the board. `docs/records.md` has the format."""

from typing import Annotated, TypeVar

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from cardslap.engine.errors import UserError
from cardslap.engine.zones import Seen

T = TypeVar("T")
Count = Annotated[int, Meta(ge=0, le=10**9)]


class SavedEvent(Struct):
    kind: str
    seat: int | None = None
    text: str | None = None
    data: dict[str, object] = {}
    cards: str = ""
    audience: tuple[int, ...] | None = None


class SavedResult(Struct):
    winners: tuple[int, ...]
    losers: tuple[int, ...]
    places: tuple[Count, ...]
    reason: str


class Outcome(Struct):
    """A part that is None, or for `turn` is unset, did not change."""

    seats: Count | None = None
    zones: tuple[tuple[str, int | None, Seen, bool], ...] = ()
    cards: tuple[tuple[Count, Count, Count, str], ...] = ()
    turn: int | UnsetType | None = UNSET
    revision: Count | None = None
    out: tuple[int, ...] | None = None
    played: Count | None = None
    captures: Count | None = None
    facts: dict[str, object] = {}
    gone: tuple[str, ...] = ()
    events: tuple[SavedEvent, ...] = ()
    result: SavedResult | None = None

    def __bool__(self) -> bool:
        return self != Outcome()


def conform(value: object, schema: type[T], what: str) -> T:
    """Checks JSON data against a schema. `what` names the data in the message if it does not fit."""
    try:
        return msgspec.convert(value, schema, strict=False)
    except msgspec.ValidationError as error:
        raise damaged(what, str(error)) from None


def damaged(what: str, cause: str) -> UserError:
    return UserError(f"{what} is damaged: {cause[:1].lower()}{cause[1:]}.")


def read_outcome(value: object) -> Outcome:
    return conform(value, Outcome, "its outcome")


def check_seats(seats: int, *named: int | None) -> None:
    """A schema cannot know how many seats this game has."""
    if any(seat is not None and not 0 <= seat < seats for seat in named):
        raise damaged("its outcome", f"it names a seat that is not from 0 to {seats - 1}")
