"""The server of a room decides who may come in and which member they are, and sees them out."""

import asyncio
import gc
import socket
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass, field, replace
from functools import partial
from weakref import WeakKeyDictionary

import asyncssh

from cardslap.engine.errors import Refused
from cardslap.play.match.clock import Clock
from cardslap.play.room.hosted_match import Member
from cardslap.play.room.room import Room
from cardslap.ssh.codes import JOIN_WORDS, REJOIN_WORDS, WrongCodes, new_code, origin, same_code
from cardslap.ssh.connection import PARTING_MS, GuestConnection
from cardslap.ssh.limits import Limits
from cardslap.ssh.network import addresses_of
from cardslap.ssh.screen import GuestScreen
from cardslap.ssh.threads import NetworkThread
from cardslap.store.settings import Settings
from cardslap.ui.screens.hosted.invitation import Invitation
from cardslap.ui.terminal.frames import Frames
from cardslap.ui.terminal.inbox import Inbox

CLOSED = "The host has closed the table. Thanks for playing!"
WRONG_CODE = """\
That is not this table's code.
It goes before the @, as in: ssh -p PORT CODE@HOST
If the host has opened a new table, ask them for its line."""
UNCOLLECTED_BETWEEN_GAMES, UNCOLLECTED_IN_PLAY, UNCOLLECTED_IN_A_RACE = 5, 25, 50


