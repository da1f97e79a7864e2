"""Everybody's statistics, and renaming or forgetting a player."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Input

from cardslap.engine.events import counted
from cardslap.records.text import clean_name, typing_limit
from cardslap.store.stats import PlayerStats, Statistics
from cardslap.ui.input import Key
from cardslap.ui.player_stats import FIGURES, TITLES, figures, results, titles
from cardslap.ui.screens.dialogs import Dialog, Question
from cardslap.ui.screens.history.charts import Charts, KeyFigures
from cardslap.ui.screens.history.listing import ListingScreen
from cardslap.ui.widgets.controls import Item
from cardslap.ui.widgets.long_table import Column, LongTable
from cardslap.ui.words import Span, Words, quiet, strong

MANY_GAMES = 2000
"""With more games than this, the slaps are added up only once the wins are on view."""
_WIDTHS = (5, 5, 4, 6, 8, 7, 7)


class StatsScreen(ListingScreen[PlayerStats], inherit_bindings=False):
    TITLE = "Statistics"
    CSS_PATH: ClassVar = ["listing.tcss", "charts.tcss"]
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "more"),
        Binding("r,R", "rename", "rename"),
        Binding("f,F", "forget", "forget"),
        Binding("escape", "back", "back"),
    ]

    def __init__(self) -> None:
        self._has_titles = False
        super().__init__(LongTable(self._columns, self._row))
        self._shows_slaps = len(self.index.entries()) <= MANY_GAMES
        self._highlights, self._charts = KeyFigures(), Charts()
        self._charted: PlayerStats | None = None

    @cached_property
    def _statistics(self) -> Statistics:
        return Statistics(self.home, self.index)

    def body(self) -> Iterable[Widget]:
        return self.frame, self._highlights, self._charts

    def on_mount(self) -> None:
        if not self._shows_slaps:
            self.call_after_refresh(self._show_slaps)

    def _show_slaps(self) -> None:
        self._shows_slaps = True
        self.table.show(self.table.items, self.table.place)
        self.app.request_frame()

    def _row(self, person: PlayerStats) -> Sequence[Words]:
        shown = figures(person) if self._shows_slaps else (*results(person), "…", "…", "…")
        shown = (*shown, *[titles(person)] * self._has_titles)
        return (strong(person.name),), *((Span(figure),) for figure in shown)

    def _columns(self, width: int) -> Sequence[Column]:
        wider = max(0, width - 80) // (8 + self._has_titles)
        figured = (Column(title, least + wider, True) for title, least in zip(FIGURES, _WIDTHS, strict=True))
        return Column("player"), *figured, *[Column(TITLES, len(TITLES) + wider, True)] * self._has_titles

    def reload(self) -> None:
        chosen = self.table.chosen
        self._statistics.add_up()
        self._list(chosen.name if chosen else "")

    def _list(self, name: str) -> None:
        """The cursor goes to the player of this name, or else stays in its row."""
        people = self._statistics.people
        self._has_titles = any(person.titles for person in people)
        places = (place for place, person in enumerate(people) if person.name.casefold() == name.casefold())
        self.table.show(people, next(places, self.table.place))
        # The border and the heading come on top of the rows.
        self.frame.styles.max_height = len(people) + 3 if people else None
        if self.is_mounted:
            self.refresh_bindings()

    def nothing(self) -> str:
        return "Play a game, and its players will be here."

    def tally(self) -> str:
        return counted(len(self.table.items), "player")

    def remark(self, person: PlayerStats) -> Words:
        return (quiet("Accuracy is the share of slaps that were good. Times leave handicaps out."),)

    def sync(self) -> None:
        super().sync()
        if self._shows_slaps and (person := self.table.chosen) and person is not self._charted:
            self._charted = person
            self._highlights.show_person(person)
            self._charts.show_person(person)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("choose", "rename", "forget") or bool(self.table.items)

    def choose(self, person: PlayerStats) -> None:
        from cardslap.ui.screens.history.player_stats import PlayerStatsScreen

        self.app.push_screen(PlayerStatsScreen(self.table.items, self.table.place))

    def action_rename(self) -> None:
        if person := self.table.chosen:
            self.app.push_screen(RenameDialog(person.name, partial(self._propose, person)))

    def _propose(self, person: PlayerStats, name: str) -> None:
        taken = {other.name.casefold() for other in self._statistics.people if other is not person}
        if name.casefold() in taken:
            words = f"{name} has played too. Count {person.name}'s games as {name}'s?"
            self._ask("One player?", words, "Yes, they are one", partial(self._rename, person, name))
        else:
            self.attempt(partial(self._rename, person, name))

    def _rename(self, person: PlayerStats, name: str) -> None:
        self._list(self._statistics.rename(person, name))

    def action_forget(self) -> None:
        if person := self.table.chosen:
            words = "Their figures go, and their saved games stay."
            self._ask(f"Forget {person.name}?", words, "Yes, forget them", partial(self._forget, person))

    def _forget(self, person: PlayerStats) -> None:
        self._statistics.forget(person)
        self._list("")

    def _ask(self, title: str, words: str, yes: str, change: Callable[[], None]) -> None:
        self.app.push_screen(YesOrNo(title, words, Item(yes, partial(self.attempt, change))))


class YesOrNo(Question):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("y,Y", "agree", "yes"), Binding("n,N", "back", "no")]

    def __init__(self, title: str, words: str, yes: Item) -> None:
        super().__init__(title, words, "No", [yes])
        self._agree = self.close_and(yes.act)

    def take_key(self, key: Key) -> bool:
        """The key that asked the question may still be held."""
        return super().take_key(key) or (key.repeat and key.name not in ("up", "down"))

    def action_agree(self) -> None:
        self._agree()


class RenameDialog(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "rename", "rename", priority=True),
        Binding("escape", "back", "cancel"),
    ]

    def __init__(self, name: str, rename: Callable[[str], None]) -> None:
        super().__init__()
        self.title = f"A new name for {name}"
        self._rename = rename
        self._field = Input(restrict=typing_limit(), compact=True)
        self._field.cursor_blink = False

    def body(self) -> Iterable[Widget]:
        yield self._field

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "move"

    def action_rename(self) -> None:
        self.attempt(lambda: self.close_and(partial(self._rename, clean_name(self._field.value)))())
