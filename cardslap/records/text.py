"""Text as people really save it, and names as they really type them."""

import codecs
import unicodedata
from pathlib import Path

from cardslap.engine.errors import Mistake, quote

LONGEST_NAME = 16
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, most_bytes: int, *, torn_end: bool = False) -> str:
    """A file's text with plain newlines. With `torn_end`, half a character at the very end is dropped."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise Mistake(f"{path}: cannot be read: {error.strerror}.") from None
    if len(data) > most_bytes:
        raise Mistake(f"{path}: is larger than the limit of {most_bytes:,} bytes.")
    encoding = _encoding(data)
    try:
        text = codecs.getincrementaldecoder(encoding)().decode(data, final=not torn_end)
    except UnicodeError as error:
        line = data[: getattr(error, "start", 0)].count(b"\n") + 1
        raise Mistake(f"{path}: line {line}: is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None
    # Text that was copied from a web page has no-break spaces.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if data[:1] == b"\0" else "utf-8-sig"


def clean_name(typed: str) -> str:
    """A player's name, which is safe to put on anybody's screen."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not name or unicodedata.category(name[0]).startswith("M"):
        raise Mistake("a player's name must start with a letter, a digit or a sign.")
    if not name.isprintable():
        raise Mistake(f"the name {quote(name)} has a control character in it.")
    if len(name) > LONGEST_NAME:
        raise Mistake(f"the name {quote(name)} is longer than {LONGEST_NAME} characters.")
    return name
