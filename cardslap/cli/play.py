"""The commands that open a table."""

from dataclasses import replace
from pathlib import Path

import click

from cardslap.cli import flags
from cardslap.engine.errors import Mistake


def menu(look: flags.LookFlags) -> None:
    from cardslap.cli.screen import make_shell, show
    from cardslap.ui.pages.menu import MenuPage

    shell = make_shell(look)
    show(shell, lambda: shell.push(MenuPage(shell)))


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
    from cardslap.cli.screen import make_shell, show
    from cardslap.engine.engine import Engine
    from cardslap.play.plan import fit_one_keyboard
    from cardslap.play.series import Series
    from cardslap.store.archive import Archive
    from cardslap.ui.pages.menu import MenuPage
    from cardslap.ui.pages.table import play_series

    spec = table_flags.game_named(game, seats)
    rules = table_flags.resolve_rules(spec, deal.preset, deal.rule)
    shell = make_shell(look)
    seated = table_flags.seat_players(spec, seats, table_flags.seats_of(deal.hands))
    rules = fit_one_keyboard(spec, rules, seated)
    setup = table_flags.make_setup(spec, [player.name for player in seated], rules, deal)
    # A game may refuse its set cards, and that is better said before the screen opens.
    Engine(setup)
    needed = [control.needed for control in spec.controls(rules, len(seated))]
    seated = table_flags.give_keys(seated, seats.keys, needed, shell.keyboard)
    if record:
        check_writable(record)

    def open_table() -> None:
        assert shell.home
        shell.push(MenuPage(shell))
        play_series(
            shell, Series(setup, seated, shell.clock, Archive(shell.home, record).record), at_once=start
        )

    show(shell, open_table)


def check_writable(path: Path) -> None:
    existed = path.exists()
    try:
        path.open("a").close()
    except OSError as error:
        raise Mistake(f"--record: {path}: cannot be written: {error.strerror}.") from None
    if not existed:
        path.unlink()


@click.command()
@flags.players
@flags.keys
@flags.look
def keys(players: str | None, keys: str | None, look: flags.LookFlags) -> None:
    """Test which keys this keyboard drops."""
    from cardslap.cli import table_flags
    from cardslap.cli.screen import make_shell, show
    from cardslap.games import DEFAULT_GAME, find_game
    from cardslap.play.plan import Plan
    from cardslap.store.last_table import load_plan
    from cardslap.ui.pages.key_test import KeyTestPage

    shell = make_shell(look)
    if players is None and keys is None:
        plan = load_plan(shell.home)
    else:
        spec = replace(find_game(DEFAULT_GAME), min_players=1)
        seated = table_flags.seat_players(spec, flags.SeatFlags(players, None, keys, None))
        plan = Plan(spec, table_flags.give_keys(seated, keys, (True, True), shell.keyboard), "classic")
    show(shell, lambda: shell.push(KeyTestPage(shell, plan)))
