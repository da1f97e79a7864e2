"""The app that every terminal gets: this process's own, each SSH guest's, and the gallery's."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter
from textual.notifications import SeverityLevel
from textual.reactive import Reactive
from textual.timer import Timer
from textual.widget import Widget
from textual.widgets import Input

from cardslap.engine.errors import UserError
from cardslap.play.match.seats import Player, colours_of
from cardslap.records.text import is_plain
from cardslap.store.themes import BUNDLED, Theme, read_theme
from cardslap.ui.input import Key, Mouse, Paste
from cardslap.ui.session import Session
from cardslap.ui.terminal.app import TerminalApp
from cardslap.ui.terminal.bridge import BridgedScreen
from cardslap.ui.terminal.driver import DriverMaker
from cardslap.ui.terminal.filters import filters_for
from cardslap.ui.terminal.frames import Frames
from cardslap.ui.terminal.modes import MouseMode

LEAST_WIDTH, LEAST_HEIGHT = 80, 22
REPEATING_KEYS = ("up", "down", "left", "right", "pageup", "pagedown", "tab", "backspace", "delete")
"""Holding one of these moves on through a list or a text. Any other held key acts once."""
THEME_CHECK_S = 0.5
_COMMAND = re.compile(r"`(cardslap [^`]*)`")
_KEY_NAMES = {
    "escape": "Esc",
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}


class AppScreen(BridgedScreen):
    """What the app asks of a screen. `screens/base.py` has the ones to build on."""

    MOUSE = MouseMode.HOVER

    # Textual would repaint the whole screen, more than once, for each move of the focus.
    focused: Reactive[Widget | None] = Reactive(None, repaint=False)

    def follow(self) -> None:
        """Opens and closes screens as the game moves on. Every open screen is asked before each frame."""

    def sync(self) -> None:
        """Brings the widgets into line with the game. The screens on view are asked before each frame."""

    def take_key(self, key: Key) -> bool:
        """Is offered each key before Textual is. Returns whether it has dealt with it."""
        return False

    def is_urgent(self, key: Key) -> bool:
        """Says whether a key must act at once, even if it could be the first repeat of a held one."""
        return key.name in REPEATING_KEYS or (isinstance(self.focused, Input) and bool(key.text))

    def interrupted(self) -> None:
        """The process is stopped for a while, so whatever runs on the clock should pause."""

    def players(self) -> Sequence[Player] | None:
        """Gives the players whom the screen shows, by seat, so that each seat has its player's colour."""
        return None

    def parting_words(self) -> str:
        """What to tell whoever leaves this screen, or quits while it is open."""
        return ""


class Hosting(Protocol):
    def __call__(self, app: "CardslapApp", listen: str | None, port: int) -> None: ...


