"""Text as people really save it, and names as they really type them."""

import codecs
import json
import unicodedata
from pathlib import Path

from cardslap.engine.errors import UserError, quote

LONGEST_NAME = 16
MOST_MARKS = 4
"""So many vowel signs, accents and joiners may follow each character of a name, and they do not count."""
JOINERS = "\u200c\u200d"
"""Persian, the scripts of India and some emoji are spelt with these."""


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


def is_plain(text: str) -> bool:
    """It has nothing that could control a terminal, or turn the text round."""
    return text.isprintable() or all(each.isprintable() or each in JOINERS for each in text)


def typing_limit(longest: int = LONGEST_NAME) -> str:
    """A pattern for a field's `restrict`. Its `max_length` would count the marks too."""
    return rf"(?:.[^\w\x00-\u02ff]{{0,{MOST_MARKS}}}+){{0,{longest}}}"


def _is_mark(character: str) -> bool:
    return character in JOINERS or unicodedata.category(character).startswith("M")


def clean_name(typed: str) -> str:
    """A player's name, which is safe to put on anybody's screen."""
    # A joiner at the end of a word would join it to whatever is drawn next.
    words = (word.strip(JOINERS) for word in unicodedata.normalize("NFC", typed).split())
    name = " ".join(filter(None, words))
    if not name or _is_mark(name[0]):
        raise UserError("a player's name must start with a letter, a digit or a sign.")
    if not is_plain(name):
        raise UserError(f"the name {quote(name)} has a control character in it.")
    if sum(not _is_mark(each) for each in name) > LONGEST_NAME or len(name) > LONGEST_NAME * (1 + MOST_MARKS):
        raise UserError(f"the name {quote(name)} is longer than {LONGEST_NAME} characters.")
    return name
