"""Getting to a hosted table: the lines that friends type, and the name that a newcomer goes by."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardslap.engine.errors import Mistake
from cardslap.play.room import Room
from cardslap.play.sitting import Member
from cardslap.records.text import LONGEST_NAME
from cardslap.ui.canvas import ACCENT, BAD, MUTED, STRONG, TEXT, Canvas, Span, padded
from cardslap.ui.input import Key
from cardslap.ui.pages.form_page import draw_frame
from cardslap.ui.parts.prose import hints, wrap
from cardslap.ui.shell import Page, Shell

EXACT_KEYS = "-o IgnoreUnknown=ObscureKeystrokeTiming -o ObscureKeystrokeTiming=no"
"""Any OpenSSH accepts this. From 9.5 on, it stops the client from delaying keys by up to 20 ms."""
SHOWN_ADDRESSES = 4
FIELD_WIDTH = 24


@dataclass(frozen=True)
class Invitation:
    """`addresses` has the likeliest first."""

    addresses: Sequence[str]
    port: int
    code: str
    fingerprint: str

    def target(self, code: str = "", address: str = "") -> str:
        return f"-p {self.port} {code or self.code}@{address or self.addresses[0]}"

    def line(self, code: str = "", address: str = "") -> str:
        return f"ssh {self.target(code, address)}"


class InvitationPage(Page):
    wants_mouse = False

    def __init__(self, shell: Shell, invitation: Invitation, member: Member) -> None:
        super().__init__(shell)
        self._invitation = invitation
        self._member = member

    def on_key(self, key: Key) -> None:
        if key.name in ("escape", "enter") and not key.repeat:
            self.shell.pop()

    def paint(self, canvas: Canvas) -> None:
        body = draw_frame(canvas, "How to join", hints(("Esc", "back")))
        invitation, own_code = self._invitation, self._member.rejoin_code
        sections = {
            "Friends need nothing but ssh. They type a line that reaches this machine:": [
                invitation.line(address=address) for address in invitation.addresses[:SHOWN_ADDRESSES]
            ],
            "The first time, ssh asks about the host's key. It should show:": [invitation.fingerprint],
            "If you drop out, this line, yours alone, gives you your seat back:": (
                [invitation.line(own_code)] if own_code else []
            ),
            "OpenSSH 9.5 and later delay each key by up to 20 ms. For exact slaps:": [
                f"ssh {EXACT_KEYS} \\",
                f"    {invitation.target(own_code)}",
            ],
        }
        rows: list[list[Span]] = []
        for heading, lines in sections.items():
            if lines:
                rows += [[], [(heading, TEXT)], *([(f"  {line}", ACCENT)] for line in lines)]
        canvas.lines(body, rows, "left")


class NamePage(Page):
    """A newcomer has a place already, under a name that is free. Enter alone keeps it."""

    def __init__(self, shell: Shell, room: Room, member: Member) -> None:
        super().__init__(shell)
        self._room = room
        self._member = member
        self._problem = ""
        member.draft_name = ""

    @property
    def _typed(self) -> str:
        return self._member.draft_name or ""

    def on_close(self) -> None:
        self._member.draft_name = None

    def on_key(self, key: Key) -> None:
        self._problem = ""
        if key.text:
            self.on_paste(key.text)
        elif key.name in ("backspace", "ctrl+u"):
            self._member.draft_name = self._typed[:-1] if key.name == "backspace" else ""
        elif key.name == "enter" and self._typed.strip():
            self._keep_name()
        elif key.name in ("enter", "escape") and not key.repeat:
            self.shell.pop()

    def on_paste(self, text: str) -> None:
        self._member.draft_name = (self._typed + text)[:LONGEST_NAME]

    def _keep_name(self) -> None:
        try:
            self._room.rename(self._member, 0, self._typed)
        except Mistake as mistake:
            self._problem = mistake.sentence
        else:
            self.shell.pop()

    def paint(self, canvas: Canvas) -> None:
        room, member = self._room, self._member
        enter = "join" if self._typed.strip() else f"join as {member.name}"
        body = draw_frame(canvas, "Welcome to cardslap", hints(("Enter", enter), ("Ctrl+C", "leave")))
        others = [p.name for m in room.members if m is not member and m.present for p in m.players]
        company = f"Here already: {', '.join(others)}." if others else ""
        company += " You lead the table." if member is room.leader else ""
        field = padded(f" {self._typed[3 - FIELD_WIDTH :]}▏", FIELD_WIDTH)
        rows: list[list[Span]] = [
            [("What is your name?", STRONG)],
            [],
            [(field, ACCENT.lit())],
            [],
            *wrap([(self._problem, BAD) if self._problem else (company, MUTED)], body.width)[:3],
        ]
        if room.playing:
            rows.append([("A game is on. You will watch it, and get a seat in the next.", MUTED)])
        canvas.lines(body.centered(body.width, 8), rows)
