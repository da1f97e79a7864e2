"""A canvas as the fewest bytes that turn the last frame into it."""

from collections import defaultdict
from itertools import compress, count
from operator import ne, or_

from cardslap.ui.canvas import Canvas, Pen
from cardslap.ui.look import Look

BRIDGED_CELLS = 3
"""Writing this many unchanged cells is cheaper than moving the cursor over them."""
_BEGIN, _END = "\x1b[?2026h", "\x1b[?2026l"

_Run = tuple[int, int, int]
"""A row, and the columns from and to."""


class Encoder:
    def __init__(self) -> None:
        self._shown: Canvas | None = None
        self._look: Look | None = None

    def forget(self) -> None:
        """The terminal no longer shows the last frame."""
        self._shown = None

    def encode(self, canvas: Canvas, look: Look) -> str:
        shown = self._shown if look is self._look else None
        if shown and shown.area != canvas.area:
            shown = None
        self._shown, self._look = canvas, look
        # Colour codes are the bulk of a frame, so each pen is set once and then used everywhere.
        runs: dict[Pen, list[_Run]] = defaultdict(list)
        for y in range(canvas.area.height):
            _add_runs(runs, canvas, y, _changed_columns(canvas, shown, y))
        output = []
        codes: tuple[str, ...] = ("", "", "", "")
        row = column = -1
        for pen in sorted(runs, key=lambda pen: (pen.paper, pen.ink)):
            wanted = look.codes(pen)
            if different := [new for old, new in zip(codes, wanted, strict=True) if new != old]:
                output.append(f"\x1b[{';'.join(different)}m")
            codes = wanted
            for y, start, end in runs[pen]:
                move = (
                    f"\x1b[{start - column}C" if y == row and start > column else f"\x1b[{y + 1};{start + 1}H"
                )
                output.append(move + look.text(canvas.glyphs[y][start:end]))
                row, column = y, end
        return _BEGIN + "".join(output) + _END if output else ""


def _changed_columns(canvas: Canvas, shown: Canvas | None, y: int) -> list[int]:
    glyphs, pens = canvas.glyphs[y], canvas.pens[y]
    if shown is None:
        return list(range(len(glyphs)))
    old_glyphs, old_pens = shown.glyphs[y], shown.pens[y]
    if pens == old_pens:
        return [] if glyphs == old_glyphs else list(compress(count(), map(ne, glyphs, old_glyphs)))
    changed = compress(count(), map(or_, map(ne, glyphs, old_glyphs), map(ne, pens, old_pens)))
    return [
        x
        for x in changed
        if glyphs[x] != " " or old_glyphs[x] != " " or not _blank_alike(pens[x], old_pens[x])
    ]


def _blank_alike(one: Pen, other: Pen) -> bool:
    return one.paper == other.paper and not (one.reverse or other.reverse)


def _add_runs(runs: dict[Pen, list[_Run]], canvas: Canvas, y: int, columns: list[int]) -> None:
    if not columns:
        return
    pens = canvas.pens[y]
    start = end = columns[0]
    pen = pens[start]
    for x in columns:
        if pens[x] != pen or (x > end and (x - end > BRIDGED_CELLS or pens[end:x] != [pen] * (x - end))):
            runs[pen].append(_whole_characters(canvas, y, start, end))
            start, pen = x, pens[x]
        end = x + 1
    runs[pen].append(_whole_characters(canvas, y, start, end))


def _whole_characters(canvas: Canvas, y: int, start: int, end: int) -> _Run:
    glyphs = canvas.glyphs[y]
    return y, start - (start > 0 and not glyphs[start]), end + (end < len(glyphs) and not glyphs[end])
