"""Each guest's terminal, at the far end of an SSH channel, has an app of its own."""

import asyncio
import re
from collections import deque
from collections.abc import Callable, Mapping
from functools import partial
from statistics import median
from typing import Any, Protocol

import asyncssh

from cardslap.play.match.clock import Alarm, Clock
from cardslap.play.room.bucket import TokenBucket
from cardslap.play.room.hosted_match import Member
from cardslap.play.room.room import Room
from cardslap.ssh.limits import Limits
from cardslap.ssh.threads import NetworkThread
from cardslap.store.settings import Settings
from cardslap.ui.app import CardslapApp
from cardslap.ui.input import Key, Mouse, Report
from cardslap.ui.screens.hosted.invitation import Invitation
from cardslap.ui.screens.hosted.lobby import enter_lobby
from cardslap.ui.session import Session
from cardslap.ui.terminal.capabilities import TerminalCapabilities
from cardslap.ui.terminal.driver import FrameDriver
from cardslap.ui.terminal.frames import Frames
from cardslap.ui.terminal.modes import ENTER, LEAVE
from cardslap.ui.terminal.reader import Reader

REMEMBERED_ROUND_TRIPS = 9
RESIZE_MS = 100
"""A window that is being dragged is drawn afresh only this often."""
_ASCII_TERMINAL = re.compile(r"dumb|ansi|vt\d")


class HostServices(Protocol):
    """A guest's screen uses this much of its host."""

    room: Room
    clock: Clock
    limits: Limits
    network: NetworkThread
    frames: Frames

    @property
    def log(self) -> Callable[[str], None]: ...


def guest_capabilities(term: str, environ: Mapping[str, str]) -> TerminalCapabilities:
    """Work out what a guest's terminal can show. With no locale it gets UTF-8, as nearly all show that."""
    usual = "C" if _ASCII_TERMINAL.match(term) else "C.UTF-8"
    return TerminalCapabilities.of(
        {"LANG": usual, **{name: value for name, value in environ.items() if value}, "TERM": term}
    )


class GuestDriver(FrameDriver):
    """This sends frames to a guest.

    `GuestScreen` sets the terminal up and restores it, even after a crash.
    """

    def __init__(self, app: Any, *, guest: "GuestScreen", **options: Any) -> None:
        super().__init__(app, **options)
        self._guest = guest

    def send(self, text: str) -> None:
        self._guest.write(text)

    def write(self, data: str) -> None:
        if not self._guest.member.frozen:
            super().write(data)

    def start_application_mode(self) -> None:
        self._guest.fit_window()

    def disable_input(self) -> None:
        """Do nothing, since a guest's input stops when their visit ends."""

    def stop_application_mode(self) -> None:
        self._guest.app_stopped()


