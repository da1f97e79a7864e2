"""A terminal's bytes as keys, the mouse, pastes and cursor replies.

No input is an error. Every sequence is taken whole, by the grammar of ECMA-48, and dropped if it means
nothing here. Alt puts Esc before a key in the same read. That is just the key, since the finger on Alt may
be another player's.
"""

import codecs
import re

from cardslap.ui.input import Key, Paste, Report
from cardslap.ui.terminal.sequences import Sequences, keys_for, old_mouse, single_shift

ESCAPE_WAIT_MS = 25
SEQUENCE_WAIT_MS = 500
LONGEST_PASTE = 1000
LONGEST_SEQUENCE = 256

_ESC = 0x1B
_PASTE_BEGINS, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
# Alt with P, ] or _ starts like a reply, so only what goes on as replies do is waited for.
_REPLY = rb"(?:P[ -?]|\][0-9lL]|_G)[^\x00-\x1f]*"
_SEQUENCE = re.compile(
    rb"""\x1b(?:
        \[M(?P<mouse>[^\x01-\x1f]{3})
      | \[\[(?P<function>[A-E])                         # The Linux console's F1 to F5.
      | \[[0-9]{1,2}\$                                  # rxvt ends a shifted key against the grammar.
      | \[(?!M|\[)(?P<parameters>[0-?]*)(?P<between>[ -/]*)(?P<final>[@-~])
      | O[0-9;]*(?P<shifted>[@-~])
      | [P\]X^_][^\x00-\x1f]*(?:\x07|\x1b\\)
    )""",
    re.VERBOSE,
)
_BEGINNING = re.compile(rb"\x1b(?:\[M[^\x01-\x1f]{0,2}|\[\[|\[[0-?]*[ -/]*|O[0-9;]*|%b|[P\]_])?" % _REPLY)
_ALT_ARROW = re.compile(rb"\x1b\x1b[\[O][A-D]")


class Parser:
    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")(errors="ignore").decode
        self._sequences = Sequences()
        self._rest = b""
        self._esc_came_alone = False
        """The Esc that starts `_rest` ended a read, so it is the key unless a sequence follows."""
        self._pasted: bytes | None = None
        self._stamp = 0.0

    @property
    def wait_ms(self) -> int | None:
        """How long to wait for the rest of something, before calling `give_up`."""
        if self._pasted is not None or len(self._rest) > 2:
            return SEQUENCE_WAIT_MS
        return ESCAPE_WAIT_MS if self._rest else None

    def feed(self, data: bytes, stamp: float) -> list[Report]:
        data, self._rest, self._stamp = self._rest + data, b"", stamp
        reports: list[Report] = []
        at = 0
        while at < len(data):
            if self._pasted is not None:
                at = self._read_paste(data, at, reports)
            elif data[at] == _ESC:
                at = self._read_escape(data, at, reports)
            else:
                reports += self._typed(data[at : at + 1])
                at += 1
            self._esc_came_alone = len(self._rest) == 1 or (self._esc_came_alone and bool(self._rest))
        return reports

    def give_up(self) -> list[Report]:
        """No more came: a lone Esc is the key, and half a sequence is nothing."""
        rest, pasted, came_alone = self._rest, self._pasted, self._esc_came_alone
        self._rest, self._pasted, self._esc_came_alone = b"", None, False
        if pasted is not None:
            return [_paste(pasted)]
        return [*self._typed(rest if came_alone else rest[1:])] if len(rest) <= 2 else []

    def _typed(self, data: bytes) -> list[Key]:
        return [key for character in self._decode(data) for key in keys_for(character, self._stamp)]

    def _read_escape(self, data: bytes, at: int, reports: list[Report]) -> int:
        """Returns where to go on."""
        if sequence := _SEQUENCE.match(data, at):
            reports += self._meaning(sequence)
            return sequence.end()
        beginning = _BEGINNING.match(data, at)
        assert beginning
        end = beginning.end()
        is_long = end - at > 2
        # An Esc after a reply's text may be half of its ending.
        if end == len(data) or (is_long and data[at + 1] in b"P]_" and data[end:] == b"\x1b"):
            self._rest = data[at:end][:LONGEST_SEQUENCE] + data[end:]
            return len(data)
        if is_long:
            return end
        if self._esc_came_alone or (data[at + 1] == _ESC and not _ALT_ARROW.match(data, at)):
            reports += self._typed(b"\x1b")
        return at + 1

    def _read_paste(self, data: bytes, at: int, reports: list[Report]) -> int:
        pasted, end = self._pasted or b"", data.find(_PASTE_END, at)
        if end >= 0:
            reports.append(_paste(pasted + data[at:end]))
            self._pasted = None
            return end + len(_PASTE_END)
        cut = data.rfind(_ESC, at)
        cut = cut if cut >= 0 and _PASTE_END.startswith(data[cut:]) else len(data)
        # A character has four bytes at most.
        self._pasted, self._rest = (pasted + data[at:cut])[: 4 * LONGEST_PASTE], data[cut:]
        return len(data)

    def _meaning(self, sequence: re.Match[bytes]) -> list[Report]:
        if sequence[0] == _PASTE_BEGINS:
            self._pasted = b""
        elif sequence["mouse"]:
            return old_mouse(sequence["mouse"])
        elif sequence["function"]:
            return [Key(f"f{b'ABCDE'.index(sequence['function']) + 1}", stamp=self._stamp)]
        elif sequence["shifted"]:
            return [*single_shift(sequence["shifted"].decode(), self._stamp)]
        elif sequence["final"] and not sequence["between"] and len(sequence[0]) < LONGEST_SEQUENCE:
            parameters, final = sequence["parameters"].decode(), sequence["final"].decode()
            return self._sequences.meaning(parameters, final, self._stamp)
        return []


def _paste(data: bytes) -> Paste:
    return Paste(data.decode(errors="ignore")[:LONGEST_PASTE])
