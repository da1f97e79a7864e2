"""The base of every screen that shows a game's table."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from cardslap.engine.spec import Setup
from cardslap.play.match.lag import ScreenLink
from cardslap.play.match.match import Match
from cardslap.ui import tables
from cardslap.ui.screens.base import BareScreen
from cardslap.ui.tables.base import Table
from cardslap.ui.terminal.modes import MouseMode
from cardslap.ui.widgets.top_bar import TopBar

T = TypeVar("T", bound=Table)


class TableHolder(BareScreen):
    """A screen that shows a game's table, live or in a replay."""

    CSS_PATH = Path(tables.__file__).with_name("table.tcss")
    AUTO_FOCUS = ""
    BLANK = True
    MOUSE = MouseMode.CLICKS

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self.css_path += table.STYLES
        self.top_bar = TopBar()

    def fit_table(self, setup: Setup, then: Callable[[], None]) -> bool:
        """Lays a new table if the number of seats has changed. `then` is called once that is on view."""
        if len(setup.players) == len(self.table.setup.players):
            return False
        self.table = self.swap(self.table, tables.make_table(setup), then)
        return True

    def swap(self, old: Table, new: T, then: Callable[[], None]) -> T:
        new.display, old.display = old.display, False
        mounted = self.mount(new, after=old)

        async def finish() -> None:
            await mounted
            await old.remove()
            self.call_after_refresh(then)

        self.call_next(finish)
        return new


def local_link(match: Match) -> ScreenLink:
    """Every person plays at this keyboard."""
    return ScreenLink(seat for seat, player in enumerate(match.players) if not player.level)
