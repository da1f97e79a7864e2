"""The escape sequences that take a terminal over, and give it back."""

from collections.abc import Mapping
from enum import Enum


class MouseMode(Enum):
    """While the mouse is reported at all, most terminals select text only with Shift held."""

    OFF = "\x1b[?1003l\x1b[?1000l\x1b[?1006l"
    CLICKS = "\x1b[?1003l\x1b[?1000h\x1b[?1006h"
    HOVER = "\x1b[?1000h\x1b[?1003h\x1b[?1006h"


# The other screen, no cursor, no wrapping, and marked pastes.
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h"
KITTY_KEYS = "\x1b[>31u"
"""Repeats, releases and physical keys. Never send it over SSH: after a cut, the shell could read no key."""
# GNU screen has no other screen unless it is told to, so the table is wiped first.
LEAVE = f"\x1b[<u{MouseMode.OFF.value}\x1b[?2004l\x1b[?7h\x1b[0m\x1b[H\x1b[J\x1b[?1049l\x1b[?25h"
FRAME_BEGINS, FRAME_ENDS = "\x1b[?2026h", "\x1b[?2026l"


def enter_locally(environ: Mapping[str, str]) -> str:
    """The process's own terminal may be at the far end of an ordinary login too."""
    return ENTER if environ.get("SSH_CONNECTION") or environ.get("SSH_TTY") else ENTER + KITTY_KEYS
