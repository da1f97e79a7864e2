"""The pause menu."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar, Protocol

from textual.binding import Binding, BindingType
from textual.widget import Widget

from cardslap.play.match.match import Match
from cardslap.ui.input import Key
from cardslap.ui.screens.dialogs import Dialog
from cardslap.ui.screens.play.menu_items import rules_item
from cardslap.ui.screens.walk_up import WalkUp
from cardslap.ui.widgets.controls import Item, Text
from cardslap.ui.widgets.fields import Menu
from cardslap.ui.words import Span


class PausedTable(Protocol):
    match: Match
    walk_up: WalkUp | None

    def pause_items(self) -> Sequence[Item]: ...

    def take_seat_key(self, key: Key) -> bool: ...

    def escape(self) -> None: ...


class PauseDialog(Dialog):
    """The table opens and closes it, as its match pauses and goes on."""

    TITLE = "PAUSED"
    DEFAULT_CLASSES = "-paused"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "go on"),
        Binding("f1,question_mark", "rules", "rules", key_display="F1 or ?"),
    ]

    def __init__(self, table: PausedTable) -> None:
        super().__init__()
        self._table = table

    def body(self) -> Iterable[Widget]:
        if self._table.match.pause_reason:
            yield Text(lambda: [Span(self._table.match.pause_reason)], classes="words")
        yield Menu(self._table.pause_items)
        if walk_up := self._table.walk_up:
            yield Text(walk_up.words, id="walk-up")

    def take_key(self, key: Key) -> bool:
        """A hand that was already falling when somebody paused still lands. Its arrows work the menu too."""
        super().take_key(key)
        if self._table.take_seat_key(key):
            return bool(key.text)
        if walk_up := self._table.walk_up:
            self.attempt(partial(walk_up.hear, key))
        return False

    def action_back(self) -> None:
        self._table.escape()

    def action_rules(self) -> None:
        rules_item(self.app, self._table.match).act()
