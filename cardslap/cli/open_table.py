"""This module puts an SSH table together from its room, its server, its file and the host's own place."""

from pathlib import Path

from msgspec.structs import replace

from cardslap.cli.runtime import FRAMES, INBOX, RealClock, run_to_its_end
from cardslap.play.evening.plan import Plan
from cardslap.play.match.seats import Player
from cardslap.play.room.hosted_match import Member
from cardslap.play.room.room import Room
from cardslap.ssh import codes, network
from cardslap.ssh.host import Host
from cardslap.ssh.host_key import host_key
from cardslap.store.archive import Archive
from cardslap.store.home import Home
from cardslap.store.hosted_table import Door, SavedTable
from cardslap.store.party_book import PartyBook
from cardslap.store.table_keeper import TableKeeper
from cardslap.ui.app import CardslapApp
from cardslap.ui.screens.hosted.lobby import enter_lobby
from cardslap.ui.screens.resume import recall_tallies
from cardslap.ui.terminal.driver import FrameDriver

LAST_TABLE = (
    "The last table has a game unfinished. Until this one is used, `cardslap host --resume` brings it back."
)


class OpenTable:
    """A table listens from the start, so a port in use gives a plain message. `saved` is one to resume."""

    def __init__(
        self, home: Home, plan: Plan, door: Door, record: Path | None = None, saved: SavedTable | None = None
    ) -> None:
        clock, self._archive = RealClock(), Archive(home, record, hosted=True)
        self.room = Room(plan, clock, self._archive.record)
        self.room.book = PartyBook(home)
        code = codes.new_code(codes.JOIN_WORDS) if door.code is None else codes.check_code(door.code)
        key = host_key(home)
        listener = network.listen(door.listen, door.port)
        port = listener.getsockname()[1]
        public = None if door.address is None else network.parse_public(door.address, port)
        self.server = Host(self.room, clock, listener, key, FRAMES, INBOX, code, public)
        door = replace(door, port=port, code=code)
        self._keeper = TableKeeper(home, self.room, self._archive, door, self.server.settings, clock)
        self.server.before_closing = self._keeper.stop
        self._saved = saved
        if saved:
            self._keeper.bring_back(saved)

    def start(self) -> str:
        """Call this on the game's loop. Returns a notice for the host, if there is one."""
        self._keeper.start()
        if self.room.hosted and self._archive.latest:
            recall_tallies(self.room.hosted.match, self._archive.latest)
        return LAST_TABLE if self._keeper.spares_last_table else ""

    def lead(self, app: CardslapApp, people: list[Player], *, unnamed: bool = False) -> None:
        """Lead the table from this screen. At a resumed table, the host keeps the people that they had."""
        room, server = self.room, self.server
        notice = self.start()
        member = next((each for each in room.members if each.is_host), Member(people, is_host=True))
        room.members[:] = [member, *(other for other in room.members if other is not member)]
        # Only a host gets the lock back. A headless table that nobody rejoined would stay locked.
        room.locked = bool(self._saved and self._saved.locked)
        room.come_back(member)
        enter_lobby(app, room, member, server.invitation, unnamed=unnamed, on_leave=server.close)
        if notice:
            app.notify(notice)
        self._watch_pace(app, member)
        run_to_its_end(server.serve())

    def _watch_pace(self, app: CardslapApp, member: Member) -> None:
        """The host's terminal can fall behind as a guest's can, and is then not waited for either."""
        server, driver = self.server, app.terminal_driver
        if server.is_closing or app.is_closing or not isinstance(driver, FrameDriver):
            return
        now, limits = server.clock.now(), server.limits
        frozen = app.probe.behind_ms(now) > limits.frozen_s * 1000
        if frozen != member.frozen:
            member.frozen = frozen
            self.room.changed()
        if frozen or server.connections:
            driver.send(app.probe.ask(None, now))
        server.clock.call_at(now + limits.heartbeat_s * 1000, lambda: self._watch_pace(app, member))
