"""A row of short words, any number of which are ticked."""

from collections.abc import Callable, Collection, Sequence
from itertools import accumulate
from typing import ClassVar

from textual import events
from textual.actions import SkipAction
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from cardslap.ui.widgets.controls import Attempt, Bound


class Ticks(Static, Bound, can_focus=True):
    """A word's first letter ticks it too. Brackets mark the ticked ones, for terminals without colour."""

    DEFAULT_CSS = "Ticks { width: auto; height: 1; background: $raised; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", show=False),
        Binding("right", "step(1)", show=False),
        Binding("enter", "tick", "choose"),
        Binding("space", "tick", show=False),
    ]

    def __init__(
        self,
        words: Sequence[str],
        get: Callable[[], Collection[str]],
        toggle: Callable[[str], object],
        about: str = "",
    ) -> None:
        super().__init__(markup=False)
        self.about, self._words, self._get, self._toggle = about, words, get, toggle
        self._ticked = get()
        self._cursor = next((place for place, word in enumerate(words) if word in self._ticked), 0)

    def render(self) -> Content:
        return Content.assemble(*(self._piece(place, word) for place, word in enumerate(self._words)))

    def _piece(self, place: int, word: str) -> tuple[str, str]:
        is_ticked, label = word in self._ticked, word.replace("-", " ")
        text = f"[{label}]" if is_ticked else f" {label} "
        if self.has_focus and place == self._cursor:
            return text, "bold underline $on-accent on $accent"
        return text, "bold $good" if is_ticked else "$muted"

    def sync(self) -> None:
        if (ticked := self._get()) != self._ticked:
            self._ticked = ticked
            self.refresh()

    def action_step(self, by: int) -> None:
        """Past either end the arrow moves the focus, as it does from any other control."""
        if not 0 <= self._cursor + by < len(self._words):
            raise SkipAction
        self._cursor += by
        self.refresh()

    def action_tick(self) -> None:
        word = self._words[self._cursor]
        self.post_message(Attempt(lambda: self._toggle(word)))
        self.refresh()

    def on_click(self, event: events.Click) -> None:
        ends = accumulate(len(word) + 2 for word in self._words)
        self._cursor = next((place for place, end in enumerate(ends) if event.x < end), self._cursor)
        self.action_tick()

    def on_key(self, event: events.Key) -> None:
        initials = [word[0].lower() for word in self._words]
        if event.key.lower() in initials:
            event.stop()
            self._cursor = initials.index(event.key.lower())
            self.action_tick()