@dataclass(eq=False)
class Host:
    """The host's own screen shares `frames` and `inbox`. `public` is the address that guests are given.

    `accept_connection` and `check_code` run on the network's thread, and only read the room.
    """

    room: Room
    clock: Clock
    listener: socket.socket
    key: asyncssh.SSHKey
    frames: Frames
    inbox: Inbox
    code: str = field(default_factory=partial(new_code, JOIN_WORDS))
    public: tuple[str, int] | None = None
    limits: Limits = field(default_factory=Limits)
    log: Callable[[str], None] = lambda line: None
    before_closing: Callable[[], None] = lambda: None

    def __post_init__(self) -> None:
        addresses, port = addresses_of(self.listener), self.listener.getsockname()[1]
        if self.public:
            addresses, port = [self.public[0]], self.public[1]
        self.invitation = Invitation(addresses, port, self.code, self.key.get_fingerprint())
        self.connections: list[GuestConnection] = []
        self.network = NetworkThread(self.inbox)
        self.visits: set[asyncio.Task[None]] = set()
        self._uncollected = 0
        self.settings: WeakKeyDictionary[Member, Settings] = WeakKeyDictionary()
        self._wrong_codes = WrongCodes(self.limits)
        self._closing = asyncio.Event()
        self._all_gone = asyncio.Event()

    async def serve(self) -> None:
        """Serve guests until `close` is called and they have been told."""
        self.network.start()
        server = await self.network.run(self._listen())
        await self._closing.wait()
        self.network.call(server.close)
        if self.connections:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._all_gone.wait(), PARTING_MS / 1000)
        for connection in self.connections[:]:
            connection.hang_up(CLOSED)
        await asyncio.gather(*self.visits)
        await self.network.stop()

    async def _listen(self) -> asyncssh.SSHAcceptor:
        return await asyncssh.listen(
            sock=self.listener,
            server_factory=partial(GuestConnection, self),
            server_host_keys=[self.key],
            server_version="cardslap",
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            x11_forwarding=False,
            # Dropbear starts with this one unasked, and asyncssh 2.24 hangs up on it unless ours is the same.
            kex_algs="^curve25519-sha256",
            compression_algs=["none"],
            # Each connection has its own login timer. GSS would look this machine's name up.
            login_timeout=0,
            gss_host=None,
        )

    @property
    def is_closing(self) -> bool:
        return self._closing.is_set()

    def close(self) -> None:
        self.before_closing()
        self._closing.set()
        self.room.end_game()
        for connection in self.connections[:]:
            if connection.screen:
                connection.screen.end("was sent home", CLOSED)
            else:
                connection.hang_up(CLOSED)

    def accept_connection(self, connection: GuestConnection) -> bool:
        """Say whether to answer a connection.

        One that is over the limits gets far enough to be told so, unless the load is twice the limits.
        """
        waiting = [other for other in self.connections[:] if not other.screen]
        from_there = sum(origin(other.address) == origin(connection.address) for other in waiting)
        load = max(len(waiting) / self.limits.logins, from_there / self.limits.logins_an_address)
        connection.one_too_many = load >= 1
        if load < 2:
            self.connections.append(connection)
        return load < 2

    def forget(self, connection: GuestConnection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
        if self.is_closing and not self.connections:
            self._all_gone.set()

    def check_code(self, connection: GuestConnection, typed: str) -> Member | None:
        """Return the member whose rejoin code this is, or None for the join code. Refuse any other."""
        now = self.clock.now()
        if connection.one_too_many:
            raise Refused("Too many connections are logging in at once. Try again in a moment.")
        # Even the right code is refused, or guessing could go on.
        if not self._wrong_codes.may_try(connection.address, now):
            wait = f"{self.limits.wrong_code_s:g} seconds"
            raise Refused(f"Too many wrong codes have come from your address. Wait {wait}.")
        guests = [member for member in self.room.members[:] if member.rejoin_code]
        returning = [member for member in guests if same_code(typed, member.rejoin_code)]
        if same_code(typed, self.code) or returning:
            return returning[0] if returning else None
        if self._wrong_codes.note(connection.address, typed, now):
            self.inbox.post(partial(self.log, f"a wrong code came from {connection.address}"))
        raise Refused(WRONG_CODE)

    def seat(self, connection: GuestConnection, channel: asyncssh.SSHServerChannel[bytes]) -> None:
        room, member = self.room, connection.returning
        if self.is_closing:
            raise Refused(CLOSED)
        if member is None:
            member = self._newcomer()
        elif member in room.members:
            self._end_screen_of(member)
            room.come_back(member)
        else:
            raise Refused("Your place is no longer kept. Join with the table's code.")
        self.log(
            f"{member.name} {'rejoined' if connection.returning else 'joined'} from {connection.address}"
        )
        # A guest is told only the address by which they reached the host.
        invitation = (
            self.invitation if self.public else replace(self.invitation, addresses=[connection.local_address])
        )
        settings = self.settings.setdefault(member, Settings())
        see_out = partial(self._see_out, connection, member)
        screen = GuestScreen(
            self, channel, member, settings, invitation, see_out, newcomer=not connection.returning
        )
        connection.seated(screen)
        # A fresh context keeps this guest's app apart from whichever app was running when they came.
        visit = asyncio.create_task(screen.run(), context=Context())
        self.visits.add(visit)
        visit.add_done_callback(self._visit_ended)

    def _visit_ended(self, visit: asyncio.Task[None]) -> None:
        """Collect garbage after every few visits.

        A closed app holds a megabyte until a full collection, and those are put off during play.
        One stops the host for a fifth of a second, so it waits, within reason, until nothing can be won.
        """
        self.visits.discard(visit)
        self._uncollected += 1
        game = self.room.hosted.match.engine.game if self.room.hosted and self.room.playing else None
        most = UNCOLLECTED_IN_A_RACE if game and not game.lull() else UNCOLLECTED_IN_PLAY
        if self._uncollected >= (most if game else UNCOLLECTED_BETWEEN_GAMES):
            self._uncollected = 0
            gc.collect()

    def _newcomer(self) -> Member:
        if self.room.locked:
            raise Refused("The table's leader has locked it. Ask them to unlock it.")
        if sum(connection.screen is not None for connection in self.connections) >= self.limits.guests:
            raise Refused(f"The table is full: the limit is {self.limits.guests} guests.")
        member = Member([self.room.new_person()], rejoin_code=new_code(REJOIN_WORDS))
        self.room.join(member)
        return member

    def _end_screen_of(self, member: Member) -> None:
        """End a returning member's old screen, whose connection may be dead without showing it yet."""
        for connection in self.connections:
            if connection.screen and connection.screen.member is member:
                connection.screen.end("moved", "Your rejoin line was used in another terminal.")

    def _see_out(self, connection: GuestConnection, member: Member, verb: str) -> None:
        connection.schedule_disconnect()
        self.log(f"{member.name} {verb}")
        if member in self.room.members:
            self.room.drop(member)
