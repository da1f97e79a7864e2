"""This module leads a connection from its code to its one terminal. asyncssh refuses all else.

asyncssh calls these classes on the network's thread. Whatever concerns the room is handed to the game's loop.
"""

from collections.abc import Callable
from functools import partial
from typing import Protocol

import asyncssh

from cardslap.engine.errors import Refused
from cardslap.play.match.clock import Alarm
from cardslap.play.room.hosted_match import Member
from cardslap.ssh.network import plain_address
from cardslap.ssh.screen import GuestScreen, HostServices

NO_COMMANDS = "This is a card table: it runs no commands and has no files. Connect without a command."
NO_TERMINAL = "cardslap needs a terminal. Run ssh in one, or add -t to its options."
NO_SESSION = "No terminal was asked for, and there is nothing else."
PARTING_MS = 2000
"""A client that has been told to go gets this long to read why."""


class Gatekeeper(HostServices, Protocol):
    """The host decides who may come in, and seats them."""

    def accept_connection(self, connection: "GuestConnection") -> bool: ...

    def check_code(self, connection: "GuestConnection", typed: str) -> Member | None: ...

    def seat(self, connection: "GuestConnection", channel: asyncssh.SSHServerChannel[bytes]) -> None: ...

    def forget(self, connection: "GuestConnection") -> None: ...


class GuestConnection(asyncssh.SSHServer):
    """The user name is the code. It is the only way in: no key or password is ever asked for."""

    def __init__(self, host: Gatekeeper) -> None:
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
        if peer and self.host.accept_connection(self):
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
            # plink may show this reason and not the banner.
            self.hang_up(str(refusal).partition("\n")[0])
            return True
        self._to_game(partial(self._hang_up_in, self.host.limits.login_s * 1000, NO_SESSION))
        self.admitted = True
        return False

    def session_requested(self) -> "GuestChannel | bool":
        first, self._has_session = not self._has_session, True
        return self.admitted and first and GuestChannel(self)

    def seated(self, screen: GuestScreen) -> None:
        self.screen = screen
        self._cancel_alarm()

    def schedule_disconnect(self) -> None:
        """Hang up shortly, unless the client closes the connection first."""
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


class GuestChannel(asyncssh.SSHServerSession[bytes]):
    """A command is accepted only to say why it will not be run. SFTP and other subsystems are not."""

    _channel: asyncssh.SSHServerChannel[bytes]

    def __init__(self, connection: GuestConnection) -> None:
        self._connection = connection

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def session_started(self) -> None:
        self._connection.host.network.to_game(self._seat)

    def _seat(self) -> None:
        channel = self._channel
        try:
            if channel.get_command() is not None:
                raise Refused(NO_COMMANDS)
            if channel.get_terminal_type() is None:
                raise Refused(NO_TERMINAL)
            self._connection.host.seat(self._connection, channel)
        except Refused as refusal:
            self._connection.host.network.call(partial(self._turn_away, str(refusal)))
            self._connection.schedule_disconnect()

    def _turn_away(self, reason: str) -> None:
        if not self._channel.is_closing():
            self._channel.write_stderr(f"{reason}\r\n".encode())
            self._channel.exit(1)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        stamp = self._connection.host.clock.now()
        self._connection.tell_screen(lambda screen: screen.feed(data, stamp))

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._connection.tell_screen(GuestScreen.resized)

    def eof_received(self) -> bool:
        """Treat the end of the guest's input as a lost connection."""
        self.connection_lost(None)
        # The channel stays open for the farewell message.
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self._connection.tell_screen(lambda screen: screen.end("dropped"))