class CardslapApp(TerminalApp, inherit_bindings=False):
    """`start` opens the first screens. After the last one, `fall_back` opens another or the app exits."""

    TITLE = "cardslap"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    NOTIFICATION_TIMEOUT = 6

    def __init__(
        self,
        session: Session,
        start: Callable[["CardslapApp"], object],
        *,
        frames: Frames | None = None,
        driver: DriverMaker | None = None,
        host_game: Hosting | None = None,
    ) -> None:
        self.session = session
        self.chosen_theme = session.chosen_theme()
        self.look = session.look_for(self.chosen_theme)
        self._colours: tuple[int, ...] = ()
        super().__init__(session.clock, frames, driver)
        self.host_game = host_game
        """Opens an SSH table. Only the process's own terminal is handed this."""
        self.fall_back: Callable[[], None] | None = None
        self.farewell = ""
        """What to print once the app has gone."""
        self.no_color = False
        self.animation_level = "none"
        self._start = start
        self._warnings_shown = 0
        self._theme_watch: Timer | None = None
        session.on_warning = self.request_frame
        self.register_theme(self.look.textual_theme)
        self.set_reactive(App.theme, self.look.textual_theme.name)
        self.stylesheet.set_variables(self.get_css_variables())

    def on_mount(self) -> None:
        self._watch_theme_file()
        self._start(self)
        self.request_frame()

    def on_resize(self) -> None:
        self.call_next(self.request_frame)

    @property
    def screens(self) -> list[AppScreen]:
        """The open screens, from the bottom up."""
        return [screen for screen in self.screen_stack if isinstance(screen, AppScreen)]

    @property
    def is_too_small(self) -> bool:
        return self.size.width < LEAST_WIDTH or self.size.height < LEAST_HEIGHT

    def back(self) -> None:
        """Closes the top screen."""
        if len(self.screens) > 1:
            self.pop_screen()
        elif self.fall_back:
            self.pop_screen()
            self.fall_back()
        else:
            self.leave()

    def back_to(self, screen: AppScreen) -> None:
        while screen in self.screen_stack[:-1]:
            self.pop_screen()

    def close_with_farewell(self, screen: AppScreen) -> None:
        """Closes a screen, and shows its parting words unless a warning may have made them untrue."""
        self.back_to(screen)
        if (words := screen.parting_words()) and not self.session.warnings:
            self.notify(words)
        self.back()

    def leave(self) -> None:
        self.exit()

    def exit(self, result: None = None, return_code: int = 0, message: object = None) -> None:
        if not self.is_closing:
            self.farewell = next(filter(None, (screen.parting_words() for screen in self.screens[::-1])), "")
        super().exit(result, return_code)

    def present(self) -> None:
        for screen in self.screens:
            if screen.is_mounted and self.screen.is_mounted and screen in self.screen_stack:
                screen.follow()
        self._follow_colours()
        for screen in self.screens:
            if screen.is_mounted and screen.is_current:
                screen.sync()
                self.report_mouse(screen.MOUSE)
        for warning in self.session.warnings[self._warnings_shown :]:
            self.notify(warning, severity="error")
        self._warnings_shown = len(self.session.warnings)

    def is_urgent(self, key: Key) -> bool:
        return key.modifiers + key.name == "ctrl+c" or any(
            screen.is_urgent(key) for screen in self.screens[-1:]
        )

    def interrupted(self) -> None:
        for screen in self.screens:
            screen.interrupted()

    def take(self, report: Key | Mouse | Paste) -> bool:
        if not isinstance(report, Key):
            return self.is_too_small
        chord = report.modifiers + report.name
        if chord == "ctrl+c":
            self.leave()
        elif chord == "ctrl+l":
            self.redraw()
        elif not self.is_too_small and (not report.repeat or self.is_urgent(report)):
            return isinstance(self.screen, AppScreen) and self.screen.take_key(report)
        return True

    def show_theme(self, theme: Theme) -> None:
        """Also call this when the setting for ASCII has changed."""
        self.chosen_theme = theme
        look = self.session.look_for(theme.with_seats(self._colours))
        if look is not self.look:
            self.look, before = look, self.theme
            self.register_theme(look.textual_theme)
            self.theme = look.textual_theme.name
            self.unregister_theme(before)
            self._watch_theme_file()

    def _follow_colours(self) -> None:
        shown = (players for screen in reversed(self.screens) if (players := screen.players()) is not None)
        if (colours := colours_of(next(shown, ()))) != self._colours:
            self._colours = colours
            self.show_theme(self.chosen_theme)

    def _watch_theme_file(self) -> None:
        """A bundled theme does not change, so most players' idle tables never wake."""
        if self._theme_watch:
            self._theme_watch.stop()
        path = self.session.themes().paths.get(self.look.theme.name)
        if path and path.parent != BUNDLED:
            saved = _saved_at(path)
            self._theme_watch = self.set_interval(THEME_CHECK_S, lambda: self._reload_theme(path, saved))

    def _reload_theme(self, path: Path, saved: int | None) -> None:
        if _saved_at(path) not in (saved, None):
            self._watch_theme_file()
            try:
                self.show_theme(read_theme(path))
            except UserError as error:
                self.notify(str(error), severity="error")

    def get_line_filters(self) -> Sequence[LineFilter]:
        return filters_for(self.look.system, self.look.ascii_only, self.look.has_named_colors)

    def get_key_display(self, binding: Binding) -> str:
        return self.look.keys(binding.key_display or _KEY_NAMES.get(binding.key) or binding.key.title())

    def notify(
        self,
        message: str,
        *,
        title: str = "",
        severity: SeverityLevel = "information",
        timeout: float | None = None,
        markup: bool = False,
    ) -> None:
        """A message may quote a player or a file, so it is never markup."""
        printable = "".join(character if is_plain(character) else "?" for character in message)
        super().notify(
            _COMMAND.sub(r'"\1"', printable), title=title, severity=severity, timeout=timeout, markup=False
        )

    def _refuse(self, *_: object, **__: object) -> Any:
        """Textual can open links and write files. At an SSH table that would be on the host's machine."""

    open_url = deliver_binary = deliver_text = deliver_screenshot = save_screenshot = _refuse


def _saved_at(path: Path) -> int | None:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return None
