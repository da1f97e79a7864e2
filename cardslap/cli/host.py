"""This is the command `cardslap host`."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from cardslap.cli import flags
from cardslap.engine.errors import UserError

if TYPE_CHECKING:
    from cardslap.cli.open_table import OpenTable
    from cardslap.engine.spec import Setup, Spec
    from cardslap.play.match.seats import Player
    from cardslap.store.home import Home
    from cardslap.store.hosted_table import Door
    from cardslap.ui.session import Session

PORT = 2222
_NOT_WITH_RESUME = {"game": "game"} | {
    name: f"--{name}" for name in (*flags.SeatFlags._fields, *flags.DealFlags._fields, "own", "record")
}


@click.command()
@click.argument("game", default="ratslap")
@flags.text("--listen", "ADDR", "Listen here, not on every interface.")
@flags.text("--port", "N", "The port; 0 picks a free one.", type=click.IntRange(0, 65535), default=PORT)
@flags.text("--code", "CODE", "The join code; random by default.")
@flags.text("--address", "HOST[:PORT]", "What to tell guests, if a router is in between.")
@flags.switch("--headless", "No screen here: the first guest leads.")
@flags.switch("--resume", "Bring the last table back, with its game and its codes.")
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
    resume: bool,
    seats: flags.SeatFlags,
    deal: flags.DealFlags,
    start: bool,
    record: Path | None,
    look: flags.LookFlags,
) -> None:
    """Open a table that friends join with ssh."""
    from contextlib import closing

    from cardslap.cli import screen
    from cardslap.cli.headless import Log, serve_headless
    from cardslap.store.home import Home
    from cardslap.store.hosted_table import Door

    if resume and (extra := _given() & _NOT_WITH_RESUME.keys()):
        raise UserError(
            f"--resume brings the table back as it was, so it takes no {_NOT_WITH_RESUME[min(extra)]}."
        )
    if headless and (seats.players or seats.keys):
        raise UserError("--headless has no keyboard of its own, so it takes no --players or --keys.")
    if not headless and not screen.has_terminal():
        raise UserError("this needs a terminal. To host without one, add --headless.")
    session = None if headless else screen.make_session(look)
    home = session.home if session and session.home else Home.locate(os.environ)
    door = Door(listen, port, code, address)

    def open_table() -> tuple["OpenTable", list["Player"]]:
        table, people = (
            (_last_table(home, door), [])
            if resume
            else _new_table(home, door, session, game, seats, deal, record)
        )
        table.room.at_once = start
        return table, people

    if session:
        table, people = open_table()
        unnamed = seats.players is None and not resume
        screen.show(session, lambda app: table.lead(app, people, unnamed=unnamed))
    else:
        with closing(Log()) as log:
            home.warn = log
            serve_headless(open_table()[0], log)


def _given() -> set[str]:
    """Name the parameters that the user typed."""
    context = click.get_current_context()
    return {
        name for name in context.params if context.get_parameter_source(name) is not ParameterSource.DEFAULT
    }


def _last_table(home: "Home", door: "Door") -> "OpenTable":
    """Bring the last table back. A flag may move it, for instance if its port has been taken meanwhile."""
    from msgspec import structs

    from cardslap.cli.open_table import OpenTable
    from cardslap.store.hosted_table import load_table
    from cardslap.store.table_keeper import saved_plan

    saved, given = load_table(home), _given()
    moved = {name: value for name, value in structs.asdict(door).items() if name in given}
    return OpenTable(home, saved_plan(home, saved), structs.replace(saved.door, **moved), saved=saved)


def _new_table(
    home: "Home",
    door: "Door",
    session: "Session | None",
    game: str,
    seats: flags.SeatFlags,
    deal: flags.DealFlags,
    record: Path | None,
) -> tuple["OpenTable", list["Player"]]:
    """Open a new table, and return it with the people at the host's own keyboard."""
    from cardslap.cli import table_flags
    from cardslap.cli.open_table import OpenTable
    from cardslap.cli.play import check_writable

    spec = table_flags.game_named(game, seats)
    plan = table_flags.plan_for(spec, deal)
    typed = seats if session else seats._replace(players="0")
    seated = table_flags.seat_players(spec, typed, guests_to_come=True)
    people = [player for player in seated if not player.level]
    plan.players = seated[len(people) :]
    if record:
        check_writable(record)
    if session:
        needed = [control.needed for control in spec.controls(plan.rules, max(len(seated), spec.min_players))]
        people = table_flags.give_keys(people, seats.keys, needed, session.keyboard)
    stack = _stacker(spec, deal)
    table = OpenTable(home, plan, door, record)
    table.room.stack = stack
    if people:
        table_flags.remember(home, replace(plan, players=[*people, *plan.players]), seats)
    return table, people


def _stacker(spec: "Spec", deal: flags.DealFlags) -> Callable[["Setup"], "Setup"]:
    """Return a function that puts the seed and any set cards into each deal.

    Set cards apply only to the game on the command line. They are checked now, and again at each deal.
    """
    from cardslap.cli import table_flags

    names = [str(seat) for seat in range(table_flags.seats_of(deal.hands) or spec.min_players)]
    given = table_flags.make_setup(spec, names, spec.resolve(), deal)

    def stack(setup: "Setup") -> "Setup":
        if deal.seed is not None:
            setup = replace(setup, seed=deal.seed)
        return replace(setup, hands=given.hands, deck=given.deck) if setup.spec is spec else setup

    return stack
