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
        locale = environ.get("LC_ALL") or environ.get("LC_CTYPE") or environ.get("LANG") or ""
        return cls(_colors(environ), "utf8" in locale.lower().replace("-", ""))


def _colors(environ: Mapping[str, str]) -> ColorSystem | None:
    term = environ.get("TERM", "")
    if environ.get("NO_COLOR") or term in ("dumb", "vt100", "vt220"):
        return None
    if environ.get("COLORTERM") in ("truecolor", "24bit") or term.endswith(("direct", "kitty", "ghostty")):
        # GNU screen passes on what the terminal outside it says, and then drops every 24-bit colour.
        in_gnu_screen = environ.get("STY") or (term.startswith("screen") and not environ.get("TMUX"))
        return ColorSystem.EIGHT_BIT if in_gnu_screen else ColorSystem.TRUECOLOR
    if "256" in term or term in ("alacritty", "foot", "wezterm"):
        return ColorSystem.EIGHT_BIT
    return ColorSystem.STANDARD
