"""A guest's terminal, at the far end of an SSH channel."""

import asyncio
from collections import deque
from collections.abc import Callable, Mapping
from statistics import median
from typing import TYPE_CHECKING

import asyncssh

from cardslap.play.clock import Alarm
from cardslap.play.sitting import Member
from cardslap.ssh.limits import Allowance
from cardslap.store.settings import Settings
from cardslap.ui.input import Key, Report
from cardslap.ui.pages.lobby import LobbyPage
from cardslap.ui.pages.lobby_welcome import Invitation, NamePage
from cardslap.ui.shell import Shell
from cardslap.ui.terminal.display import Display
from cardslap.ui.terminal.modes import ENTER, LEAVE
from cardslap.ui.terminal.reader import Reader
from cardslap.ui.terminal.traits import Traits

if TYPE_CHECKING:
    from cardslap.ssh.host import Host

REMEMBERED_ROUND_TRIPS = 9
RESIZE_MS = 100
"""A window that is being dragged is drawn afresh only this often."""
_ASCII_TERMINALS = ("dumb", "vt", "ansi")


def guest_traits(term: str, environ: Mapping[str, str]) -> Traits:
    """Many clients send no locale, and nearly all of those show UTF-8."""
    usual = "C" if term.startswith(_ASCII_TERMINALS) else "C.UTF-8"
    return Traits.of(
        {"LANG": usual, **{name: value for name, value in environ.items() if value}, "TERM": term}
    )


