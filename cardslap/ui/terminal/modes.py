"""The escape sequences that take a terminal over, and give it back."""

from enum import Enum


class MouseMode(Enum):
    """While the mouse is reported at all, most terminals select text only with Shift held."""

    OFF = "\x1b[?1003l\x1b[?1000l\x1b[?1006l"
    CLICKS = "\x1b[?1003l\x1b[?1000h\x1b[?1006h"
    HOVER = "\x1b[?1000h\x1b[?1003h\x1b[?1006h"


# The other screen, no cursor, no wrapping, marked pastes, and kitty keys with repeats and releases.
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[>27u"
LEAVE = f"\x1b[<u{MouseMode.OFF.value}\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?1049l\x1b[?25h"
FRAME_BEGINS, FRAME_ENDS = "\x1b[?2026h", "\x1b[?2026l"
