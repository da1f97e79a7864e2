"""One player's statistics in full."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from rich.style import Style
from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalScroll
from textual.widget import Widget
from textual.widgets import Static

from cardslap.store.stats import PlayerStats
from cardslap.ui.inks import ACCENT, BAD, GOOD, MUTED
from cardslap.ui.player_stats import Palette, games_table, rivals_table
from cardslap.ui.screens.base import BaseScreen
from cardslap.ui.screens.history.charts import Charts, KeyFigures


class _Page(VerticalScroll):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("up", "scroll_up", "scroll", key_display="↑↓")]


class PlayerStatsScreen(BaseScreen):
    CSS_PATH: ClassVar = ["charts.tcss", "player_stats.tcss"]
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)", show=False, priority=True),
        Binding("right", "turn(1)", "other players", key_display="←→", priority=True),
    ]

    def __init__(self, people: Sequence[PlayerStats], place: int) -> None:
        super().__init__()
        self._people, self._place = people, place
        self._highlights, self._charts = KeyFigures(), Charts()
        self._games, self._rivals = Static(id="games", classes="panel"), Static(id="rivals", classes="panel")
        self._games.border_title, self._rivals.border_title = "By game", "Head to head"
        self._shown: object = None
        self.title = people[place].name

    def body(self) -> Iterable[Widget]:
        yield _Page(self._highlights, self._charts, Container(self._games, self._rivals, id="tables"))

    def subtitle(self) -> str:
        return f"statistics, player {self._place + 1} of {len(self._people)}"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "turn" or len(self._people) > 1

    def action_turn(self, by: int) -> None:
        self._place = (self._place + by) % len(self._people)
        self.title = self._people[self._place].name

    def sync(self) -> None:
        super().sync()
        person, look = self._people[self._place], self.app.look
        if (self._place, look) != self._shown:
            self._shown = self._place, look
            palette = Palette(*(Style(color=look.colors[ink]) for ink in (MUTED, ACCENT, GOOD, BAD)))
            games, rivals = games_table(person, palette, ""), rivals_table(person, palette, "")
            games.expand = rivals.expand = True
            self._highlights.show_person(person)
            self._charts.show_person(person)
            self._games.update(games)
            self._rivals.update(rivals if person.rivals else "No game has been played to its end yet.")
