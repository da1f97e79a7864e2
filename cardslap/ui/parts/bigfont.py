"""Large ranks, suits and digits, drawn with half blocks: a cell is two square pixels high."""

import re
from functools import lru_cache

from cardslap.ui.canvas import Canvas, Pen, Rect

HEIGHT = 7
_SHEETS = {
    "23456789": """
        .###. ####. #..#. ##### .###. ##### .###. .###.
        #...# ....# #..#. #.... #.... ....# #...# #...#
        ....# ....# #..#. ####. #.... ...#. #...# #...#
        ..##. .###. ##### ....# ####. ..#.. .###. .####
        .#... ....# ...#. ....# #...# ..#.. #...# ....#
        #.... ....# ...#. #...# #...# ..#.. #...# ....#
        ##### ####. ...#. .###. .###. ..#.. .###. .###.
    """,
    "10AJQK?!": """
        # .##. .###. ..### .###. #...# .###. #
        # #..# #...# ....# #...# #..#. #...# #
        # #..# #...# ....# #...# #.#.. ....# #
        # #..# ##### ....# #...# ##... ..##. #
        # #..# #...# ....# #.#.# #.#.. ..#.. #
        # #..# #...# #...# #..#. #..#. ..... .
        # .##. #...# .###. .##.# #...# ..#.. #
    """,
    "♠♥♦♣★": """
        ...#... .##.##. ...#... ..###.. ...#...
        ..###.. ####### ..###.. ..###.. ...#...
        .#####. ####### .#####. ##.#.## #######
        ####### ####### ####### ####### .#####.
        ####### .#####. .#####. ##.#.## ..###..
        ...#... ..###.. ..###.. ...#... .##.##.
        ..###.. ...#... ...#... ..###.. .#...#.
    """,
    "CDSLPR": """
        .#### ####. .#### #.... ####. ####.
        #.... #...# #.... #.... #...# #...#
        #.... #...# #.... #.... #...# #...#
        #.... #...# .###. #.... ####. ####.
        #.... #...# ....# #.... #.... #.#..
        #.... #...# ....# #.... #.... #..#.
        .#### ####. ####. ##### #.... #...#
    """,
    "●□×": """
        .###. ####. #...#
        ##### #..## .#.#.
        ##### #...# ..#..
        ##### #...# ##.##
        .###. ##### ##.##
    """,
}
_FOOTED_ONE = (".#.", "##.", ".#.", ".#.", ".#.", ".#.", "###")
_SMALL_SHEET = """
    ### .#. ### ### #.# ### ### ### ### ### .#. ..# .##. #.#
    #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #.# ..# #..# ##.
    #.# .#. ### ### ### ### ### ..# ### ### ### ..# #..# #..
    #.# .#. #.. ..# ..# ..# #.# ..# #.# ..# #.# #.# #.#. ##.
    ### ### ### ### ..# ### ### ..# ### ### #.# ### .#.# #.#
"""
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}

Art = tuple[str, ...]


def _cut(characters: str, sheet: str) -> dict[str, Art]:
    rows = [row.split() for row in sheet.strip().splitlines()]
    return dict(zip(characters, zip(*rows, strict=True), strict=True))


_LARGE = {
    character: art
    for characters, sheet in _SHEETS.items()
    for character, art in _cut(characters, sheet).items()
}
_SMALL = _cut("0123456789AJQK", _SMALL_SHEET)


def _render(glyphs: list[Art], scale: int) -> Art:
    pixels = [
        "".join(dot * scale for dot in ".".join(row))
        for row in zip(*glyphs, strict=True)
        for _ in range(scale)
    ]
    pixels += ["." * len(pixels[0])] * (len(pixels) % 2)
    return tuple(
        "".join(_HALVES[upper + lower] for upper, lower in zip(pixels[y], pixels[y + 1], strict=True))
        for y in range(0, len(pixels), 2)
    )


@lru_cache(maxsize=256)
def large(text: str, scale: int = 1) -> Art:
    """An even scale needs no half blocks, so it survives ASCII."""
    return _render([_LARGE[character] for character in text], scale)


@lru_cache(maxsize=256)
def numeral(digits: str, scale: int = 1) -> Art:
    """Like `large`, but with a 1 that can stand alone: that of a card's 10 is a bare stroke."""
    return _render([_FOOTED_ONE if digit == "1" else _LARGE[digit] for digit in digits], scale)


@lru_cache(maxsize=256)
def small_number(number: int) -> Art:
    """Three rows high."""
    return _render([_SMALL[digit] for digit in str(number)], 1)


@lru_cache(maxsize=256)
def coarse(rank: str, width: int, height: int) -> Art:
    """For ASCII, which has no half blocks: a cell a pixel, in the largest font that fits, or nothing."""
    for font in (_LARGE, _SMALL):
        if font.keys() >= set(rank):
            rows = tuple(".".join(row) for row in zip(*map(font.__getitem__, rank), strict=True))
            if len(rows) <= height and len(rows[0]) <= width:
                return tuple(row.replace("#", "█").replace(".", " ") for row in rows)
    return ()


@lru_cache(maxsize=256)
def _strokes(art: Art) -> list[tuple[int, int, str]]:
    return [(run.start(), y, run[0]) for y, row in enumerate(art) for run in re.finditer("█+|[^█ ]+", row)]


def draw_art(canvas: Canvas, area: Rect, art: Art, pen: Pen) -> None:
    """In the middle of the area, over whatever is there."""
    left, top, _, _ = area.centered(len(art[0]), len(art))
    # Many fonts leave seams between full blocks, which paper of the ink's colour closes.
    solid = pen if canvas.ascii_only else Pen(pen.ink, pen.ink)
    for x, y, stroke in _strokes(art):
        canvas.put(left + x, top + y, stroke, solid if stroke[0] == "█" else pen)
