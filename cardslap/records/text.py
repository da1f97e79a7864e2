"""Text as people really save it, and names as they really type them."""

import codecs
import json
import unicodedata
from pathlib import Path

from cardslap.engine.errors import UserError, quote

LONGEST_NAME = 16


def read_text(path: Path, most_bytes: int, *, torn_end: bool = False) -> str:
    """A file's text with plain newlines. With `torn_end`, half a character at the very end is dropped."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}.") from None
    if len(data) > most_bytes:
        raise UserError(f"{path}: is larger than the limit of {most_bytes:,} bytes.")
    try:
        text = codecs.getincrementaldecoder(json.detect_encoding(data))().decode(data, final=not torn_end)
    except UnicodeError as error:
        line = data[: getattr(error, "start", 0)].count(b"\n") + 1
        raise UserError(f"{path}: line {line}: is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None
    # Text that was copied from a web page has no-break spaces.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def clean_name(typed: str) -> str:
    """A player's name, which is safe to put on anybody's screen."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not name or unicodedata.category(name[0]).startswith("M"):
        raise UserError("a player's name must start with a letter, a digit or a sign.")
    if not name.isprintable():
        raise UserError(f"the name {quote(name)} has a control character in it.")
    if len(name) > LONGEST_NAME:
        raise UserError(f"the name {quote(name)} is longer than {LONGEST_NAME} characters.")
    return name
