"""`cardslap party`."""

import click

from cardslap.cli import flags


@click.command()
@flags.text("--games", "GAMES", "The games, as snap,war, or how many to shuffle.")
@flags.seats
@flags.seed
@flags.start
@flags.look
def party(
    games: str | None, seats: flags.SeatFlags, seed: int | None, start: bool, look: flags.LookFlags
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

    shell = make_shell(look)
    assert shell.home
    shell.push(MenuPage(shell))
    if not start and all(flag is None for flag in (games, *seats, seed)):
        show(shell, lambda: shell.push(PartySetupPage(shell, load_plan(shell.home))))
        return
    seated = table_flags.seat_players(find_game(DEFAULT_GAME), seats)
    seated = table_flags.give_keys(seated, seats.keys, (True, True), shell.keyboard)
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
