"""The escape sequences that take a terminal over, and give it back."""

# The other screen, no cursor, no wrapping, marked pastes, and kitty keys with repeats and releases.
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[>27u"
MOUSE_ON, MOUSE_OFF = "\x1b[?1000h\x1b[?1006h", "\x1b[?1000l\x1b[?1006l"
LEAVE = f"\x1b[<u{MOUSE_OFF}\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?1049l\x1b[?25h"
