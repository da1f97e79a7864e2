"""`cardslap party`."""

from typing import Annotated

import typer

from cardslap.cli import flags


def party(
    context: typer.Context,
    games: Annotated[
        str | None, typer.Option(metavar="GAMES", help="The games, as snap,war, or how many to shuffle.")
    ] = None,
    players: flags.Players = None,
    bots: flags.Bots = None,
    keys: flags.Keys = None,
    handicap: flags.Handicaps = None,
    seed: flags.Seed = None,
    start: flags.Start = False,
    coach: flags.Coach = False,
    theme: flags.Theme = None,
    ascii_only: flags.Ascii = False,
    no_motion: flags.NoMotion = False,
) -> None:
    """Play an evening of several games. With no players or games given, its set-up opens."""
    from cardslap.cli import table_flags
    from cardslap.cli.screen import make_shell, show
    from cardslap.games import DEFAULT_GAME, find_game
    from cardslap.play.party import MOST_GAMES, USUAL_GAMES, Party, shuffled_games
    from cardslap.store.archive import Archive
    from cardslap.store.last_table import load_plan
    from cardslap.ui.pages.menu import MenuPage
    from cardslap.ui.pages.party import play_party
    from cardslap.ui.pages.party_setup import PartySetupPage

    shell = make_shell(flags.look(context, theme, ascii_only, no_motion))
    shell.settings.coach |= coach
    assert shell.home
    shell.push(MenuPage(shell))
    if not start and all(flag is None for flag in (games, players, bots, keys, handicap, seed)):
        show(shell, lambda: shell.push(PartySetupPage(shell, load_plan(shell.home))))
        return
    spec = find_game(DEFAULT_GAME)
    seated = table_flags.seat_players(spec, players or table_flags.people_with(keys), bots)
    spec.check_seats(len(seated))
    table_flags.give_handicaps(seated, handicap)
    if keys is not None:
        seated = table_flags.give_keys(seated, keys, (True, True), shell.keyboard)
    seed = table_flags.chosen_seed(seed)
    if games is None or games.strip().isdecimal():
        count = USUAL_GAMES if games is None else table_flags.whole("--games", games, 1, MOST_GAMES)
        specs = shuffled_games(len(seated), count, seed)
    else:
        specs = [find_game(game) for game in games.split(",")]
    evening = Party(specs, seated, seed, shell.clock, Archive(shell.home).record)

    def open_party() -> None:
        evening.next_match()
        play_party(shell, evening, at_once=start)

    show(shell, open_party)
