"""Reading TOML that people typed."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cardslap.engine.errors import Mistake, quote, spelling
from cardslap.records.fields import DEEPEST_NESTING
from cardslap.records.text import read_text

MOST_BYTES = 256_000
# tomllib takes minutes and gigabytes over a key with very many parts.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:{_KEY_PART}\.){{{DEEPEST_NESTING}}}", re.MULTILINE)
_BARE_WORD = re.compile(r"^([ \t]*+[\w-]++[ \t]*+=[ \t]*+)([A-Za-z][\w-]*+)(?=[ \t]*+(?:#|$))", re.MULTILINE)


def toml_text(path: Path) -> str:
    """With quotes round a word that has none, such as `True` or `paper`: it can mean only itself."""

    def quoted(found: re.Match[str]) -> str:
        return found[0] if found[2] in ("true", "false") else f'{found[1]}"{found[2]}"'

    return _BARE_WORD.sub(quoted, read_text(path, MOST_BYTES))


def read_toml(path: Path) -> dict[str, Any]:
    text = toml_text(path)
    with naming(path):
        if deep := _DEEP_KEY.search(text):
            line = text.count("\n", 0, deep.start()) + 1
            raise Mistake(f"line {line}: is nested more than {DEEPEST_NESTING} deep.")
        try:
            return respelled(tomllib.loads(text))
        except tomllib.TOMLDecodeError as error:
            raise Mistake(f"is not TOML: {error}.") from None
        except (RecursionError, ValueError):
            raise Mistake("is nested too deeply, or has too long a number.") from None


def respelled(table: object) -> dict[str, Any]:
    """A table with its keys in their one spelling."""
    if not isinstance(table, dict):
        raise Mistake("must be a table, with its name in square brackets on a line of its own.")
    clean: dict[str, Any] = {}
    for key, value in table.items():
        if spelling(key) in clean:
            raise Mistake(f"{quote(key)} is there twice, in different spellings.")
        clean[spelling(key)] = value
    return clean


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Says where a mistake is."""
    try:
        yield
    except Mistake as mistake:
        raise Mistake(f"{place}: {mistake}") from None
