"""Who is at a hosted table, and the leader's say over that."""

from collections.abc import Iterable
from functools import partial

from rich.cells import cell_len, set_cell_size
from textual.widget import Widget

from cardslap.engine.errors import UserError
from cardslap.play.room.hosted_match import MOST_CREDIT_MS, Member
from cardslap.play.room.room import Room
from cardslap.ui.inks import ACCENT, BAD, GOOD, MUTED, TEXT, seat_ink
from cardslap.ui.screens.dialogs import Dialog
from cardslap.ui.screens.hosted.invitation import Invitation
from cardslap.ui.widgets.controls import Item, Text
from cardslap.ui.widgets.fields import Menu, Toggle
from cardslap.ui.words import Span, Words, joined, quiet, shorten, strong

LEAST_NAME_WIDTH, STATUS_WIDTH, LAG_WIDTH = 16, 10, 7


def check_leads(room: Room, member: Member) -> None:
    """A screen may outlast its member's time as the leader."""
    if member is not room.leader:
        raise UserError("only the table's leader can do that.")


def _status(room: Room, member: Member) -> Span:
    if not member.present:
        return strong("frozen" if member.connected else "away", BAD)
    if member is room.leader:
        return strong("leader", ACCENT)
    if member.draft_name is not None:
        return quiet("naming")
    return strong("ready", GOOD) if member.ready else quiet("not ready")


def _lag(member: Member) -> Span:
    if member.is_host:
        return quiet("host")
    if member.lag_ms is None or not member.connected:
        return quiet("")
    # It is rounded, so that the lobby does not flicker.
    return Span(
        f"{min(9999, 5 * round(member.lag_ms / 5))} ms", BAD if member.lag_ms > MOST_CREDIT_MS else TEXT
    )


def _row(name: Span, state: Span, delay: Span, name_width: int) -> Words:
    return (
        Span("▊ " if name.bold else "  ", name.ink),
        name._replace(text=set_cell_size(shorten(name.text, name_width), name_width + 1)),
        state._replace(text=state.text.ljust(STATUS_WIDTH)),
        delay._replace(text=delay.text.rjust(LAG_WIDTH)),
    )


def roster(room: Room, most_name_width: int) -> Words:
    """The seats of the next game in their colours, then everybody else."""
    seating = room.next_seating()
    rows = [
        (
            strong(player.name, seat_ink(seat)),
            *((_status(room, owner), _lag(owner)) if owner else (quiet("bot"), quiet(player.level or ""))),
        )
        for seat, (owner, player) in enumerate(seating)
    ]
    seated = [player.name for _, player in seating]
    for member in sorted(room.members, key=lambda member: not member.present):
        names = [player.name for player in member.players if player.name not in seated]
        state = quiet("watches") if member.present and member is not room.leader else _status(room, member)
        ink = TEXT if member.present else MUTED
        rows += [
            (Span(name, ink), state, _lag(member)) for name in (names if member.players else [member.name])
        ]
    name_width = min(most_name_width, max([LEAST_NAME_WIDTH, *(cell_len(row[0].text) for row in rows)]))
    return joined([_row(*row, name_width) for row in rows], Span("\n"))


class GuestsDialog(Dialog):
    TITLE = "Guests"

    def __init__(self, room: Room, member: Member, invitation: Invitation) -> None:
        super().__init__()
        self._room = room
        self._member = member
        self._invitation = invitation

    def body(self) -> Iterable[Widget]:
        about = "While it is locked, the join code lets nobody in. Rejoin lines still work."
        yield Toggle("Lock the table", lambda: self._room.locked, self._lock, about).add_class("words")
        menu = Menu(self._removals)
        menu.about = "Enter removes this guest, and a bot plays out their seat."
        yield menu
        yield Text(self._rejoin_lines)

    @property
    def _guests(self) -> list[Member]:
        return [guest for guest in self._room.members if guest is not self._member and not guest.is_host]

    def _removals(self) -> list[Item]:
        return [Item(f"Remove {guest.name}", partial(self._remove, guest)) for guest in self._guests]

    def _rejoin_lines(self) -> Words:
        """Only the host may see them."""
        dropped = [guest for guest in self._guests if self._member.is_host and not guest.connected]
        lines = [
            (
                quiet(f"\n{guest.name} is away, and rejoins with:\n"),
                Span(self._invitation.line(guest.rejoin_code)),
            )
            for guest in dropped
        ]
        return tuple(span for line in lines for span in line)

    def _lock(self, locked: bool) -> None:
        check_leads(self._room, self._member)
        self._room.locked = locked
        self._room.changed()

    def _remove(self, guest: Member) -> None:
        check_leads(self._room, self._member)
        self._room.remove(guest)
        # A second Enter must not remove the next guest.
        self.app.back()
