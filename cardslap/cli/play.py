"""These commands open a table."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardslap.cli import flags
from cardslap.engine.errors import UserError

if TYPE_CHECKING:
    from cardslap.ui.app import CardslapApp


def menu(look: flags.LookFlags) -> None:
    from cardslap.cli.screen import make_session, open_menu, show

    show(make_session(look), open_menu)


@click.command()
@click.argument("game", default="ratslap")
@flags.seats
@flags.deal
@flags.start
@flags.record
@flags.look
def play(
    game: str,
    seats: flags.SeatFlags,
    deal: flags.DealFlags,
    start: bool,
    record: Path | None,
    look: flags.LookFlags,
) -> None:
    """Play a game; Rat Slap by default."""
    from cardslap.cli import table_flags
    from cardslap.cli.screen import make_session, over_menu, show
    from cardslap.engine.engine import Engine
    from cardslap.play.evening.plan import fit_one_keyboard
    from cardslap.play.evening.series import Series
    from cardslap.store.archive import Archive

    spec = table_flags.game_named(game, seats)
    plan = table_flags.plan_for(spec, deal)
    session = make_session(look)
    seated = table_flags.seat_players(spec, seats, table_flags.seats_of(deal.hands))
    rules = fit_one_keyboard(spec, plan.rules, seated)
    setup = table_flags.make_setup(spec, [player.name for player in seated], rules, deal)
    # A game may refuse its set cards, and that is better said before the screen opens.
    Engine(setup)
    needed = [control.needed for control in spec.controls(rules, len(seated))]
    seated = table_flags.give_keys(seated, seats.keys, needed, session.keyboard)
    if record:
        check_writable(record)

    def open_table(app: "CardslapApp") -> None:
        from cardslap.ui.screens.play.series import play_series

        assert session.home
        table_flags.remember(session.home, replace(plan, players=seated), seats)
        play_series(
            app,
            Series(setup, seated, session.clock, Archive(session.home, record).record, group=session.group),
            at_once=start,
        )

    show(session, over_menu(open_table))


def check_writable(path: Path) -> None:
    existed = path.exists()
    try:
        path.open("a").close()
    except OSError as error:
        raise UserError(f"--record: {path}: cannot be written: {error.strerror}.") from None
    if not existed:
        path.unlink()


@click.command()
@flags.players
@flags.keys
@flags.look
def keys(players: str | None, keys: str | None, look: flags.LookFlags) -> None:
    """Test which keys this keyboard drops."""
    from cardslap.cli import table_flags
    from cardslap.cli.screen import make_session, show
    from cardslap.games import DEFAULT_GAME, find_game
    from cardslap.play.evening.plan import Plan
    from cardslap.store.last_table import load_plan

    session = make_session(look)
    if players is None and keys is None:
        plan = load_plan(session.home)
    else:
        spec = replace(find_game(DEFAULT_GAME), min_players=1)
        seated = table_flags.seat_players(spec, flags.SeatFlags(players, None, keys, None))
        plan = Plan(spec, table_flags.give_keys(seated, keys, (True, True), session.keyboard), "classic")

    def open_test(app: "CardslapApp") -> None:
        from cardslap.ui.screens.settings.key_test import KeyTestScreen

        app.push_screen(KeyTestScreen(plan))

    show(session, open_test)
