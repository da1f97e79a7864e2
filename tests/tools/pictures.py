"""Writes gallery states as PNG pictures, cell by cell as a terminal draws them.

python -m tests.tools.pictures OUT.png ratslap/slap ratslap/turn [--size 120x40] [--theme paper]

A name may be a group alone, or end in `*`. Several states go on one sheet. It needs the DejaVu fonts.
"""

import argparse
import asyncio
from dataclasses import replace
from fnmatch import fnmatch
from functools import cache

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len
from rich.color import Color
from rich.style import Style

from cardslap.gallery.capture import capture
from cardslap.gallery.state import TERMINALS
from cardslap.gallery.states import states_of
from cardslap.store.themes import XTERM

CELL, LINE = 10, 20
WIDEST_SHEET = 2100
BLOCKS = {"█": (0, 0, 1, 1), "▀": (0, 0, 1, 0.5), "▐": (0.5, 0, 1, 1), "▔": (0, 0, 1, 0.125)}
BLOCKS |= {glyph: (0, 0, eighths / 8, 1) for eighths, glyph in enumerate("▏▎▍▌▋▊▉", 1)}
BLOCKS |= {glyph: (0, 1 - eighths / 8, 1, 1) for eighths, glyph in enumerate("▁▂▃▄▅▆▇", 1)}
"""Left, top, right and bottom, as shares of a cell. Fonts would leave seams."""


@cache
def font(bold):
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bool(bold)}.ttf", 16.6)


def picture_of(strips):
    image = Image.new("RGB", (strips[0].cell_length * CELL, len(strips) * LINE))
    draw = ImageDraw.Draw(image)
    for row, strip in enumerate(strips):
        x, y = 0, row * LINE
        for text, style, _ in strip:
            style = style or Style()
            ink = tuple((style.color or Color.default()).get_truecolor(XTERM))
            paper = tuple((style.bgcolor or Color.default()).get_truecolor(XTERM, foreground=False))
            ink, paper = (paper, ink) if style.reverse else (ink, paper)
            draw.rectangle((x, y, x + cell_len(text) * CELL, y + LINE - 1), paper)
            for glyph in text:
                if glyph in BLOCKS:
                    left, top, right, bottom = BLOCKS[glyph]
                    draw.rectangle(
                        (x + left * CELL, y + top * LINE, x + right * CELL - 1, y + bottom * LINE - 1), ink
                    )
                elif glyph != " ":
                    draw.text((x, y), glyph, ink, font(style.bold))
                if style.underline:
                    draw.line((x, y + LINE - 2, x + CELL, y + LINE - 2), ink)
                x += cell_len(glyph) * CELL
    return image


def sheet_of(pictures):
    """Each picture stands under its name."""
    places, x, y, tallest = [], 0, 0, 0
    for image in pictures.values():
        if x and x + image.width > WIDEST_SHEET:
            x, y, tallest = 0, y + tallest, 0
        places.append((x, y + LINE))
        x, tallest = x + image.width + CELL, max(tallest, image.height + LINE)
    width = max(x + image.width for (x, _), image in zip(places, pictures.values(), strict=True))
    sheet = Image.new("RGB", (width, y + tallest), "gray")
    for (name, image), (x, y) in zip(pictures.items(), places, strict=True):
        sheet.paste(image, (x, y))
        ImageDraw.Draw(sheet).text((x, y - LINE), name, "white", font(True))
    return sheet


def named(patterns):
    wanted = [pattern if "/" in pattern else f"{pattern}/*" for pattern in patterns]
    return [state for name in wanted for state in states_of(name.split("/")[0]) if fnmatch(state.name, name)]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("out")
    parser.add_argument("state", nargs="+")
    parser.add_argument("--size", type=lambda typed: tuple(map(int, typed.split("x"))))
    parser.add_argument("--theme")
    parser.add_argument("--terminal", choices=TERMINALS)
    arguments = parser.parse_args()
    changes = {name: value for name in ("size", "theme", "terminal") if (value := getattr(arguments, name))}
    states = named(arguments.state) or parser.error("no state has such a name")
    pictures = {state.name: picture_of(asyncio.run(capture(replace(state, **changes)))) for state in states}
    (sheet_of(pictures) if len(pictures) > 1 else pictures[states[0].name]).save(arguments.out)


if __name__ == "__main__":
    main()
