"""This is the command `cardslap rivals`."""

from typing import TYPE_CHECKING

import click

from cardslap.cli import flags
from cardslap.engine.errors import UserError, pick

if TYPE_CHECKING:
    from cardslap.ui.app import CardslapApp


@click.command()
@click.argument("rival", required=False)
@flags.text("--players", "NAME", "Who climbs; by default, whoever did last.")
@flags.keys
@flags.seed
@flags.start
@flags.look
def rivals(
    rival: str | None,
    players: str | None,
    keys: str | None,
    seed: int | None,
    start: bool,
    look: flags.LookFlags,
) -> None:
    """Climb the ladder of Rat Slap rivals, alone."""
    from cardslap.cli import table_flags
    from cardslap.cli.screen import make_session, over_menu, show
    from cardslap.play.ladder import RUNGS
    from cardslap.records.text import clean_name
    from cardslap.store.ladder import Climbs

    if players and ("," in players or (players.isdecimal() and players != "1")):
        raise UserError("--players: the ladder is for one player. Give one name.")
    session = make_session(look)
    climbs = Climbs(session.home)
    climber = climbs.climber("" if players in (None, "1") else clean_name(players or ""))
    if keys is not None:
        (climber,) = table_flags.give_keys([climber], keys, (True, True), session.keyboard)
    rung = reach = climbs.of(climber.name).reach
    if rival is not None:
        by_name = {each.rival: each for each in RUNGS}
        rung = by_name[pick("rival", rival, by_name)]
    if rung.number > reach.number:
        raise UserError(f"{climber.name} must beat {reach.name} first.")
    deals = start or rival is not None or seed is not None
    seed = table_flags.chosen_seed(seed)

    def open_ladder(app: "CardslapApp") -> None:
        from cardslap.ui.screens.ladder.screen import LadderScreen

        app.push_screen(ladder := LadderScreen(climber, climbs))
        if deals:
            ladder.deal(rung, seed, at_once=start)

    show(session, over_menu(open_ladder))