class GuestScreen:
    """This runs one guest's app.

    Its session has no home, so no screen can reach the host's files. `on_end` is called once.
    """

    def __init__(
        self,
        host: HostServices,
        channel: asyncssh.SSHServerChannel[bytes],
        member: Member,
        settings: Settings,
        invitation: Invitation,
        on_end: Callable[[str], None],
        *,
        newcomer: bool,
    ) -> None:
        self.member = member
        self._room, self._clock, self._limits, self._log = host.room, host.clock, host.limits, host.log
        self._network = host.network
        self.channel = channel
        self._invitation = invitation
        self._on_end = on_end
        capabilities = guest_capabilities(channel.get_terminal_type() or "", channel.get_environment())
        self.app = CardslapApp(
            Session(self._clock, capabilities, settings),
            partial(enter_lobby, room=self._room, member=member, invitation=invitation, newcomer=newcomer),
            frames=host.frames,
            driver=partial(GuestDriver, guest=self),
        )
        self._reader = Reader(self._clock, self._receive)
        limits, now = self._limits, self._clock.now()
        self._bytes, self._keys = (
            TokenBucket(rate * limits.burst_s, rate, now)
            for rate in (limits.bytes_a_second, limits.keys_a_second)
        )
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

    async def run(self) -> None:
        """Run until the visit has ended and the app has gone."""
        if self._ended:
            return
        # This goes on the ordinary screen, where it outlasts a lost connection.
        self.write(f"If you drop out, this gets your place back:\n  {self._rejoin_line}\n{ENTER}")
        self._room.watchers.append(self._see_if_gone)
        self._beat()
        try:
            await self.app.run_async(mouse=False)
        except Exception as error:
            self.app.failure = self.app.failure or error
        self.app_stopped()

    def app_stopped(self) -> None:
        if self.app.failure and not self._ended:
            self._log(f"{self.member.name}'s screen failed: {self.app.failure!r}")
            self.end("crashed", f"Sorry: your screen failed. {self._way_back}", 1)
        self.end("left", f"You have left the table. {self._way_back}")

    def end(self, verb: str, farewell: str = "", status: int = 0) -> None:
        """End the visit, and restore the guest's terminal. `verb` is for the log."""
        if self._ended:
            return
        self.write(f"{LEAVE}{farewell}\n")
        self._ended = True
        self._network.call(partial(self.channel.exit, status))
        self._reader.stop_waiting()
        for waiting in (self._heartbeat, self._ping, self._resizing):
            if waiting:
                waiting.cancel()
        if self._see_if_gone in self._room.watchers:
            self._room.watchers.remove(self._see_if_gone)
        self.app.exit()
        self._on_end(verb)

    def _see_if_gone(self) -> None:
        if self.member.removed:
            self.end("was removed", "The table's leader has removed you.")
        elif self.member not in self._room.members:
            self.end("left", "You have left the table. Thanks for playing!")

    def feed(self, data: bytes, stamp: float) -> None:
        if self._ended:
            return
        if self._bytes.spend(len(data), stamp):
            self._reader.feed(data, stamp)
        else:
            self._refuse_flood(f"{self._limits.bytes_a_second:,} bytes")

    def _receive(self, reports: list[Report]) -> None:
        # A mouse that is only moving is held to the limit on bytes.
        presses = [each for each in reports if not (isinstance(each, Mouse) and each.action == "move")]
        if not self._keys.spend(len(presses), self._clock.now()):
            self._refuse_flood(f"{self._limits.keys_a_second} keys")
            return
        # Keys do nothing in too small a window, so they must not keep a seat or the lead from others.
        if not self.app.is_too_small and any(isinstance(report, Key | Mouse) for report in presses):
            self.member.last_key = self._clock.now()
        self.app.receive(reports)
        if self.member.frozen:
            self._judge_pace()

    def _refuse_flood(self, limit: str) -> None:
        self.end("sent too much", f"Too much input: the limit is {limit} a second. {self._way_back}", 1)

    def resized(self) -> None:
        if not (self._resizing or self._ended):
            self._resizing = self.app.after(RESIZE_MS, self.fit_window)

    def fit_window(self) -> None:
        self._resizing = None
        width, height, *_ = self.channel.get_terminal_size()
        limits, session, driver = self._limits, self.app.session, self.app.terminal_driver
        assert isinstance(driver, FrameDriver)
        driver.resize(min(width or 80, limits.width), min(height or 24, limits.height))
        if width > limits.width or height > limits.height:
            self.write("\x1b[0m\x1b[2J")
            self.app.redraw()
            notice = f"Only {limits.width}x{limits.height} of this window is used: that is the limit."
            if notice not in session.warnings:
                session.warn(notice)

    def write(self, text: str) -> None:
        if not self._ended:
            self._network.call(partial(self._send, text.replace("\n", "\r\n").encode(errors="replace")))

    def _send(self, data: bytes) -> None:
        if not self.channel.is_closing():
            self.channel.write(data)

    def _beat(self) -> None:
        """Time the connection, and notice when the client or its terminal stops answering."""
        now = self._clock.now()
        if self._silent_ms() > self._limits.silent_s * 1000:
            self.end("stopped answering", f"Your connection stopped answering. {self._way_back}", 1)
            return
        self._heartbeat = self._clock.call_at(now + self._limits.heartbeat_s * 1000, self._beat)
        self._judge_pace()
        self.write(self.app.probe.ask(None, now))
        if not self._ping:
            self._pinged, self._ping = now, asyncio.create_task(self._take_round_trip())

    def _silent_ms(self) -> float:
        return self._clock.now() - self._pinged if self._ping else 0

    async def _take_round_trip(self) -> None:
        self._round_trips.append(await self._network.run(self._time_keepalive()))
        self._ping = None
        self.member.lag_ms = median(self._round_trips)
        if self._room.hosted:
            self._room.hosted.review()
        self._judge_pace()

    async def _time_keepalive(self) -> float:
        """Time one round trip.

        The ssh client answers this itself, so a terminal that holds its replies back earns no more credit.
        """
        sent = self._clock.now()
        if not self.channel.is_closing():
            # asyncssh sends keepalives, but has no public way to time one.
            await self.channel.get_connection()._make_global_request(b"keepalive@openssh.com")
        return self._clock.now() - sent

    def _judge_pace(self) -> None:
        behind_ms = max(self._silent_ms(), self.app.probe.behind_ms(self._clock.now()))
        frozen = behind_ms > self._limits.frozen_s * 1000 or self.channel.get_write_buffer_size() > 0
        if frozen != self.member.frozen and not self._ended:
            self.member.frozen = frozen
            if not frozen:
                self.app.redraw()
            self._room.changed()
