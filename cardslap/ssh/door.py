"""One connection, from the code to its one terminal. asyncssh refuses whatever is not allowed here.

asyncssh calls these classes on the network's thread. Whatever concerns the room is handed to the game's loop.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import asyncssh

from cardslap.engine.errors import Refused
from cardslap.play.clock import Alarm
from cardslap.play.sitting import Member
from cardslap.ssh.network import plain_address
from cardslap.ssh.screen import GuestScreen

if TYPE_CHECKING:
    from cardslap.ssh.host import Host

NO_COMMANDS = "This is a card table: it runs no commands and has no files. Connect without a command."
NO_TERMINAL = "cardslap needs a terminal. Run ssh in one, or add -t to its options."
NO_SESSION = "No terminal was asked for, and there is nothing else."
PARTING_MS = 2000
"""A client that has been told to go gets this long to read why."""


class Door(asyncssh.SSHServer):
    """The user name is the code. It is the only way in: no key or password is ever asked for."""

    def __init__(self, host: "Host") -> None:
        self.host = host
        self._to_game = host.network.to_game
        self.address = ""
        self.local_address = ""
        self.one_too_many = False
        self.admitted = False
        self.returning: Member | None = None
        self.screen: GuestScreen | None = None
        self._connection: asyncssh.SSHServerConnection | None = None
        self._has_session = False
        self._alarm: Alarm | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        peer, local = conn.get_extra_info("peername"), conn.get_extra_info("sockname")
        if peer:
            self.address, self.local_address = plain_address(peer[0]), plain_address(local[0])
        if peer and self.host.knock(self):
            limit = self.host.limits.login_s
            self._to_game(
                partial(self._hang_up_in, limit * 1000, f"Logging in took more than {limit:g} seconds.")
            )
        else:
            conn.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._connection = None
        self.tell_screen(lambda screen: screen.end("dropped"))
        self._to_game(self._cancel_alarm)
        self._to_game(partial(self.host.forget, self))

    def tell_screen(self, news: Callable[[GuestScreen], object]) -> None:
        self._to_game(lambda: self.screen and news(self.screen))

    def begin_auth(self, username: str) -> bool:
        try:
            self.returning = self.host.check_code(self, username)
        except Refused as refusal:
            assert self._connection
            self._connection.send_auth_banner(f"{refusal}\n")
            self.hang_up("Refused.")
            return True
        self._to_game(partial(self._hang_up_in, self.host.limits.session_s * 1000, NO_SESSION))
        self.admitted = True
        return False

    def session_requested(self) -> "Session | bool":
        first, self._has_session = not self._has_session, True
        return self.admitted and first and Session(self)

    def seated(self, screen: GuestScreen) -> None:
        self.screen = screen
        self._cancel_alarm()

    def part(self) -> None:
        """The client should now close the connection itself."""
        self.screen = None
        self._hang_up_in(PARTING_MS, "Goodbye.")

    def hang_up(self, reason: str) -> None:
        if connection := self._connection:
            self.host.network.call(partial(connection.disconnect, asyncssh.DISC_BY_APPLICATION, reason))

    def _hang_up_in(self, ms: float, reason: str) -> None:
        self._cancel_alarm()
        if self._connection:
            self._alarm = self.host.clock.call_at(self.host.clock.now() + ms, lambda: self.hang_up(reason))

    def _cancel_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None


class Session(asyncssh.SSHServerSession[bytes]):
    """A command is accepted only to say why it will not be run. SFTP and other subsystems are not."""

    _channel: asyncssh.SSHServerChannel[bytes]

    def __init__(self, door: Door) -> None:
        self._door = door

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def session_started(self) -> None:
        self._door.host.network.to_game(self._seat)

    def _seat(self) -> None:
        channel = self._channel
        try:
            if channel.get_command() is not None:
                raise Refused(NO_COMMANDS)
            if channel.get_terminal_type() is None:
                raise Refused(NO_TERMINAL)
            self._door.host.seat(self._door, channel)
        except Refused as refusal:
            self._door.host.network.call(partial(self._turn_away, str(refusal)))
            self._door.part()

    def _turn_away(self, reason: str) -> None:
        if not self._channel.is_closing():
            self._channel.write_stderr(f"{reason}\r\n".encode())
            self._channel.exit(1)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        stamp = self._door.host.clock.now()
        self._door.tell_screen(lambda screen: screen.feed(data, stamp))

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._door.tell_screen(GuestScreen.resized)

    def eof_received(self) -> bool:
        """There will be no more keys."""
        self.connection_lost(None)
        # The channel stays open for the words with which the guest is seen out.
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self._door.tell_screen(lambda screen: screen.end("dropped"))
