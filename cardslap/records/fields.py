"""A JSON object that a person may have typed, and the values in it."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NoReturn

from cardslap.engine.errors import LONGEST_QUOTE, UserError, quote, spelling, unknown

DEEPEST_NESTING = 32

Fields = dict[str, Any]


def _without_repeats(pairs: list[tuple[str, Any]]) -> Fields:
    fields: Fields = {}
    for name, value in pairs:
        if name in fields:
            raise UserError(f"has {quote(name)} twice.")
        fields[name] = value
    return fields


def _no_constant(word: str) -> NoReturn:
    raise UserError(f"is not JSON: {word} is not a number.")


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_constant=_no_constant)
_spelling = lru_cache(maxsize=256)(spelling)


def parse_object(text: str) -> Fields:
    """Reads one object, and gives its top-level fields their one spelling."""
    try:
        value = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, " if "\n" in text else ""
        hint = (
            ' Texts go in straight double quotes: "play".' if text[error.pos :][:1] in tuple("'“‘„") else ""
        )
        raise UserError(f"is not JSON: {error.msg.lower()}, {place}column {error.colno}.{hint}") from None
    except (RecursionError, ValueError):
        raise UserError("is nested too deeply, or has too long a number.") from None
    if text.count("[") + text.count("{") > DEEPEST_NESTING and _depth(value) > DEEPEST_NESTING:
        raise UserError(f"is nested more than {DEEPEST_NESTING} deep.")
    return respelled(value)


def respelled(value: object) -> Fields:
    if not isinstance(value, dict):
        raise UserError("must be one JSON object, in braces.")
    fields = {_spelling(name): item for name, item in value.items()}
    if len(fields) < len(value):
        raise UserError("has one field twice, in different spellings.")
    return fields


def _depth(value: object) -> int:
    depth, level = 0, [value]
    while level := [item for item in level if isinstance(item, dict | list)]:
        level = [inner for item in level for inner in (item.values() if isinstance(item, dict) else item)]
        depth += 1
    return depth


def refuse_misspellings(kind: str, fields: Fields, known: Sequence[str]) -> None:
    """Other fields are notes, but "rule" for "rules" must not pass in silence."""
    for name in fields:
        if name not in known and _is_near(name[:LONGEST_QUOTE], tuple(known)):
            raise unknown(kind, name, known)


@lru_cache(maxsize=256)
def _is_near(name: str, known: tuple[str, ...]) -> bool:
    from difflib import get_close_matches

    return bool(get_close_matches(name, known, n=1, cutoff=0.8))


def required(fields: Fields, name: str) -> Any:
    if fields.get(name) is None:
        raise UserError(f'"{name}" is missing.')
    return fields[name]


def whole(fields: Fields, name: str, high: int, low: int = 0) -> int:
    value = required(fields, name)
    try:
        number = int(value)
        exact = not isinstance(value, bool) and (isinstance(value, str) or number == value)
    except (TypeError, ValueError, OverflowError):
        exact = False
    if not exact or not low <= number <= high:
        raise UserError(f'"{name}" must be a whole number from {low} to {high}, not {quote(value)}.')
    return number


def optional_whole(fields: Fields, name: str, high: int, low: int = 0) -> int | None:
    return None if fields.get(name) is None else whole(fields, name, high, low)


def texts(fields: Fields, name: str) -> list[str]:
    value = required(fields, name)
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise UserError(f'"{name}" must be a list of texts, one for each seat.')
    return value
