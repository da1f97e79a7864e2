"""The base of the screens on which something is set up and then started."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.widget import Widget
from textual.widgets import Input

from cardslap.ui.screens.base import BaseScreen
from cardslap.ui.widgets.controls import Action
from cardslap.ui.words import Words


class PlanningScreen(BaseScreen):
    """A screen that leads up to one big button, which has the focus at first and is always one key away."""

    AUTO_FOCUS = "#go"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+d", "go", "deal", priority=True)]

    def __init__(self, label: str | Callable[[], str], about: Callable[[], str]) -> None:
        super().__init__()
        self.go_button = Action(label, self.go, id="go", classes="main")
        self._about_going = about

    def go(self) -> None:
        raise NotImplementedError

    def foot(self) -> Widget:
        return HorizontalGroup(super().foot(), self.go_button, id="foot")

    def hint(self) -> Words:
        self.go_button.about = self._about_going()
        return super().hint()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        """Enter goes on to the next person's name, and from the last one to the big button."""
        if self.keep_typing():
            later = self.focus_chain[self.focus_chain.index(event.input) + 1 :]
            next((each for each in later if each.has_class("-person")), self.go_button).focus()

    def action_go(self) -> None:
        if self.keep_typing():
            self.go_button.focus()
            self.attempt(self.go)
