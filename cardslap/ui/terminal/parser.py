"""A terminal's bytes as keys, the mouse, pastes and cursor replies.

No input is an error: what is not understood is dropped. Esc never swallows the key after it, because
that is usually somebody else's slap; so there are no Alt keys.
"""

import codecs
import re
import sys

from cardslap.ui.input import CursorReply, Key, Mouse, Paste, Report

ESCAPE_WAIT_MS = 25
SEQUENCE_WAIT_MS = 500
LONGEST_PASTE = 1000

_PASTE_END = "\x1b[201~"
_SEQUENCE = re.compile(
    r"\x1b(?:\[([0-?]{1,64})[ -/]?([@-~])|[\[O]([A-DFH])|O([PQRS])|\[([IOZPQS])|\[\[([A-E]))"
)
_UNFINISHED = re.compile(r"\x1b(?:O|\[\[|\[[0-?]{0,64}[ -/]?)?\Z")
_CONTROLS = {
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    "\x1b": "escape",
    "\x7f": "backspace",
    "\b": "backspace",
}
_LETTERED = {"A": "up", "B": "down", "C": "right", "D": "left", "F": "end", "H": "home", "P": "f1", "Q": "f2",
             "R": "f3", "S": "f4"}  # fmt: skip
_NUMBERED = {1: "home", 3: "delete", 4: "end", 5: "pageup", 6: "pagedown", 7: "home", 8: "end", 11: "f1",
             12: "f2", 13: "f3", 14: "f4", 15: "f5"}  # fmt: skip
_KEYPAD = dict(enumerate("0123456789./*-+\r=", 57399))
_PRIVATE_USE = range(57344, 63744)
_SHIFT, _CTRL = 1, 4
_MOUSE_MOVES, _MOUSE_WHEEL = 32, 64
_REPEAT, _RELEASE = 2, 3


class Parser:
    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")(errors="ignore").decode
        self._rest = ""
        self._pasted: str | None = None
        self._stamp = 0.0

    @property
    def wait_ms(self) -> int | None:
        """How long to wait for the rest of something, before calling `give_up`."""
        if self._pasted is not None or len(self._rest) > 2:
            return SEQUENCE_WAIT_MS
        return ESCAPE_WAIT_MS if self._rest else None

    def feed(self, data: bytes, stamp: float) -> list[Report]:
        text, self._rest, self._stamp = self._rest + self._decode(data), "", stamp
        reports: list[Report] = []
        at = 0
        while at < len(text):
            if self._pasted is not None:
                at = self._read_paste(text, at, reports)
            elif text[at] == "\x1b" and (sequence := _SEQUENCE.match(text, at)):
                reports += self._sequence(sequence)
                at = sequence.end()
            elif text[at] == "\x1b" and _UNFINISHED.match(text, at):
                self._rest = text[at:]
                break
            else:
                reports += self._character(text[at])
                at += 1
        return reports

    def give_up(self) -> list[Report]:
        """No more came: a lone Esc is the key, and half a sequence is nothing."""
        rest, pasted, self._rest, self._pasted = self._rest, self._pasted, "", None
        if pasted is not None:
            return [Paste(pasted)]
        return [key for character in rest for key in self._character(character)] if len(rest) <= 2 else []

    def _read_paste(self, text: str, at: int, reports: list[Report]) -> int:
        end = text.find(_PASTE_END, at)
        if end >= 0:
            reports.append(Paste(f"{self._pasted}{text[at:end]}"[:LONGEST_PASTE]))
            self._pasted = None
            return end + len(_PASTE_END)
        cut = text.rfind("\x1b", at)
        cut = cut if cut >= 0 and _PASTE_END.startswith(text[cut:]) else len(text)
        self._pasted, self._rest = f"{self._pasted}{text[at:cut]}"[:LONGEST_PASTE], text[cut:]
        return len(text)

    def _character(self, character: str) -> list[Key]:
        if character in _CONTROLS:
            return [Key(_CONTROLS[character], stamp=self._stamp)]
        if "\x01" <= character <= "\x1a":
            return [Key(f"ctrl+{chr(ord(character) + 96)}", stamp=self._stamp)]
        if not character.isprintable():
            return []
        return [Key("space" if character == " " else character, character, self._stamp)]

    def _sequence(self, sequence: re.Match[str]) -> list[Report]:
        parameters, final, *letters, console_function = sequence.groups()
        if console_function:
            return [Key(f"f{'ABCDE'.index(console_function) + 1}", stamp=self._stamp)]
        if "Z" in letters:
            return [Key("tab", stamp=self._stamp, modifiers="shift+")]
        if parameters is None:
            name = _LETTERED.get(next(filter(None, letters)))
            return [Key(name, stamp=self._stamp)] if name else []
        if parameters[0] in "=>?":
            return []
        fields = [[_number(part) for part in field.split(":")] for field in parameters.lstrip("<").split(";")]
        if parameters[0] == "<":
            return _mouse(fields, final) if final in "Mm" and len(fields) == 3 else []
        if final == "R":
            return [CursorReply(fields[0][0], fields[1][0], self._stamp)] if len(fields) == 2 else []
        if (parameters, final) == ("200", "~"):
            self._pasted = ""
            return []
        return list(self._extended_key(fields, final))

    def _extended_key(self, fields: list[list[int]], final: str) -> list[Key]:
        """`code ; modifiers : event ; text`, as in the kitty keyboard protocol."""
        code = fields[0][0]
        modifiers, event = [*fields[1], 1][:2] if len(fields) > 1 else (1, 1)
        held = max(0, modifiers - 1)
        if final != "u":
            name = _NUMBERED.get(code) if final == "~" else _LETTERED.get(final)
            keys = [Key(name, stamp=self._stamp)] if name else []
        elif code == ord("c") and held & _CTRL:
            keys, held = [Key("ctrl+c", stamp=self._stamp)], 0
        else:
            typed = "".join(filter(str.isprintable, map(_character_at, fields[2]))) if len(fields) > 2 else ""
            character = _KEYPAD.get(code) or (_character_at(code) if code else typed[:1])
            keys = [key._replace(text=typed or key.text) for key in self._character(character or "\0")]
        return [
            key._replace(repeat=event == _REPEAT, release=event == _RELEASE, modifiers=_prefix(key, held))
            for key in keys
        ]


def _prefix(key: Key, held: int) -> str:
    """Shift has already done its work on a key that types something."""
    return "ctrl+" * bool(held & _CTRL) + "shift+" * bool(held & _SHIFT and not key.text)


def _mouse(fields: list[list[int]], final: str) -> list[Report]:
    code, column, row = (field[0] for field in fields)
    x, y, button = max(0, column - 1), max(0, row - 1), (code + 1) % 4
    if code & _MOUSE_WHEEL:
        return [Mouse("wheel-down" if code & 1 else "wheel-up", x, y)] if not code & 2 else []
    if code & _MOUSE_MOVES:
        return [Mouse("move", x, y, button)]
    return [Mouse("down" if final == "M" else "up", x, y, button)] if button == 1 else []


def _number(digits: str) -> int:
    return int(digits) if digits.isdigit() else 0


def _character_at(code: int) -> str:
    """Shift, Caps Lock and the like have codes for private use, and are not keys here."""
    return chr(code) if code <= sys.maxunicode and code not in _PRIVATE_USE else "\0"
