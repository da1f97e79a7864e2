"""This is the command `cardslap party`."""

from typing import TYPE_CHECKING

import click

from cardslap.cli import flags

if TYPE_CHECKING:
    from cardslap.ui.app import CardslapApp


@click.command()
@flags.text("--games", "GAMES", "The games, as snap,war, or how many to shuffle.")
@flags.own
@flags.seats
@flags.seed
@flags.start
@flags.look
def party(
    games: str | None,
    own: tuple[str, ...],
    seats: flags.SeatFlags,
    seed: int | None,
    start: bool,
    look: flags.LookFlags,
) -> None:
    """Play an evening of several games. With no players or games given, its set-up opens."""
    from cardslap.cli import table_flags
    from cardslap.cli.screen import make_session, over_menu, show
    from cardslap.games import DEFAULT_GAME, find_game
    from cardslap.kit.own import OWN
    from cardslap.play.evening.party import MOST_GAMES, USUAL_GAMES, Party
    from cardslap.play.evening.plan import Plan
    from cardslap.play.evening.running_order import Turnout, shuffled_games
    from cardslap.store.archive import Archive
    from cardslap.ui.own_keys import settle_in

    session = make_session(look)
    home = session.home
    assert home
    if not (start or own) and all(flag is None for flag in (games, *seats, seed)):
        show(session, over_menu(_open_setup))
        return
    headline = find_game(DEFAULT_GAME)
    written = headline.resolve(changes={OWN.name: own})[OWN]
    seated = table_flags.seat_players(headline, seats)
    seated = table_flags.give_keys(seated, seats.keys, (True, True), session.keyboard)
    settle_in(seated, session.keyboard)
    seed = table_flags.chosen_seed(seed)
    if games is None or games.strip().isdecimal():
        count = USUAL_GAMES if games is None else table_flags.whole("--games", games, 1, MOST_GAMES)
        specs = shuffled_games(Turnout.at_one_keyboard(seated), count, seed)
    else:
        specs = [find_game(game) for game in games.split(",")]
    for spec in specs:
        spec.check_seats(len(seated))
    evening = Party(specs, seated, seed, session.clock, Archive(home).record, own=written)

    def open_party(app: "CardslapApp") -> None:
        from cardslap.ui.screens.party.flow import play_party

        table_flags.remember(home, Plan(headline, seated, headline.presets[0].name), seats)
        evening.next_match()
        play_party(app, evening, at_once=start)

    show(session, over_menu(open_party))


def _open_setup(app: "CardslapApp") -> None:
    from cardslap.ui.screens.party.setup import PartySetupScreen

    app.push_screen(PartySetupScreen())
