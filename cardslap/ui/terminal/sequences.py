"""What each character and escape sequence means, once the parser has found where it ends."""

import sys

from cardslap.records.text import is_plain
from cardslap.ui.input import CursorReply, Key, Mouse, Report

MOST_KEYS_DOWN = 256

_CONTROLS = {
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    "\x1b": "escape",
    "\x7f": "backspace",
    "\b": "backspace",
}
# Keypad 5 without Num Lock is called `begin`. The Linux console sends G for it, and rxvt a to d for arrows.
_LETTERED = {"A": "up", "B": "down", "C": "right", "D": "left", "E": "begin", "F": "end", "G": "begin",
             "H": "home", "P": "f1", "Q": "f2", "R": "f3", "S": "f4", "a": "up", "b": "down", "c": "right",
             "d": "left"}  # fmt: skip
_NUMBERED = {1: "home", 2: "insert", 3: "delete", 4: "end", 5: "pageup", 6: "pagedown", 7: "home", 8: "end",
             11: "f1", 12: "f2", 13: "f3", 14: "f4", 15: "f5", 17: "f6", 18: "f7", 19: "f8", 20: "f9",
             57427: "begin"}  # fmt: skip
_APPLICATION_KEYPAD = dict(zip("jklmnopqrstuvwxyMX", "*+,-./0123456789\r=", strict=True))
_KITTY_KEYPAD = dict(enumerate("0123456789./*-+\r=,", 57399))
_KITTY_KEYPAD_MOVES = dict(
    enumerate(
        ("left", "right", "up", "down", "pageup", "pagedown", "home", "end", "insert", "delete", "begin"),
        57417,
    )
)
_PRIVATE_USE = range(57344, 63744)
_SHIFT, _CTRL = 1, 4
_MOUSE_MOVES, _MOUSE_WHEEL, _MOUSE_FURTHER_BUTTONS = 32, 64, 128
_PRESS, _REPEAT, _RELEASE = 1, 2, 3


def keys_for(character: str, stamp: float) -> list[Key]:
    if character in _CONTROLS:
        return [Key(_CONTROLS[character], stamp=stamp)]
    if "\x01" <= character <= "\x1a":
        return [Key(f"ctrl+{chr(ord(character) + 96)}", stamp=stamp)]
    if not character or not is_plain(character):
        return []
    return [Key("space" if character == " " else character, character, stamp)]


def single_shift(final: str, stamp: float) -> list[Key]:
    """`Esc O` and a letter."""
    if final in _LETTERED:
        return [Key(_LETTERED[final], stamp=stamp)]
    return keys_for(_APPLICATION_KEYPAD.get(final, ""), stamp)


def old_mouse(report: bytes) -> list[Report]:
    """A terminal that lacks the newer form sends a byte for each number, and one code for any release."""
    code, column, row = (byte - 32 for byte in report)
    is_release = code & 3 == 3 and code < _MOUSE_MOVES
    return _mouse(0 if is_release else code, column, row, is_release) if min(code, column, row) >= 0 else []


class Sequences:
    """It reads `Esc [` sequences. A key keeps its name until it is let go, whatever Shift does meanwhile."""

    def __init__(self) -> None:
        self._down: dict[int, str] = {}

    def meaning(self, parameters: str, final: str, stamp: float) -> list[Report]:
        if parameters.startswith(("=", ">", "?")):
            return []
        fields = [[_number(part) for part in field.split(":")] for field in parameters.lstrip("<").split(";")]
        firsts = [field[0] for field in fields]
        if parameters.startswith("<"):
            is_mouse = final in "Mm" and len(fields) == 3
            return _mouse(firsts[0], firsts[1], firsts[2], final == "m") if is_mouse else []
        if final == "R":
            return [CursorReply(firsts[0], firsts[1], stamp)] if len(fields) == 2 else []
        if final == "Z":
            return [Key("tab", stamp=stamp, modifiers="shift+")]
        return [*self._key(fields, final, stamp)]

    def _key(self, fields: list[list[int]], final: str, stamp: float) -> list[Key]:
        """`code : shifted : physical ; modifiers : event ; text`, as in the kitty keyboard protocol."""
        code = fields[0][0]
        modifiers, event = [*fields[1], _PRESS][:2] if len(fields) > 1 else (1, _PRESS)
        held = max(0, modifiers - 1)
        if final == "~":
            name = _NUMBERED.get(code)
        elif final == "u":
            name = _KITTY_KEYPAD_MOVES.get(code)
        else:
            name = _LETTERED.get(final) if code <= 1 else None
        keys = [Key(name, stamp=stamp)] if name else _text_key(fields, held, stamp) if final == "u" else []
        return [
            key._replace(
                name=self._lasting_name(code, key.name, event) if final == "u" else key.name,
                repeat=event == _REPEAT,
                release=event == _RELEASE,
                modifiers=_prefix(key, held),
            )
            for key in keys
        ]

    def _lasting_name(self, code: int, name: str, event: int) -> str:
        if event == _RELEASE:
            return self._down.pop(code, name)
        if event == _REPEAT:
            return self._down.get(code, name)
        if len(self._down) >= MOST_KEYS_DOWN:
            self._down.clear()
        self._down[code] = name
        return name


def _text_key(fields: list[list[int]], held: int, stamp: float) -> list[Key]:
    """It is named after what it types, as in other terminals: AZERTY's digits and `?` need Shift."""
    plain, shifted, physical = map(_character_at, [*fields[0], 0, 0][:3])
    shifted, physical = (each if is_plain(each) else "" for each in (shifted, physical))
    typed = "".join(filter(is_plain, map(_character_at, fields[2]))) if len(fields) > 2 else ""
    if held & _CTRL:
        character = plain if plain.isascii() else physical or plain
        if character == "c":
            return [Key("ctrl+c", stamp=stamp)]
    else:
        typed = typed or shifted * bool(held & _SHIFT)
        is_other_sign = len(typed) == 1 and typed.lower() != plain
        character = typed[0] if typed and (is_other_sign or not fields[0][0]) else plain
    keys = keys_for(character, stamp) if plain or not fields[0][0] else []
    return [key._replace(text=typed or key.text, physical=physical) for key in keys]


def _prefix(key: Key, held: int) -> str:
    """Shift has already done its work on a key that types something."""
    if key.name.startswith("ctrl+"):
        return ""
    return "ctrl+" * bool(held & _CTRL) + "shift+" * bool(held & _SHIFT and not key.text)


def _mouse(code: int, column: int, row: int, is_release: bool) -> list[Report]:
    x, y, button = max(0, column - 1), max(0, row - 1), (code + 1) % 4
    if code & _MOUSE_FURTHER_BUTTONS:
        return []
    if code & _MOUSE_WHEEL:
        return [Mouse("wheel-down" if code & 1 else "wheel-up", x, y)] if not code & 2 else []
    if code & _MOUSE_MOVES:
        return [Mouse("move", x, y, button)]
    return [Mouse("up" if is_release else "down", x, y, button)] if button == 1 else []


def _number(digits: str) -> int:
    return int(digits) if digits.isdigit() else 0


def _character_at(code: int) -> str:
    """Shift, Caps Lock and the like have codes for private use, and are not keys here."""
    is_character = 0 < code <= sys.maxunicode and code not in _PRIVATE_USE
    return chr(code) if is_character else _KITTY_KEYPAD.get(code, "")
