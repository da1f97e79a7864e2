"""Sentences as spans, and spans as rows."""

import re
from collections.abc import Sequence

from cardslap.ui.canvas import MUTED, STRONG, TEXT, Pen, Span, cells, seat_pen, width_of

DOT: Span = ("  ·  ", MUTED)
_SEAT = re.compile(r"\{(\d{1,2})\}")
_WORD = re.compile(r"\S+|\s+")


def sentence(text: str, names: Sequence[str], pen: Pen = TEXT) -> list[Span]:
    """A game's sentence, with each `who(seat)` as that player's name in their colour."""
    spans: list[Span] = []
    for place, part in enumerate(_SEAT.split(text)):
        named = place % 2 and int(part) < len(names)
        spans.append((names[int(part)], seat_pen(int(part))) if named else (part, pen))
    return spans


def wrap(spans: Sequence[Span], width: int) -> list[list[Span]]:
    """Break at spaces, or inside a word that is wider than a row."""
    words: list[list[Span]] = [[]]
    gaps: list[Span] = [("", TEXT)]
    for text, pen in spans:
        for piece in _WORD.findall(text):
            if piece.isspace():
                words.append([])
                gaps.append((" " * len(piece), pen))
            elif len(cells(piece)) > width > 0:
                for start in range(0, len(piece), width):
                    words.append([(piece[start : start + width], pen)])
                    gaps.append(("", pen))
            else:
                words[-1].append((piece, pen))
    rows: list[list[Span]] = [[]]
    used = 0
    for gap, word in zip(gaps, words, strict=True):
        needed = len(gap[0]) + width_of(word)
        if used and used + needed > width:
            rows.append(word)
            used = width_of(word)
        else:
            rows[-1] += [gap, *word]
            used += needed
    return rows


def flow(items: Sequence[Sequence[Span]], width: int, between: Span = DOT) -> list[list[Span]]:
    """Items side by side, on as many rows as they need. None is broken."""
    rows: list[list[Span]] = []
    for item in items:
        if rows and width_of([*rows[-1], between, *item]) <= width:
            rows[-1] += [between, *item]
        else:
            rows.append(list(item))
    return rows


def hints(*pairs: tuple[str, str]) -> list[Span]:
    """Keys and what they do, as `Esc back`."""
    spans: list[Span] = []
    for key, does in pairs:
        spans += [(f"   {key}" if spans else key, STRONG), (f" {does}", MUTED)]
    return spans


def clock_time(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02}"


def ordinal(place: int) -> str:
    """Of a place among ten players."""
    return str(place) + {1: "st", 2: "nd", 3: "rd"}.get(place, "th")


def listed(seats: Sequence[int], names: Sequence[str]) -> str:
    """Up to three by name, and more by their number."""
    *others, last = (names[seat] for seat in seats)
    if len(seats) > 3:
        return f"{len(seats)} players"
    return f"{', '.join(others)} and {last}" if others else last
