"""What a terminal can show."""

from collections.abc import Mapping
from typing import NamedTuple

from rich.color import ColorSystem


class TerminalCapabilities(NamedTuple):
    """What a terminal can show. `colors` is None under NO_COLOR."""

    colors: ColorSystem | None = ColorSystem.TRUECOLOR
    utf8: bool = True

    @classmethod
    def of(cls, environ: Mapping[str, str]) -> "TerminalCapabilities":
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