class GuestScreen:
    """A shell with no home, so that no page can reach the host's files. `on_end` is called once."""

    def __init__(
        self,
        host: "Host",
        channel: asyncssh.SSHServerChannel[bytes],
        member: Member,
        settings: Settings,
        invitation: Invitation,
        on_end: Callable[[str], None],
    ) -> None:
        self.member = member
        self._room, self._clock, self._limits, self._log = host.room, host.clock, host.limits, host.log
        self.channel = channel
        self._invitation = invitation
        self._on_end = on_end
        traits = guest_traits(channel.get_terminal_type() or "", channel.get_environment())
        self.shell = Shell(self._clock, traits, settings)
        self.shell.quit = lambda: self.end("left", f"You have left the table. {self._way_back}")
        self.display = Display(self.shell, self, host.frames)
        self._reader = Reader(self._clock, self._receive)
        limits, now = self._limits, self._clock.now()
        self._bytes, self._keys = (
            Allowance(rate * limits.burst_s, rate, now)
            for rate in (limits.bytes_a_second, limits.keys_a_second)
        )
        self._size = (0, 0)
        self._resizing: Alarm | None = None
        self._round_trips: deque[float] = deque(maxlen=REMEMBERED_ROUND_TRIPS)
        self._heartbeat: Alarm | None = None
        self._ping: asyncio.Task[None] | None = None
        self._pinged = now
        self._ended = False

    @property
    def _rejoin_line(self) -> str:
        return self._invitation.line(self.member.rejoin_code)

    @property
    def _way_back(self) -> str:
        return f"To get your place back:\n  {self._rejoin_line}"

    def open(self, *, newcomer: bool) -> None:
        # This goes on the ordinary screen, where it outlasts a lost connection.
        self._write(f"If you drop out, this gets your place back:\n  {self._rejoin_line}\n{ENTER}")
        self.display.open()
        lobby = LobbyPage(self.shell, self._room, self.member, self._invitation)
        self.shell.push(lobby)
        lobby.follow()
        if newcomer:
            self.shell.push(NamePage(self.shell, self._room, self.member))
        self._room.watchers.append(self._see_if_gone)
        self._resize()
        self._beat()

    def end(self, verb: str, farewell: str = "", status: int = 0) -> None:
        """Give the terminal back. `verb` is for the log."""
        if self._ended:
            return
        self._write(f"{LEAVE}{farewell}\n")
        self._ended = True
        self.channel.exit(status)
        self._reader.stop_waiting()
        for waiting in (self._heartbeat, self._ping, self._resizing):
            if waiting:
                waiting.cancel()
        if self._see_if_gone in self._room.watchers:
            self._room.watchers.remove(self._see_if_gone)
        self.display.close()
        self._on_end(verb)

    def _see_if_gone(self) -> None:
        if self.member.removed:
            self.end("was removed", "The table's leader has removed you.")
        elif self.member not in self._room.members:
            self.end("left", "You have left the table. Thanks for playing!")

    def feed(self, data: bytes) -> None:
        if self._ended:
            return
        if self._bytes.spend(len(data), self._clock.now()):
            self._reader.feed(data)
        else:
            self._refuse_flood(f"{self._limits.bytes_a_second:,} bytes")

    def _receive(self, reports: list[Report]) -> None:
        if not self._keys.spend(len(reports), self._clock.now()):
            self._refuse_flood(f"{self._limits.keys_a_second} keys")
            return
        if any(isinstance(report, Key) for report in reports):
            self.member.last_key = self._clock.now()
        self.display.receive(reports)
        if self.member.frozen:
            self._judge_pace()

    def _refuse_flood(self, limit: str) -> None:
        self.end("sent too much", f"Too much input: the limit is {limit} a second. {self._way_back}", 1)

    def resized(self) -> None:
        if not (self._resizing or self._ended):
            self._resizing = self._clock.call_at(self._clock.now() + RESIZE_MS, self._resize)

    def _resize(self) -> None:
        self._resizing = None
        width, height, *_ = self.channel.get_terminal_size()
        limits = self._limits
        self._size = min(width or 80, limits.width), min(height or 24, limits.height)
        if width > limits.width or height > limits.height:
            self._write("\x1b[0m\x1b[2J")
            self.shell.warnings.clear()
            self.shell.warn(f"Only {limits.width}x{limits.height} of this window is used: that is the limit.")
        self.display.redraw()

    def room_to_draw(self) -> tuple[int, int] | None:
        return None if self._ended or self.member.frozen else self._size

    def write_frame(self, output: str, question: str) -> None:
        self._write(output + question)

    def fail(self, error: Exception) -> None:
        self._log(f"{self.member.name}'s screen failed: {error!r}")
        self.end("crashed", f"Sorry: your screen failed. {self._way_back}", 1)

    def _write(self, text: str) -> None:
        if not (self._ended or self.channel.is_closing()):
            self.channel.write(text.replace("\n", "\r\n").encode(errors="replace"))

    def _beat(self) -> None:
        """Time the connection, and notice when the client or its terminal stops answering."""
        now = self._clock.now()
        if self._silent_ms() > self._limits.silent_s * 1000:
            self.end("stopped answering", f"Your connection stopped answering. {self._way_back}", 1)
            return
        self._heartbeat = self._clock.call_at(now + self._limits.heartbeat_s * 1000, self._beat)
        self._judge_pace()
        self._write(self.display.probe.ask(None, now))
        if not self._ping:
            self._pinged, self._ping = now, asyncio.create_task(self._round_trip())

    def _silent_ms(self) -> float:
        return self._clock.now() - self._pinged if self._ping else 0

    async def _round_trip(self) -> None:
        """The client itself answers this, so a terminal that holds its replies back earns no more credit."""
        # Python 3.12 may run a new task at once, before `_beat` has taken note of it.
        await asyncio.sleep(0)
        # asyncssh sends keepalives, but has no public way to time one.
        await self.channel.get_connection()._make_global_request(b"keepalive@openssh.com")
        self._round_trips.append(self._silent_ms())
        self._ping = None
        self.member.lag_ms = median(self._round_trips)
        if self._room.sitting:
            self._room.sitting.review()
        self._judge_pace()

    def _judge_pace(self) -> None:
        behind_ms = max(self._silent_ms(), self.display.probe.behind_ms(self._clock.now()))
        frozen = behind_ms > self._limits.frozen_s * 1000 or self.channel.get_write_buffer_size() > 0
        if frozen != self.member.frozen and not self._ended:
            self.member.frozen = frozen
            self._room.changed()
