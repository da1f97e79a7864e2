"""Boxes over a screen."""

from collections.abc import Callable, Iterable, Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Static

from cardslap.ui.screens.base import BaseScreen
from cardslap.ui.widgets.controls import Item, Text
from cardslap.ui.widgets.fields import Menu
from cardslap.ui.widgets.footer import KeyFooter


class Dialog(BaseScreen, ModalScreen[None]):
    """A box over the screen that opened it."""

    _has_hinted = False

    def compose(self) -> ComposeResult:
        box = VerticalGroup(*self.body(), Text(self.hint, id="hint"), id="dialog")
        box.border_title = Content(self.title or "")
        yield box
        yield KeyFooter()

    def sync(self) -> None:
        """The hint keeps its room once it has had any, or the box would move to and fro under the mouse."""
        super().sync()
        for hint in self.query("#hint"):
            self._has_hinted |= bool(self.hint()[0].text)
            hint.display = self._has_hinted
            hint.styles.min_height = hint.outer_size.height

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.action_back()

    def close_and(self, action: Callable[[], object]) -> Callable[[], None]:
        def act() -> None:
            self.app.close_with_farewell(self)
            action()

        return act


class Question(Dialog):
    """A few words and a few answers. Choosing one closes it, and the first one changes nothing."""

    def __init__(self, title: str, words: str, refusal: str, answers: Sequence[Item]) -> None:
        super().__init__()
        self.title = title
        self._words = words
        self._answers = [
            Item(label, self.close_and(act)) for label, act in (Item(refusal, lambda: None), *answers)
        ]

    def body(self) -> Iterable[Widget]:
        if self._words:
            yield Static(Content(self._words), classes="words")
        yield Menu(lambda: self._answers)
