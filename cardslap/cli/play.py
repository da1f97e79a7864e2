"""The commands that open a table."""

from pathlib import Path

import typer

from cardslap.cli import flags
from cardslap.engine.errors import Mistake


def menu(look: flags.LookFlags) -> None:
    from cardslap.cli.screen import make_shell, show
    from cardslap.ui.pages.menu import MenuPage

    shell = make_shell(look)
    show(shell, lambda: shell.push(MenuPage(shell)))


def play(
    context: typer.Context,
    game: flags.Game = "ratslap",
    players: flags.Players = None,
    bots: flags.Bots = None,
    keys: flags.Keys = None,
    handicap: flags.Handicaps = None,
    preset: flags.Preset = "classic",
    rule: flags.Rule = None,
    seed: flags.Seed = None,
    hands: flags.Hands = None,
    deck: flags.Deck = None,
    start: flags.Start = False,
    record: flags.Record = None,
    coach: flags.Coach = False,
    theme: flags.Theme = None,
    ascii_only: flags.Ascii = False,
    no_motion: flags.NoMotion = False,
) -> None:
    """Play a game."""
    from cardslap.cli import table_flags
    from cardslap.cli.screen import make_shell, show
    from cardslap.engine.engine import Engine
    from cardslap.games import find_game
    from cardslap.play.plan import fit_one_keyboard
    from cardslap.play.series import Series
    from cardslap.store.archive import Archive
    from cardslap.ui.pages.menu import MenuPage
    from cardslap.ui.pages.table import play_series

    spec = find_game(game)
    rules = table_flags.resolve_rules(spec, preset, rule)
    shell = make_shell(flags.look(context, theme, ascii_only, no_motion))
    shell.settings.coach |= coach
    people = table_flags.people_with(keys) if players is None else players
    seated = table_flags.seat_players(spec, people, bots, table_flags.seats_of(hands))
    table_flags.give_handicaps(seated, handicap)
    rules = fit_one_keyboard(spec, rules, seated)
    setup = table_flags.make_setup(spec, [player.name for player in seated], rules, seed, hands, deck)
    # A game may refuse its set cards, and that is better said before the screen opens.
    Engine(setup)
    if keys is not None:
        needed = [control.needed for control in spec.controls(rules, len(seated))]
        seated = table_flags.give_keys(seated, keys, needed, shell.keyboard)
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


def keys(
    context: typer.Context,
    players: flags.Players = None,
    keys: flags.Keys = None,
    theme: flags.Theme = None,
    ascii_only: flags.Ascii = False,
    no_motion: flags.NoMotion = False,
) -> None:
    """Test which keys this keyboard drops when everybody presses at once."""
    from cardslap.cli import table_flags
    from cardslap.cli.screen import make_shell, show
    from cardslap.games import DEFAULT_GAME, find_game
    from cardslap.play.plan import Plan
    from cardslap.store.last_table import load_plan
    from cardslap.ui.pages.key_test import KeyTestPage

    shell = make_shell(flags.look(context, theme, ascii_only, no_motion))
    plan = load_plan(shell.home)
    if players is None and keys is not None:
        players = str(keys.count(",") + 1)
    if players is not None:
        spec = find_game(DEFAULT_GAME)
        alone = "," not in players and not (players.isdigit() and players != "1")
        plan = Plan(spec, table_flags.seat_players(spec, players, "1" if alone else None), "classic")
        spec.check_seats(len(plan.players))
    if keys is not None:
        plan.players = table_flags.give_keys(plan.players, keys, (True, True), shell.keyboard)
    show(shell, lambda: shell.push(KeyTestPage.for_plan(shell, plan)))
