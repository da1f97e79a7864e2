"""Bringing Textual's output down to what one terminal can show. Each app has a filter of its own."""

import unicodedata
from functools import cache, lru_cache

from rich.cells import get_character_cell_size
from rich.color import Color as RichColor
from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from cardslap.store.themes import luminance
from cardslap.ui.look import reduced

_PLAIN = {
    "+": "╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛╔╗╚╝▗▖▝▘",
    "#": "█▉▋▇▆▓■▮",
    "=": "━═▅▄▃╸╺",
    "-": "─┄–—·▔",
    "|": "│┆║┃▍▎▏▊▌▐▕",
    '"': "▀",
    "_": "▂▁",
    "%": "▒",
    ":": "░",
    "*": "●★•◆",
    "o": "○◇□",
    ">": "▶▸→»›↻",
    "<": "◀◂←«↺",
    "^": "▲↑",
    "v": "▼↓",
    "~": "…≈",
    "x": "×✗✓",
    "/": "╱",
    "\\": "╲",
    "!": "¡",
    "S": "♠",
    "h": "♥♡",
    "d": "♦♢",
    "C": "♣",
}
_HOLLOW_REDS = str.maketrans("♥♦", "♡♢")


class _Ascii(dict[int, str]):
    """This is a table for `str.translate`, which keeps each character's width."""

    def __missing__(self, code: int) -> str:
        plain = unicodedata.normalize("NFKD", chr(code))[0]
        width = get_character_cell_size(chr(code))
        return (plain if plain.isascii() else "?").ljust(width)[:width]


ASCII = _Ascii({ord(glyph): plain for plain, glyphs in _PLAIN.items() for glyph in glyphs})


class TerminalFilter(LineFilter):
    def __init__(self, system: ColorSystem | None, ascii_only: bool) -> None:
        super().__init__()
        self._system = system
        self._glyphs = ASCII if ascii_only else _HOLLOW_REDS if system is None else None

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [self._filter(text, style) for text, style, _ in segments]

    def _filter(self, text: str, style: Style | None) -> Segment:
        if self._glyphs and not text.isascii():
            text = text.translate(self._glyphs)
        if style is None:
            return Segment(text)
        if self._system is None and style.color and style.color == style.bgcolor:
            # What was drawn in the colour of its paper must stay unseen when both colours go.
            text = " " * Segment(text).cell_length
        return Segment(text, _restyled(style, self._system))


@lru_cache(2048)
def _restyled(style: Style, system: ColorSystem | None) -> Style:
    ink, paper = style.color, style.bgcolor
    if system is not None:
        ink, paper = ink and reduced(ink, system), paper and reduced(paper, system)
        # Many terminals draw bold black as bright black, which is a grey.
        return style + Style(color=ink, bgcolor=paper, bold=False if ink and ink.number == 0 else None)
    plain = Style(
        bold=style.bold or None,
        underline=style.underline or None,
        reverse=_is_light(ink if style.reverse else paper) or None,
    )
    return plain + Style.from_meta(style.meta) if style.meta else plain


def _is_light(color: RichColor | None) -> bool:
    return color is not None and luminance(color) > 0.3


@cache
def filters_for(
    system: ColorSystem | None, ascii_only: bool, named_colors: bool = False
) -> tuple[LineFilter, ...]:
    """Terminals of one kind share a filter, and so Textual's cache of what it made."""
    if system is ColorSystem.TRUECOLOR and not ascii_only and not named_colors:
        return ()
    return (TerminalFilter(system, ascii_only),)
