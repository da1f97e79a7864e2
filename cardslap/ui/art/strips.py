"""A picture as Textual's strips, in half blocks."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from cardslap.engine.cards import SUITS
from cardslap.ui.art.picture import Letter, Picture
from cardslap.ui.inks import CLEAR, Ink, suit_ink
from cardslap.ui.look import Look

_ALIKE = re.compile(rb"((..)\2*)", re.DOTALL)
_MARKS = {suit_ink(suit) for suit in SUITS}


def strips_of(picture: Picture, background: Color) -> list[Strip]:
    look, pixels = picture.look, picture.pixels
    lower_rows = pixels[::2] if look.ascii_only else pixels[1::2]
    return [
        _strip(bytes(upper), bytes(lower), tuple(letters.items()), look, background)
        for upper, lower, letters in zip(pixels[::2], lower_rows, picture.letters, strict=True)
    ]


@lru_cache(768)
def _strip(
    upper: bytes, lower: bytes, letters: tuple[tuple[int, Letter], ...], look: Look, background: Color
) -> Strip:
    """Screens with the same look share a strip, and with it Textual's encoding of it."""
    segments: list[Segment] = []
    done = 0
    for x, width, (text, ink, paper, bold) in _phrases(dict(letters), upper):
        segments += _pixels(upper[done:x], lower[done:x], look, background)
        segments.append(Segment(text, _style(look, background, paper, ink, bold)))
        done = x + width
    segments += _pixels(upper[done:], lower[done:], look, background)
    return Strip(segments, len(upper))


def _phrases(letters: dict[int, Letter], under: bytes) -> Iterator[tuple[int, int, Letter]]:
    """Each run of letters in one style, with its column and width. Half a wide character is left out."""
    start = end = 0
    phrase, style = "", (CLEAR, CLEAR, False)
    for x in sorted(letters):
        text, ink, paper, bold = letters[x]
        width = 1 if text.isascii() else Segment(text).cell_length
        if not text or (width == 2 and letters.get(x + 1, "x")[0]):
            continue
        if x != end or (ink, paper or under[x], bold) != style:
            if phrase:
                yield start, end - start, (phrase, *style)
            start, phrase, style = x, "", (ink, paper or under[x], bold)
        phrase, end = phrase + text, x + width
    if phrase:
        yield start, end - start, (phrase, *style)


def _pixels(upper: bytes, lower: bytes, look: Look, background: Color) -> list[Segment]:
    """Textual writes each segment's colours in full, so one segment serves all it can with its two.

    Many fonts leave a seam above `▀` and `█`. That hardly shows in a card's marks, so only they use those.
    """
    cells = bytearray(2 * len(upper))
    cells[::2], cells[1::2] = upper, lower
    segments = []
    glyphs, paper, ink = "", -1, -1
    for run, (top, bottom) in _ALIKE.findall(cells):
        count = len(run) // 2
        if top == paper == bottom:
            glyphs += " " * count
            continue
        if ink < 0 <= paper and not look.ascii_only:
            ink = bottom if top == paper else top if top in _MARKS and bottom in (top, paper) else ink
        if top == paper and bottom == ink:
            glyphs += "▄" * count
        elif top == ink and bottom in (paper, ink) and ink in _MARKS:
            glyphs += ("▀" if bottom == paper else "█") * count
        else:
            if glyphs:
                segments.append(_segment(glyphs, paper, ink, look, background))
            glyphs, paper, ink = (" " * count, top, -1) if top == bottom else ("▄" * count, top, bottom)
    if glyphs:
        segments.append(_segment(glyphs, paper, ink, look, background))
    return segments


_SWAPPED = str.maketrans(" ▀▄█", "█▄▀ ")


@lru_cache(4096)
def _segment(glyphs: str, paper: Ink, ink: Ink, look: Look, background: Color) -> Segment:
    # The terminal's own background can only be had as a background.
    if ink >= 0 and (look.colors[ink] if ink else background).is_default:
        glyphs, paper, ink = glyphs.translate(_SWAPPED), ink, paper
        if (look.colors[ink] if ink else background).is_default:
            glyphs = " " * len(glyphs)
    return Segment(glyphs, _style(look, background, paper, ink, False))


@lru_cache(1024)
def _style(look: Look, background: Color, paper: Ink, ink: Ink, bold: bool) -> Style:
    color = None if ink < 0 else look.colors[ink] if ink else background
    # Many terminals draw bold black as bright black, which is a grey.
    bold = bold and not (color and color.number == 0)
    return Style(color=color, bgcolor=look.colors[paper] if paper else background, bold=bold or None)
