"""Themes and settings. The whole app is the preview."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList

from cardslap.engine.errors import UserError
from cardslap.engine.options import Option
from cardslap.store.settings import ASCII, BELL, COACH, MOTION
from cardslap.store.themes import Theme
from cardslap.ui.app import CardslapApp
from cardslap.ui.inks import BAD
from cardslap.ui.screens.base import BaseScreen
from cardslap.ui.widgets.controls import Bound, Text
from cardslap.ui.widgets.fields import Toggle
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.widgets.theme_sample import ThemeSample
from cardslap.ui.words import Span


def setting_toggle(app: CardslapApp, option: Option[bool]) -> Toggle:
    def change(value: bool) -> None:
        app.session.change_setting(option.name, value)
        app.show_theme(app.chosen_theme)

    label = option.name.upper() if option is ASCII else option.label
    return Toggle(label, lambda: getattr(app.session.settings, option.name), change, option.about)


class ThemeList(OptionList, Bound):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "select", "keep"),
        Binding("down", "down", show=False),
    ]

    def action_down(self) -> None:
        """Below the last theme are the settings."""
        if self.highlighted == self.option_count - 1:
            self.screen.focus_next()
        else:
            self.action_cursor_down()


class ThemesScreen(BaseScreen):
    """The theme under the cursor is worn at once. Enter keeps it, and Esc puts the old one back."""

    TITLE = "Themes and settings"
    CSS_PATH = "settings.tcss"

    def __init__(self) -> None:
        super().__init__()
        self._kept = self.app.chosen_theme
        self._themes = self.session.themes()
        names = self._themes.names
        marks = [
            "✓" if name == self._kept.name else " " if isinstance(self._load(name), Theme) else "✗"
            for name in names
        ]
        self._list = ThemeList(
            *(Content(f"{name:18}{mark}") for name, mark in zip(names, marks, strict=True)), compact=True
        )
        self._list.highlighted = names.index(self._kept.name) if self._kept.name in names else 0

    def _load(self, name: str) -> Theme | UserError:
        try:
            return self._themes.load(name)
        except UserError as error:
            return error

    def body(self) -> Iterable[Widget]:
        themes = Vertical(self._list, classes="panel")
        settings = VerticalGroup(
            *(setting_toggle(self.app, each) for each in (ASCII, MOTION, BELL, COACH)), classes="panel"
        )
        themes.border_title, settings.border_title = "Theme", "Settings"
        yield Horizontal(Vertical(themes, settings, id="choices"), Painted(ThemeSample()))
        if passed_over := self._themes.passed_over:
            yield Text(lambda: [Span("\n".join(passed_over), BAD)], id="passed-over")

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        theme = self._load(self._themes.names[event.option_index])
        if isinstance(theme, Theme):
            self._list.about = theme.about
        else:
            self.complain(str(theme))
        self.app.show_theme(theme if isinstance(theme, Theme) else self._kept)
        self.app.request_frame()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.attempt(lambda: self._keep(self._themes.load(self._themes.names[event.option_index])))

    def _keep(self, theme: Theme) -> None:
        self._kept = theme
        self.session.change_setting("theme", theme.name)
        self.app.back()

    def on_descendant_blur(self) -> None:
        if not self._list.has_focus and self.is_active:
            self._show_kept()

    def on_unmount(self) -> None:
        if not self.app.is_closing:
            self._show_kept()

    def _show_kept(self) -> None:
        """Its file may have been saved again meanwhile."""
        theme = self._load(self._kept.name)
        self.app.show_theme(theme if isinstance(theme, Theme) else self._kept)
