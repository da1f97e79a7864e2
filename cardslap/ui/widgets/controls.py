"""Textual's own controls, each tied to one value of the game's. They show it afresh before each frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Button, Static

from cardslap.ui.words import Span, content


@dataclass
class Attempt(Message):
    """Asks the screen to do something that may raise `UserError`."""

    action: Callable[[], object]


class Bound:
    """`caption` is what the control is called, and `about` is shown while it has the focus or the mouse."""

    caption = ""
    about = ""

    def sync(self) -> None:
        """Shows the value as it is now."""

    def keep(self) -> None:
        """Hands over what has been typed into it, if anything."""


class Text(Static, Bound):
    """Words that follow the game, and wrap."""

    def __init__(
        self, words: Callable[[], Sequence[Span]], *, id: str | None = None, classes: str | None = None
    ) -> None:
        self._words, self._shown = words, tuple(words())
        super().__init__(content(*self._shown), markup=False, id=id, classes=classes)

    def sync(self) -> None:
        if (words := tuple(self._words())) != self._shown:
            self._shown = words
            self.update(content(*words), layout=self.styles.auto_dimensions)


class Action(Button, Bound, inherit_css=False):
    """Its look is all in `app.tcss`. Button's own style sheet is long, and would slow every screen down."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "press", "choose")]

    def __init__(
        self,
        label: str | Callable[[], str],
        act: Callable[[], object],
        about: str = "",
        *,
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        self._label: Callable[[], str] = label if callable(label) else lambda: label
        self.caption, self.about, self._act = self._label(), about, act
        self._shown = self.caption
        super().__init__(Content(self.caption), id=id, classes=classes)
        self.active_effect_duration = 0

    def sync(self) -> None:
        if (label := self._label()) != self._shown:
            self.caption = label if self.caption == self._shown else self.caption
            self._shown, self.label = label, Content(label)
            self.refresh(layout=self.styles.auto_dimensions)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self.post_message(Attempt(self._act))


class When(VerticalGroup, Bound):
    """Its widgets are there only while a condition holds."""

    def __init__(self, condition: Callable[[], object], *widgets: Widget) -> None:
        super().__init__(*widgets)
        self._condition = condition
        self.display = bool(condition())

    def sync(self) -> None:
        self.display = bool(self._condition())


class Item(NamedTuple):
    label: str
    act: Callable[[], object]
