"""Reading TOML that people typed."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cardslap.engine.errors import UserError, quote, spelling
from cardslap.records.fields import DEEPEST_NESTING
from cardslap.records.text import read_text

MOST_BYTES = 256_000
# tomllib takes minutes and gigabytes over a key with very many parts.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:{_KEY_PART}\.){{{DEEPEST_NESTING}}}", re.MULTILINE)
_BARE_WORD = re.compile(r"^([ \t]*+[\w-]++[ \t]*+=[ \t]*+)([A-Za-z][\w-]*+)(?=[ \t]*+(?:#|$))", re.MULTILINE)
_CODE_FENCE = re.compile(r"^[ \t]*+```\w*+[ \t]*+$", re.MULTILINE)
_LIKELY_CAUSES = (
    (re.compile("[“”‘’]"), 'That line has curly quotes: write "straight" ones.'),
    (re.compile(r"=[ \t]*+#"), 'Put the value in quotes, as in "#1e90ff", or the # starts a comment.'),
)


def toml_text(path: Path) -> str:
    """Reads the file, and puts quotes round a bare word such as `paper`, which can mean only itself.

    The fences of a code block, pasted from a chat, are left out.
    """

    def quoted(found: re.Match[str]) -> str:
        return found[0] if found[2] in ("true", "false") else f'{found[1]}"{found[2]}"'

    return _BARE_WORD.sub(quoted, _CODE_FENCE.sub("", read_text(path, MOST_BYTES)))


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(toml_text(path), path)


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    with naming(path):
        if deep := _DEEP_KEY.search(text):
            line = text.count("\n", 0, deep.start()) + 1
            raise UserError(f"line {line}: is nested more than {DEEPEST_NESTING} deep.")
        try:
            return respelled(tomllib.loads(text))
        except tomllib.TOMLDecodeError as error:
            raise UserError(f"is not TOML: {error}.{_likely_cause(text, str(error))}") from None
        except (RecursionError, ValueError):
            raise UserError("is nested too deeply, or has too long a number.") from None


def _likely_cause(text: str, error: str) -> str:
    place = re.search(r"at line (\d+),", error)
    line = text.split("\n")[int(place[1]) - 1] if place else text.rstrip().rpartition("\n")[2]
    return next((f" {cause}" for sign, cause in _LIKELY_CAUSES if sign.search(line)), "")


def respelled(table: object) -> dict[str, Any]:
    """Returns a table with its keys in their one spelling."""
    if not isinstance(table, dict):
        raise UserError("must be a table, with its name in square brackets on a line of its own.")
    clean: dict[str, Any] = {}
    for key, value in table.items():
        if spelling(key) in clean:
            raise UserError(f"{quote(key)} is there twice, in different spellings.")
        clean[spelling(key)] = value
    return clean


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Says where a mistake is."""
    try:
        yield
    except UserError as error:
        raise UserError(f"{place}: {error}") from None
