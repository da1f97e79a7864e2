"""What the screens after a game share: a row of choices, a line of news, and ears that are shut at first."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, Vertical
from textual.widget import Widget
from textual.widgets import Footer

from cardslap.play.clock import Alarm
from cardslap.ui.art.inks import GOOD
from cardslap.ui.input import Key
from cardslap.ui.screens.base import BaseScreen
from cardslap.ui.widgets.controls import Action, Item, Text
from cardslap.ui.words import strong

DEAF_MS = 800
FRAME_MS = 80
"""Ten guests may each be sent these frames, so there are fewer than at a table."""
_HEARD = ("enter", "up", "down", "left", "right", "tab")


class EndingScreen(BaseScreen, inherit_bindings=False):
    """Hands are still flying as it opens, so no key skips its show, and only a deliberate one chooses."""

    CSS_PATH = Path(__file__).with_name("ending.tcss")
    AUTO_FOCUS = "Action"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,up", "step(-1)", "move", key_display="←→"),
        Binding("right,down", "step(1)", show=False),
        Binding("tab", "step(1)", show=False),
        Binding("shift+tab", "step(-1)", show=False),
    ]
    SHOW_MS = 0
    """How long things move."""

    def __init__(self, choices: Sequence[Item], news: Callable[[], str]) -> None:
        super().__init__()
        self._choices = choices
        self._news = news
        self._opened = self.app.clock.now()
        self._next_frame: Alarm | None = None

    def compose(self) -> ComposeResult:
        yield Text(self._heading, id="title")
        yield Vertical(*self.body(), id="show")
        actions: Iterable[Widget] = (Action(label, act) for label, act in self._choices)
        yield HorizontalGroup(*actions, Text(lambda: (strong(self._news(), GOOD),), id="news"), id="choices")
        yield Footer()

    def present(self, ms: int) -> None:
        """Draws the show as it is so long after its start."""

    def sync(self) -> None:
        super().sync()
        elapsed = self.app.clock.now() - self._opened if self.session.settings.motion else self.SHOW_MS
        # Guests at the same step of the show share one painting.
        self.present(
            min(self.SHOW_MS, int(elapsed + 1) // FRAME_MS * FRAME_MS)
            if elapsed < self.SHOW_MS
            else self.SHOW_MS
        )
        self.on_unmount()
        if elapsed < self.SHOW_MS:
            self._next_frame = self.app.after(FRAME_MS - (elapsed + 1) % FRAME_MS + 1)

    def on_unmount(self) -> None:
        if self._next_frame:
            self._next_frame.cancel()

    def take_key(self, key: Key) -> bool:
        return key.repeat or key.name not in _HEARD or key.stamp - self._opened < DEAF_MS

    def action_step(self, by: int) -> None:
        actions = list(self.query(Action))
        here = next((place for place, action in enumerate(actions) if action.has_focus), -by)
        actions[(here + by) % len(actions)].focus()
