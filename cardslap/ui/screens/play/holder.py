"""The base of every screen that shows a game's table."""

from pathlib import Path

from cardslap.ui import tables
from cardslap.ui.screens.base import BareScreen
from cardslap.ui.tables.base import Table
from cardslap.ui.terminal.modes import MouseMode
from cardslap.ui.widgets.top_bar import TopBar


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
