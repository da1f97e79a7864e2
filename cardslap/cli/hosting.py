"""Opening an SSH table from the menu. The server loads only when it is needed."""

from dataclasses import replace
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardslap.ui.app import CardslapApp


def host_from_menu(app: "CardslapApp", listen: str | None, port: int) -> None:
    """With the game and rules of the last table, and the first of its people."""
    from cardslap.cli.open_table import OpenTable
    from cardslap.store.hosted_table import Door
    from cardslap.store.last_table import load_plan

    home = app.session.home
    assert home
    last = load_plan(home)
    table = OpenTable(home, replace(last, players=[]), Door(listen, port))
    # Whoever closes the table comes back to the menu, and not to the screen that opens a port.
    app.pop_screen()
    table.lead(app, [last.first_person()])
