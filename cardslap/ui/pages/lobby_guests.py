"""Who is at a hosted table, and the leader's say over that."""

from functools import partial

from cardslap.engine.errors import Mistake
from cardslap.engine.options import show
from cardslap.play.room import Room
from cardslap.play.sitting import MOST_CREDIT_MS, Member
from cardslap.ui.canvas import ACCENT, BAD, GOOD, MUTED, TEXT, Canvas, Rect, Span, padded, seat_pen
from cardslap.ui.pages.form_page import FormPage
from cardslap.ui.pages.lobby_welcome import Invitation
from cardslap.ui.parts.form import Row
from cardslap.ui.shell import Shell

ROSTER_WIDTH = 33
NAME_WIDTH, STATUS_WIDTH, LAG_WIDTH = 17, 9, 7


def check_leads(room: Room, member: Member) -> None:
    """A page may outlast its member's time as the leader."""
    if member is not room.leader:
        raise Mistake("only the table's leader can do that.")


def status(room: Room, member: Member) -> Span:
    if not member.present:
        return ("frozen" if member.connected else "away"), BAD
    if member is room.leader:
        return "leader", ACCENT
    if member.draft_name is not None:
        return "naming", MUTED
    return ("ready", GOOD) if member.ready else ("not ready", MUTED)


def lag(member: Member) -> Span:
    if member.is_host:
        return "host", MUTED
    if member.lag_ms is None or not member.connected:
        return "", MUTED
    # Rounded, so that the lobby does not flicker.
    shown = min(9999, 5 * round(member.lag_ms / 5))
    return f"{shown} ms", BAD if member.lag_ms > MOST_CREDIT_MS else TEXT


def draw_roster(canvas: Canvas, area: Rect, room: Room) -> None:
    """The seats of the next game in their colours, then everybody else."""

    def row(name: Span, state: Span, delay: Span = ("", MUTED)) -> list[Span]:
        return [
            (padded(name[0], NAME_WIDTH), name[1]),
            (padded(state[0], STATUS_WIDTH), state[1]),
            (delay[0].rjust(LAG_WIDTH), delay[1]),
        ]

    seating = room.next_seating()
    rows = [row(("Seats", MUTED), ("", MUTED), ("lag", MUTED))]
    for seat, (owner, player) in enumerate(seating):
        name = player.name, seat_pen(seat)
        rows.append(row(name, status(room, owner), lag(owner)) if owner else row(name, ("bot", MUTED)))
    seated = [player.name for _, player in seating]
    for member in sorted(room.members, key=lambda member: not member.present):
        names = [player.name for player in member.players if player.name not in seated]
        for unseated in names if member.players else [member.name]:
            state = (
                ("watches", MUTED) if member.present and member is not room.leader else status(room, member)
            )
            rows.append(row((unseated, TEXT if member.present else MUTED), state, lag(member)))
    if len(rows) > area.height:
        rows[area.height - 1 :] = [[(f"and {len(rows) - area.height + 1} more", MUTED)]]
    canvas.lines(area, rows, "left")


class GuestsPage(FormPage):
    title = "Guests"
    label_width = 26
    wants_mouse = False

    def __init__(self, shell: Shell, room: Room, member: Member, invitation: Invitation) -> None:
        super().__init__(shell)
        self._room = room
        self._member = member
        self._invitation = invitation

    def rows(self) -> list[Row]:
        room = self._room
        lock = Row(
            "Lock the table",
            show(room.locked),
            "While it is locked, the join code lets nobody in. Rejoin lines still work.",
            step=self._lock,
        )
        guests = [guest for guest in room.members if guest is not self._member and not guest.is_host]
        return [lock, Row(""), *map(self._guest_row, guests)]

    def _guest_row(self, guest: Member) -> Row:
        about = "Enter removes this guest, and a bot plays out their seat."
        if self._member.is_host and not guest.connected:
            about += f" Or send them their rejoin line: {self._invitation.line(guest.rejoin_code)}"
        state = status(self._room, guest)[0]
        return Row(f"Remove {guest.name}", state, about, partial(self._remove, guest), note=lag(guest)[0])

    def _lock(self, by: int) -> None:
        check_leads(self._room, self._member)
        self._room.locked = not self._room.locked

    def _remove(self, guest: Member) -> None:
        check_leads(self._room, self._member)
        self._room.remove(guest)
        # A second Enter must not remove the next guest.
        self.shell.pop()
