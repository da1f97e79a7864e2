"""This module opens an SSH table from the menu. The server loads only when it is needed."""

from dataclasses import replace
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardslap.ui.app import CardslapApp


def host_from_menu(app: "CardslapApp", listen: str | None, port: int) -> None:
    """Host the last table's game, with any rules that were changed, and seat the first of its people."""
    from cardslap.cli.open_table import OpenTable
    from cardslap.play.evening.lengths import first_offer
    from cardslap.play.match.seats import HUMAN_NAMES
    from cardslap.store.hosted_table import Door
    from cardslap.store.last_table import load_plan

    home = app.session.home
    assert home
    last = load_plan(home)
    if last.preset == "classic" and not last.changes:
        # The command line leaves `classic` behind by default, and it can take a quarter of an hour.
        last.choose_preset(first_offer(last.spec, last.spec.max_players))
    table = OpenTable(home, replace(last, players=[]), Door(listen, port))
    # Whoever closes the table comes back to the menu, and not to the screen that opens a port.
    app.pop_screen()
    person = last.first_person()
    table.lead(app, [person], unnamed=person.name == HUMAN_NAMES[0])
