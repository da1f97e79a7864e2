"""Opening an SSH table, for `cardslap host` and for the menu. The server loads only when it is needed."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from cardslap.play.match.seats import Player
    from cardslap.play.room.room import Room
    from cardslap.ssh.host import Host
    from cardslap.store.home import Home
    from cardslap.ui.app import CardslapApp


class ListenAddress(NamedTuple):
    listen: str | None
    port: int
    code: str | None = None
    address: str | None = None


def host_from_menu(app: "CardslapApp", listen: str | None, port: int) -> None:
    """With the game and rules of the last table, and the first of its people."""
    from cardslap.play.room.room import Room
    from cardslap.store.archive import Archive
    from cardslap.store.last_table import load_plan

    home = app.session.home
    assert home
    last = load_plan(home)
    room = Room(replace(last, players=[]), app.clock, Archive(home, hosted=True).record)
    server = open_server(room, home, ListenAddress(listen, port))
    # Whoever closes the table comes back to the menu, and not to the screen that opens a port.
    app.pop_screen()
    lead_lobby(app, server, [last.first_person()])


def open_server(room: "Room", home: "Home", listen_at: ListenAddress) -> "Host":
    from cardslap.cli.runtime import FRAMES, INBOX, RealClock
    from cardslap.ssh import codes, network
    from cardslap.ssh.host import Host
    from cardslap.ssh.host_key import host_key

    code = codes.new_code(codes.JOIN_WORDS) if listen_at.code is None else codes.check_code(listen_at.code)
    key = host_key(home)
    listener = network.listen(listen_at.listen, listen_at.port)
    port = listener.getsockname()[1]
    public = None if listen_at.address is None else network.parse_public(listen_at.address, port)
    return Host(room, RealClock(), listener, key, FRAMES, INBOX, code, public)


def lead_lobby(app: "CardslapApp", server: "Host", people: list["Player"]) -> None:
    from cardslap.cli.runtime import run_to_its_end
    from cardslap.play.room.hosted_match import Member
    from cardslap.ui.screens.hosted.lobby import enter_lobby

    member = Member(people, is_host=True)
    server.room.join(member)
    enter_lobby(app, server.room, member, server.invitation, on_leave=server.close)
    run_to_its_end(server.serve())
