"""The real app without a terminal, on a clock that stands still, driven by Textual's Pilot."""

from collections.abc import Callable, Sequence
from inspect import isawaitable
from typing import Any

from rich.text import Text
from textual.pilot import Pilot
from textual.widgets import DataTable, OptionList

from cardslap.engine.inputs import JOIN, Offer
from cardslap.engine.spec import Setup
from cardslap.gallery.clock import ManualClock
from cardslap.play.evening.series import Series
from cardslap.play.match.match import Match
from cardslap.play.match.seats import Player
from cardslap.records.reader import parse_record
from cardslap.ui.app import CardslapApp
from cardslap.ui.input import Mouse
from cardslap.ui.screens.play.series import play_series
from cardslap.ui.screens.play.table import TableScreen
from cardslap.ui.session import Session
from cardslap.ui.widgets.controls import Bound

Step = str | float | Callable[["Stage"], object]
"""A step is a key's name, a number of ms to wait, or a function, which may be async."""

MOST_ROUNDS = 200


class Stage:
    """Run its `app` headless, and then `perform` steps on it."""

    series: Series

    def __init__(self, session: Session) -> None:
        assert isinstance(session.clock, ManualClock)
        self.clock = session.clock
        self.app = CardslapApp(session, lambda app: None)

    async def perform(self, *steps: Step) -> None:
        for step in steps:
            if isinstance(step, str):
                await self.press(step)
            elif callable(step):
                if isawaitable(result := step(self)):
                    await result
            else:
                await self.wait(step)
            await self.settle()

    async def press(self, key: str) -> None:
        await Pilot(self.app).press(key)

    async def wait(self, ms: float) -> None:
        for _ in self.clock.ringing(ms):
            await self.settle()

    async def settle(self) -> None:
        await settle(self.app)

    @property
    def text(self) -> str:
        return "\n".join(strip.text.rstrip() for strip in self.app.composed_strips())

    @property
    def table(self) -> TableScreen:
        return next(screen for screen in reversed(self.app.screens) if isinstance(screen, TableScreen))

    def sit(
        self,
        setup: Setup,
        bots: Sequence[str] = (),
        *,
        at_once: bool = True,
        on_match: Callable[[Match], None] = lambda match: None,
    ) -> None:
        """Opens a table. `bots` are the levels of its last seats."""
        levels = [*[None] * (len(setup.players) - len(bots)), *bots]
        players = [Player(name, level) for name, level in zip(setup.players, levels, strict=True)]
        self.series = Series(setup, players, self.clock, on_match)
        play_series(self.app, self.series, at_once=at_once)

    def move(self, seat: int, do: str, arg: Any = None) -> None:
        self.table.match.press(self.table.link, seat, Offer(do, arg), self.clock.now())

    def join(self, name: str) -> None:
        """Has a newcomer slap in at this keyboard."""
        table = self.table
        table.reseat((*table.link.seats, table.match.join(Player(name))))

    async def run_script(self, script: str, bots: Sequence[str] = ()) -> None:
        """Opens a script's table, and makes its moves at their times."""
        record = parse_record(script)
        self.sit(record.setup, bots)
        for line in record.lines:
            await self.settle()
            await self.wait(max(0, line.ms - self.clock.now()))
            if line.move and line.move.do == JOIN:
                self.join(str(line.move.arg))
            elif line.move:
                self.move(line.move.seat, line.move.do, line.move.arg)

    def place_of(self, words: str) -> tuple[int, int]:
        """The first cell at which these words show."""
        for y, row in enumerate(self.text.splitlines()):
            if words in row:
                return Text(row[: row.index(words)]).cell_len, y
        raise LookupError(f"{words!r} is not on the screen:\n{self.text}")

    def click(self, words: str) -> None:
        x, y = self.place_of(words)
        self.app.receive([Mouse("move", x, y), Mouse("down", x, y, 1), Mouse("up", x, y, 1)])

    def choose(self, label: str) -> None:
        focus_on(self.app, label)


async def settle(app: CardslapApp) -> None:
    """Waits until everything has been handled and drawn."""
    for _ in range(MOST_ROUNDS):
        await app.messages_handled()
        if app.failure and app.is_headless:
            raise app.failure
        if app.is_closing or (app.frames.idle and not app.is_handling_input and not app.has_frame_to_draw):
            return
        # A frame sends messages, which would keep the app waiting for calm before its next key.
        if not app.is_handling_input:
            app.guarded(app.compose_now)
    raise RuntimeError("the screen never comes to rest")


def focus_on(app: CardslapApp, label: str) -> None:
    """Puts the focus on the control, or the cursor on the row, that has this label."""
    for widget in app.screen.focus_chain:
        rows = [place for place, row in enumerate(_rows_of(widget)) if row.strip().startswith(label)]
        if rows and isinstance(widget, OptionList):
            widget.highlighted = rows[0]
        elif rows and isinstance(widget, DataTable):
            widget.move_cursor(row=rows[0])
        if rows:
            widget.focus()
            return
    raise LookupError(f"nothing called {label!r} can take the focus on {app.screen}")


def _rows_of(widget: object) -> list[str]:
    if isinstance(widget, OptionList):
        return [str(option.prompt) for option in widget.options]
    if isinstance(widget, DataTable):
        return [" ".join(map(str, widget.get_row_at(row))) for row in range(widget.row_count)]
    return [widget.caption] if isinstance(widget, Bound) else []
