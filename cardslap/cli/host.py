"""`cardslap host`."""

import os
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardslap.cli import flags
from cardslap.cli.hosting import ListenAddress, lead_lobby, open_server

if TYPE_CHECKING:
    from cardslap.engine.spec import Setup, Spec
    from cardslap.play.room.room import Room
    from cardslap.store.home import Home

PORT = 2222


@click.command()
@click.argument("game", default="ratslap")
@flags.text("--listen", "ADDR", "Listen here, not on every interface.")
@flags.text("--port", "N", "The port; 0 picks a free one.", type=click.IntRange(0, 65535), default=PORT)
@flags.text("--code", "CODE", "The join code; random by default.")
@flags.text("--address", "HOST[:PORT]", "What to tell guests, if a router is in between.")
@flags.switch("--headless", "No screen here: the first guest leads.")
@flags.seats
@flags.deal
@flags.start
@flags.record
@flags.look
def host(
    game: str,
    listen: str | None,
    port: int,
    code: str | None,
    address: str | None,
    headless: bool,
    seats: flags.SeatFlags,
    deal: flags.DealFlags,
    start: bool,
    record: Path | None,
    look: flags.LookFlags,
) -> None:
    """Open a table that friends join with ssh."""
    from cardslap.cli import screen, table_flags
    from cardslap.cli.play import check_writable
    from cardslap.cli.runtime import RealClock
    from cardslap.engine.errors import UserError
    from cardslap.play.room.room import Room
    from cardslap.store.archive import Archive
    from cardslap.store.home import Home

    spec = table_flags.game_named(game, seats)
    plan = table_flags.plan_for(spec, deal)
    if headless and (seats.players or seats.keys):
        raise UserError("--headless has no keyboard of its own, so it takes no --players or --keys.")
    if not headless and not screen.has_terminal():
        raise UserError("this needs a terminal. To host without one, add --headless.")
    typed = seats._replace(players="0") if headless else seats
    seated = table_flags.seat_players(spec, typed, guests_to_come=True)
    people = [player for player in seated if not player.level]
    plan.players = seated[len(people) :]
    if record:
        check_writable(record)

    session = None if headless else screen.make_session(look)
    home = session.home if session and session.home else Home.locate(os.environ)
    if session:
        needed = [control.needed for control in spec.controls(plan.rules, max(len(seated), spec.min_players))]
        people = table_flags.give_keys(people, seats.keys, needed, session.keyboard)
    room = Room(plan, RealClock(), Archive(home, record, hosted=True).record)
    room.at_once = start
    room.stack = _stacker(spec, deal)
    listen_at = ListenAddress(listen, port, code, address)
    if session:
        server = open_server(room, home, listen_at)
        if people:
            table_flags.remember(home, replace(plan, players=[*people, *plan.players]), seats)
        screen.show(session, lambda app: lead_lobby(app, server, people))
    else:
        _serve_headless(room, home, listen_at)


def _stacker(spec: "Spec", deal: flags.DealFlags) -> Callable[["Setup"], "Setup"]:
    """Set cards are for the game on the command line. They are checked now, and again at each deal."""
    from cardslap.cli import table_flags

    names = [str(seat) for seat in range(table_flags.seats_of(deal.hands) or spec.min_players)]
    given = table_flags.make_setup(spec, names, spec.resolve(), deal)

    def stack(setup: "Setup") -> "Setup":
        if deal.seed is not None:
            setup = replace(setup, seed=deal.seed)
        return replace(setup, hands=given.hands, deck=given.deck) if setup.spec is spec else setup

    return stack


def _log(line: str) -> None:
    """A log that nobody reads any more must not stop the game."""
    from contextlib import suppress
    from time import strftime

    with suppress(OSError):
        print(f"{strftime('%Y-%m-%d %H:%M:%S')} {line}", flush=True)


def _serve_headless(room: "Room", home: "Home", listen_at: ListenAddress) -> None:
    import asyncio
    import gc
    import signal

    home.warn = _log
    server = open_server(room, home, listen_at)
    server.log = room.announce = _log

    async def serve() -> None:
        if sys.platform != "win32":
            for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                # nohup asks for SIGHUP to be ignored.
                if ending is not signal.SIGHUP or signal.getsignal(ending) is not signal.SIG_IGN:
                    asyncio.get_running_loop().add_signal_handler(ending, server.close)
        invitation = server.invitation
        _log(f"host key: {invitation.fingerprint}")
        for address in invitation.addresses:
            _log(f"friends join with: {invitation.line(address=address)}")
        await server.serve()
        _log("the table is closed")

    gc.freeze()
    asyncio.run(serve())
