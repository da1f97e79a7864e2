"""A theme on one terminal: what each pen and each glyph becomes there."""

import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from rich.color import Color, ColorSystem
from rich.style import Style

from cardslap.store.themes import Theme
from cardslap.ui.canvas import Pen

_PLAIN = {
    "+": "╭╮╰╯┌┐└┘├┤┬┴┼",
    "#": "┏┓┗┛┃█▉▊▋▌▐▇▆▓■",
    "=": "━═▅▄▃",
    "-": "─┄–—·",
    "|": "│┆║▍▎▏",
    '"': "▀",
    "_": "▂▁",
    "%": "▒",
    ":": "░",
    "*": "●★•◆",
    "o": "○◇□",
    ">": "▶▸→»↻",
    "<": "◀◂←«↺",
    "^": "▲↑",
    "v": "▼↓",
    "~": "…≈",
    "x": "×✗",
    "/": "╱",
    "\\": "╲",
    "y": "✓",
    "!": "¡",
    "S": "♠",
    "h": "♥♡",
    "d": "♦♢",
    "C": "♣",
}
_ASCII = {glyph: plain for plain, glyphs in _PLAIN.items() for glyph in glyphs}
_HOLLOW_REDS = {"♥": "♡", "♦": "♢"}


class Traits(NamedTuple):
    """What a terminal can show. `colors` is None under NO_COLOR."""

    colors: ColorSystem | None = ColorSystem.TRUECOLOR
    utf8: bool = True

    @classmethod
    def of(cls, environ: Mapping[str, str]) -> "Traits":
        term = environ.get("TERM", "")
        colors: ColorSystem | None = ColorSystem.STANDARD
        if environ.get("NO_COLOR") or term in ("dumb", "vt100", "vt220"):
            colors = None
        elif environ.get("COLORTERM") in ("truecolor", "24bit") or term.endswith(
            ("direct", "kitty", "ghostty")
        ):
            colors = ColorSystem.TRUECOLOR
        elif "256" in term or term in ("alacritty", "foot", "wezterm"):
            colors = ColorSystem.EIGHT_BIT
        locale = environ.get("LC_ALL") or environ.get("LC_CTYPE") or environ.get("LANG") or ""
        return cls(colors, "utf8" in locale.lower().replace("-", ""))


@lru_cache(maxsize=1024)
def _ascii(glyph: str) -> str:
    if not glyph:
        return " "
    plain = _ASCII.get(glyph) or unicodedata.normalize("NFKD", glyph)[0]
    return plain if plain.isascii() else "?"


class Look:
    def __init__(self, theme: Theme, colors: ColorSystem | None, *, ascii_only: bool) -> None:
        self.theme = theme
        self.ascii_only = ascii_only
        self.has_color = colors is not None
        self._colors = {
            role: Color.default() if colors is None else color.downgrade(colors)
            for role, color in theme.colors.items()
        }
        self._codes: dict[Pen, tuple[str, str, str, str]] = {}

    def text(self, glyphs: list[str]) -> str:
        if self.ascii_only:
            return "".join(map(_ascii, glyphs))
        if self.has_color:
            return "".join(glyphs)
        return "".join(_HOLLOW_REDS.get(glyph, glyph) for glyph in glyphs)

    def codes(self, pen: Pen) -> tuple[str, str, str, str]:
        """The SGR codes for ink, paper, weight and reversal."""
        if pen not in self._codes:
            self._codes[pen] = (
                ";".join(self._colors[pen.ink].get_ansi_codes()),
                ";".join(self._colors[pen.paper].get_ansi_codes(foreground=False)),
                "1" if self._is_bold(pen) else "22",
                "7" if pen.reverse else "27",
            )
        return self._codes[pen]

    def _is_bold(self, pen: Pen) -> bool:
        """Many terminals brighten their first eight colours when bold, which would turn spades grey."""
        ink = self._colors[pen.ink]
        return pen.bold and not (pen.paper == "card" and ink.number in range(8))

    def style(self, pen: Pen) -> Style:
        ink, paper = self._colors[pen.ink], self._colors[pen.paper]
        return Style(color=ink, bgcolor=paper, bold=self._is_bold(pen), reverse=pen.reverse)
