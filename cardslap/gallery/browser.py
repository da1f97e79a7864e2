"""The screen of `cardslap gallery`. Each state is drawn by an app of its own, just as its snapshot is."""

import asyncio
from collections.abc import Iterable, Sequence
from contextvars import Context
from dataclasses import replace
from typing import ClassVar

from rich.segment import Segment
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from cardslap.gallery.capture import capture
from cardslap.gallery.state import LARGE, MEDIUM, SMALL, TERMINALS, State
from cardslap.ui.screens.base import BaseScreen
from cardslap.ui.words import Span, Words

BAR_ROWS = 2
NAME_SHOWN_S = 2


class Viewer(ScrollView):
    """A captured screen, which scrolls where it is larger than this one."""

    _strips: Sequence[Strip] = ()

    def show(self, strips: Sequence[Strip]) -> None:
        # What the captured widgets attached to their text, such as actions, means nothing here.
        self._strips = [
            Strip(Segment(text, style and style.clear_meta_and_links()) for text, style, _ in s)
            for s in strips
        ]
        self.virtual_size = Size(max(strip.cell_length for strip in strips), len(strips))
        self.refresh()

    def render_line(self, y: int) -> Strip:
        x, top = self.scroll_offset
        strip = self._strips[top + y] if top + y < len(self._strips) else Strip([])
        return strip.crop_extend(x, x + self.size.width, self.rich_style)


class GalleryScreen(BaseScreen):
    TITLE = "Gallery"
    CSS_PATH = "browser.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "list", "full", priority=True),
        Binding("n", "step(1)", "next"),
        Binding("p", "step(-1)", show=False),
        Binding("s", "size", "size"),
        Binding("t", "theme", "theme"),
        Binding("c", "terminal", "colours"),
        Binding("r", "again", "redraw"),
        Binding("up", "move(0, -1)", show=False),
    ]

    def __init__(self, states: Sequence[State], size: tuple[int, int] | None, theme: str) -> None:
        """`size` and `theme`, where they are given, take the place of each state's own."""
        super().__init__()
        self._states = {state.name: state for state in states}
        self._chosen_size, self._chosen_theme, self._terminal = size, theme, ""
        self._shown = states[0]
        self._list = OptionList(*_options(states), compact=True)
        self._viewer = Viewer()
        self._capturing: asyncio.Task[list[Strip]] | None = None

    def body(self) -> Iterable[Widget]:
        yield Horizontal(self._list, self._viewer)

    def subtitle(self) -> str:
        state = self._shown
        return (
            f"{state.name}  {state.size[0]}x{state.size[1]}  {state.theme or 'usual theme'}  {state.terminal}"
        )

    def hint(self) -> Words:
        (width, height), window = self._shown.size, self.app.size
        sizes = f"{width}x{height} in a window of {window.width}x{window.height}"
        return (Span(f"This is part of {sizes}. The arrows scroll it."),)

    def sync(self) -> None:
        """The title and the keys give way only to a state that then shows whole."""
        (width, height), window = self._shown.size, self.app.size
        is_cut = width > window.width or height > window.height
        self.set_class(is_cut, "-cut")
        self.set_class(not is_cut and height + BAR_ROWS > window.height, "-bare")
        super().sync()

    def on_option_list_option_highlighted(self) -> None:
        self.action_again()

    def action_again(self) -> None:
        """A new app reads the style sheets and the theme afresh."""
        if option := self._list.highlighted_option:
            state = self._states[str(option.id)]
            self.run_worker(
                self._draw(
                    replace(
                        state,
                        size=self._chosen_size or state.size,
                        theme=self._chosen_theme or state.theme,
                        terminal=self._terminal or state.terminal,
                    )
                ),
                exclusive=True,
            )

    async def _draw(self, state: State) -> None:
        """An app that has started is left to finish, and only the state that was asked for last is drawn."""
        if self._capturing:
            await asyncio.wait([self._capturing])
        home = self.session.home
        self._capturing = asyncio.create_task(
            capture(state, home.themes if home else None), context=Context()
        )
        await asyncio.wait([self._capturing])
        if error := self._capturing.exception():
            self.app.notify(
                f"{state.name} cannot be shown like this: {str(error).splitlines()[0]}", severity="error"
            )
        else:
            self._shown = state
            self._viewer.show(self._capturing.result())
            self.sync()
            self.app.clear_notifications()
            if self.has_class("-full", "-bare"):
                self.app.notify(f"{state.name}   N next   Enter list", timeout=NAME_SHOWN_S)
        self.app.request_frame()

    def action_list(self) -> None:
        self.toggle_class("-full")
        (self._viewer if self.has_class("-full") else self._list).focus()

    def action_step(self, by: int) -> None:
        self._list.action_cursor_down() if by > 0 else self._list.action_cursor_up()

    def action_size(self) -> None:
        sizes = list(
            dict.fromkeys(
                [None, SMALL, MEDIUM, LARGE, (self.size.width, self.size.height), self._chosen_size]
            )
        )
        self._chosen_size = sizes[(sizes.index(self._chosen_size) + 1) % len(sizes)]
        self.action_again()

    def action_theme(self) -> None:
        self._chosen_theme = _after(self._chosen_theme, self.session.themes().names)
        self.action_again()

    def action_terminal(self) -> None:
        self._terminal = _after(self._terminal, list(TERMINALS))
        self.action_again()

    def action_back(self) -> None:
        self.action_list() if self.has_class("-full") else super().action_back()


def _after(name: str, names: list[str]) -> str:
    """After the last name comes none, which leaves each state its own."""
    return [*names, ""][names.index(name) + 1 if name in names else 0]


def _options(states: Sequence[State]) -> Iterable[Option]:
    group = ""
    for state in states:
        own_group, name = state.name.split("/")
        if own_group != group:
            group = own_group
            yield Option(Content(group), disabled=True)
        yield Option(Content(f" {name}"), state.name)
