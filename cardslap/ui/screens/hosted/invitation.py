"""The lines that friends type to get to a hosted table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from cardslap.play.room.hosted_match import Member
from cardslap.ui.screens.base import BaseScreen
from cardslap.ui.terminal.modes import MouseMode
from cardslap.ui.words import Words, quiet

EXACT_KEYS = "-o IgnoreUnknown=ObscureKeystrokeTiming -o ObscureKeystrokeTiming=no"
"""Any OpenSSH accepts this. From 9.5 on, it stops the client from delaying keys by up to 20 ms."""
SHOWN_ADDRESSES = 4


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


class InvitationScreen(BaseScreen, inherit_bindings=False):
    """The mouse is left to the terminal here, and there are no borders, so that a line can be copied."""

    TITLE = "How to join"
    MOUSE = MouseMode.OFF
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "back"),
        Binding("enter", "back", show=False),
    ]

    def __init__(self, invitation: Invitation, member: Member) -> None:
        super().__init__()
        self._invitation = invitation
        self._member = member

    def hint(self) -> Words:
        return (quiet("Select a line with the mouse to copy it."),)

    def body(self) -> Iterable[Widget]:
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
        yield VerticalScroll(
            *(
                Static(Content.assemble(f"\n{heading}", *((f"\n  {line}", "bold $accent") for line in lines)))
                for heading, lines in sections.items()
                if lines
            )
        )
