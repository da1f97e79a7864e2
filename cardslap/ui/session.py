"""What the screens of one terminal share: its settings, its files and its look."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rich.color import ColorSystem

from cardslap.engine.errors import UserError
from cardslap.engine.options import Value
from cardslap.play.evening.group import Group
from cardslap.play.match.clock import Clock
from cardslap.store.home import Home
from cardslap.store.settings import Settings, save_setting
from cardslap.store.themes import DEFAULT_THEME, SIXTEEN_COLOR_THEME, Theme, Themes, default_theme
from cardslap.ui.keyboards import KEYBOARDS, Keyboard
from cardslap.ui.look import Look, look_for
from cardslap.ui.terminal.capabilities import TerminalCapabilities


@dataclass
class Session:
    """With no `home`, nothing is read from disk or written there but the bundled themes."""

    clock: Clock
    capabilities: TerminalCapabilities = field(default_factory=TerminalCapabilities)
    settings: Settings = field(default_factory=Settings)
    home: Home | None = None

    def __post_init__(self) -> None:
        self.dropped_keys: set[str] = set()
        """Keys that this keyboard has lost in a ready check."""
        self.group = Group()
        """This keeps the score of the people at this keyboard, for as long as the program runs."""
        self.warnings: list[str] = []
        """Each shows for a while over any screen, and again on standard error at the end."""
        self.on_warning: Callable[[], None] = lambda: None
        if self.home:
            self.home.warn = self.warn

    @property
    def keyboard(self) -> Keyboard:
        return KEYBOARDS[self.settings.keyboard]._replace(dropped=frozenset(self.dropped_keys))

    def themes(self) -> Themes:
        """The themes as the folder has them now."""
        return Themes(self.home.themes if self.home else None)

    def chosen_theme(self) -> Theme:
        usual = SIXTEEN_COLOR_THEME if self.capabilities.colors is ColorSystem.STANDARD else DEFAULT_THEME
        try:
            return self.themes().load(self.settings.theme or usual)
        except UserError as error:
            self.warn(str(error))
            return default_theme()

    def look_for(self, theme: Theme) -> Look:
        return look_for(
            theme, self.capabilities.colors, ascii_only=self.settings.ascii or not self.capabilities.utf8
        )

    def change_setting(self, name: str, value: Value) -> None:
        setattr(self.settings, name, value)
        if self.home:
            save_setting(self.home, name, value)

    def warn(self, message: str) -> None:
        self.warnings.append(message)
        self.on_warning()
