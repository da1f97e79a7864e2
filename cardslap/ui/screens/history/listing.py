"""A list drawn from the saved games. It opens at once, and records that are new to it come in behind."""

import gc
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import ClassVar, Generic, TypeVar

from textual.containers import Vertical
from textual.widgets import DataTable

from cardslap.play.match.clock import Alarm
from cardslap.store.index import Index
from cardslap.ui.input import Key
from cardslap.ui.screens.base import BaseScreen
from cardslap.ui.widgets.controls import Text
from cardslap.ui.widgets.long_table import LongTable
from cardslap.ui.words import Span, Words

T = TypeVar("T")
FIRST_READ_MS = 150
READ_MS = 50
"""How long a key may wait while records are read."""
REST_MS = 8
REFRESH_MS = 1500


@contextmanager
def _uncollected() -> Iterator[None]:
    """The rows of many games are many objects and no garbage, and collecting would delay the first frame."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class ListingScreen(BaseScreen, Generic[T]):
    """A subclass puts `frame`, which holds the table, into its body."""

    AUTO_FOCUS: ClassVar[str | None] = "LongTable"

    def __init__(self, table: LongTable[T]) -> None:
        """It ends with `reload`, so a subclass first makes what that needs."""
        super().__init__()
        assert self.session.home
        self.home = self.session.home
        self.table = table
        nothing = Text(lambda: [Span(self.nothing())] if self.has_class("-empty") else [], id="nothing")
        self.frame = Vertical(table, nothing, id="list", classes="panel")
        self._alarm: Alarm | None = None
        with ExitStack() as loading:
            loading.enter_context(_uncollected())
            self.index = Index(self.home)
            self._read_for(FIRST_READ_MS)
            self.reload()
            self._loading = loading.pop_all()
        self._refreshed = self.app.clock.now()

    def reload(self) -> None:
        """Fills the table from the index, which may have more in it than before."""
        raise NotImplementedError

    def choose(self, item: T) -> None:
        """This is Enter, or a click."""
        raise NotImplementedError

    def nothing(self) -> str:
        """What an empty list says."""
        raise NotImplementedError

    def tally(self) -> str:
        raise NotImplementedError

    def remark(self, item: T) -> Words:
        """What is said under the list about the row that has the cursor."""
        raise NotImplementedError

    def subtitle(self) -> str:
        waiting = len(self.index.waiting)
        return f"reading {waiting:,} more saved games…" if waiting else self.tally()

    def hint(self) -> Words:
        problem, item = super().hint(), self.table.chosen
        return problem if problem[0].text or item is None else self.remark(item)

    def sync(self) -> None:
        table = self.table
        self.set_class(not table.items, "-empty")
        super().sync()
        place = f"{table.place + 1:,} of {len(table.items):,}" if table.items else ""
        if place != (self.frame.border_subtitle or ""):
            self.frame.border_subtitle = place

    def take_key(self, key: Key) -> bool:
        return super().take_key(key) or (key.name == "enter" and key.repeat)

    def action_choose(self) -> None:
        if (item := self.table.chosen) is not None:
            self.attempt(lambda: self.choose(item))

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        self.action_choose()

    def on_mount(self) -> None:
        self.call_after_refresh(self._loading.close)
        self.call_after_refresh(self._read_later, REST_MS)

    def on_unmount(self) -> None:
        self._loading.close()
        if self._alarm:
            self._alarm.cancel()

    def _read_for(self, ms: float) -> None:
        clock = self.app.clock
        until = clock.now() + ms
        self.index.catch_up(lambda: clock.now() < until)

    def _read_later(self, ms: float) -> None:
        if self.index.waiting and self.is_open:
            self._alarm = self.app.after(ms, self._read_on)

    def _read_on(self) -> None:
        clock = self.app.clock
        if self.app.screen is not self:
            # A replay or a question is on top, and must not be held up.
            self._read_later(REFRESH_MS)
            return
        if not self.app.is_handling_input:
            self._read_for(READ_MS)
            if not self.index.waiting or clock.now() - self._refreshed >= REFRESH_MS:
                self.reload()
                self._refreshed = clock.now()
        self._read_later(REST_MS)
