"""What the screens after a game share: a ceremony, then the figures, over a row of choices."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, Self

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, Vertical
from textual.widgets import Input

from cardslap.play.match.seats import Player
from cardslap.ui.company import Company
from cardslap.ui.inks import GOOD
from cardslap.ui.input import Key
from cardslap.ui.screens.base import BaseScreen
from cardslap.ui.screens.play.people import PeopleDialog
from cardslap.ui.screens.walk_up import WalkUp
from cardslap.ui.widgets.controls import Action, Item, Text
from cardslap.ui.widgets.footer import KeyFooter
from cardslap.ui.widgets.hero import Hero
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.words import Words, strong

if TYPE_CHECKING:
    from cardslap.ui.widgets.chat import ChatBar

DEAF_MS = 800
MASHING_MS = 350
"""An Enter that follows an unheard one so soon is not heard either."""
CEREMONY_MS = 2800
FRAME_MS = 80
"""Ten guests may each be sent these frames, so there are fewer than at a table."""
_HEARD = ("enter", "up", "down", "left", "right", "tab")


def _changes(before: Sequence[Player], now: Sequence[Player]) -> str:
    """Says who has come or gone since the figures were made. A new name keeps its colour."""
    old, new = ({each.colour: each.name for each in people if not each.level} for people in (before, now))
    came = [
        f"{old[own]} is {name}" if own in old else f"{name} joins"
        for own, name in new.items()
        if name not in old.values()
    ]
    gone = [f"{name} left" for own, name in old.items() if own not in new and name not in new.values()]
    return ", ".join(came + gone)


class EndingScreen(BaseScreen, inherit_bindings=False):
    """Hands are still flying as it opens, so no key skips its ceremony, and only a deliberate one chooses."""

    CSS_PATH = Path(__file__).with_name("ending.tcss")
    AUTO_FOCUS = "Action"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,up", "step(-1)", "move", key_display="←→"),
        Binding("right,down,tab", "step(1)", show=False),
        Binding("shift+tab", "step(-1)", show=False),
    ]
    SETTLE_MS = 0
    """How long the body moves for, after the ceremony."""
    chat: "ChatBar | None" = None
    """A hosted table gives it one."""

    def __init__(self, hero: Hero | None, choices: Sequence[Item], news: Callable[[], str]) -> None:
        """Without a `hero` there is no ceremony."""
        super().__init__()
        self._hero = hero
        self._choices = choices
        self._news = news
        self._walk_up: WalkUp | None = None
        self._comings: Callable[[], str] = str
        self._opened = self.app.clock.now()
        self._deaf_until = self._opened + DEAF_MS
        self._ceremony_ms = CEREMONY_MS if hero and self.session.settings.motion else 0
        self._ceremony = Painted(id="ceremony")
        self.set_class(bool(self._ceremony_ms), "-ceremony")

    def open_to(self, company: Company) -> Self:
        """Lets people walk up and away while this screen shows. Call it before the screen opens."""
        self._walk_up = WalkUp(self.app, company)
        before = list(company.everybody())
        self._comings = lambda: _changes(before, company.everybody())
        people = Item("Players", lambda: self.app.push_screen(PeopleDialog(company, in_game=False)))
        self._choices = [*self._choices[:1], people, *self._choices[1:]]
        return self

    def compose(self) -> ComposeResult:
        yield Text(self._heading, id="title")
        yield self._ceremony
        yield Vertical(*self.body(), id="figures")
        news = Text(lambda: (strong(self._news() or self._comings(), GOOD),), id="news")
        yield HorizontalGroup(*(Action(label, act) for label, act in self._choices), news, id="choices")
        if self.chat:
            yield self.chat
        yield HorizontalGroup(KeyFooter(), Text(self._invitation, id="walk-up"), id="last-row")

    def _invitation(self) -> Words:
        is_open = self._is_calm(self.app.clock.now()) and not isinstance(self.focused, Input)
        return self._walk_up.words() if self._walk_up and is_open else ()

    def _is_calm(self, now: float) -> bool:
        """Hands that are still flying would press two free keys by accident."""
        return now >= self._opened + CEREMONY_MS

    def on_mount(self) -> None:
        self.sync()
        if self._walk_up:
            self.app.after(CEREMONY_MS)

    def present(self, settled: float) -> None:
        """Brings the body up to date. `settled` goes from 0 to 1 in `SETTLE_MS`."""

    def sync(self) -> None:
        super().sync()
        end = self._ceremony_ms + self.SETTLE_MS * self.session.settings.motion
        elapsed = self.app.clock.now() - self._opened
        # Frames come at fixed steps, so that guests of one size and look share their paintings.
        ms = int(elapsed + 1) // FRAME_MS * FRAME_MS
        self.set_class(ms < self._ceremony_ms, "-ceremony")
        if self._hero and ms < self._ceremony_ms:
            self._ceremony.show(replace(self._hero, flying=ms / CEREMONY_MS))
        self.present(1 if ms >= end else max(0, ms - self._ceremony_ms) / max(1, self.SETTLE_MS))
        self.redraw_in(ms + FRAME_MS - elapsed if ms < end else inf)

    def complain(self, problem: str) -> None:
        self.app.notify(problem, severity="error")

    def take_key(self, key: Key) -> bool:
        if self.chat and ((is_taken := self.chat.take_key(key)) or self.chat.is_typing):
            return is_taken
        is_early = key.stamp < self._deaf_until
        if is_early and key.name == "enter" and not key.repeat:
            self._deaf_until = max(self._deaf_until, key.stamp + MASHING_MS)
        if self._walk_up and self._is_calm(key.stamp) and not isinstance(self.focused, Input):
            self.attempt(partial(self._walk_up.hear, key))
        return is_early or key.repeat or key.name not in _HEARD

    def action_step(self, by: int) -> None:
        actions = list(self.query(Action))
        here = next((place for place, action in enumerate(actions) if action.has_focus), -by)
        actions[(here + by) % len(actions)].focus()
