"""Keeping a row straight when it has a name whose width terminals disagree on.

Rich gives no column to a vowel sign that stands beside its letter, as in Devanagari, but most terminals give
it one. So we leave room for it, and tell the cursor where the word ends, for terminals that use less.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

import rich.cells
from rich.cells import CellTable, cell_len

_LAST_SCRIPT = 0xABFF
_DISPUTED = "\u0900-\u109f\u1700-\u1cff\u200d\ua800-\uabff"
_HAS_DISPUTED = re.compile(f"[{_DISPUTED}]")
_WORD = re.compile(r"[^\x00-\x7f\u2500-\u259f]+")
_load_table = vars(rich.cells)["load_cell_table"]


def _widths(table: CellTable) -> Iterator[tuple[int, int, int]]:
    for start, end, width in table.widths:
        if width or start > _LAST_SCRIPT:
            yield start, end, width
        else:
            for code in range(start, end + 1):
                yield code, code, int(unicodedata.category(chr(code)) == "Mc")


@cache
def _roomy_table(version: str = "auto") -> CellTable:
    table: CellTable = _load_table(version)
    return table._replace(widths=list(_widths(table)))


def leave_room_for_vowel_signs() -> None:
    vars(rich.cells)["load_cell_table"] = _roomy_table
    rich.cells.get_character_cell_size.cache_clear()
    rich.cells.cached_cell_len.cache_clear()


def pinned(frame: str) -> str:
    """Each such word is written over its own blanks, and the cursor is put back at their end."""
    return _WORD.sub(_pin, frame) if _HAS_DISPUTED.search(frame) else frame


def _pin(match: re.Match[str]) -> str:
    word = match[0]
    width = cell_len(word)
    return f"{' ' * width}\x1b7\x1b[{width}D{word}\x1b8" if width and _HAS_DISPUTED.search(word) else word
