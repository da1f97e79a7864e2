"""A named state: the steps that lead to it, and the terminal that its snapshot is taken on."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rich.color import ColorSystem
from textual.app import ComposeResult

from cardslap.engine.spec import Setup
from cardslap.gallery.clock import ManualClock
from cardslap.gallery.stage import Stage, Step
from cardslap.store.home import Home
from cardslap.store.settings import Settings
from cardslap.ui.app import AppScreen
from cardslap.ui.art.picture import Drawing
from cardslap.ui.screens.base import BareScreen
from cardslap.ui.session import Session
from cardslap.ui.terminal.capabilities import TerminalCapabilities
from cardslap.ui.widgets.painted import Painted

LEAST, SMALL, MEDIUM, LARGE = (80, 22), (80, 24), (120, 40), (200, 50)
TERMINALS = {
    "truecolor": TerminalCapabilities(),
    "256": TerminalCapabilities(ColorSystem.EIGHT_BIT),
    "16": TerminalCapabilities(ColorSystem.STANDARD),
    "no-color": TerminalCapabilities(None),
    "ascii": TerminalCapabilities(utf8=False),
    "plain": TerminalCapabilities(None, utf8=False),
}


@dataclass(frozen=True)
class State:
    name: str
    steps: Sequence[Step]
    size: tuple[int, int] = SMALL
    theme: str = ""
    """Without one, the theme is that which suits the terminal."""
    terminal: str = "truecolor"

    def also(self, *variants: tuple[int, int] | str) -> list["State"]:
        """This state, and the same again for each size, theme or kind of terminal."""
        return [self, *map(self._variant, variants)]

    def _variant(self, variant: tuple[int, int] | str) -> "State":
        if not isinstance(variant, str):
            return replace(self, name=f"{self.name}-{variant[0]}x{variant[1]}", size=variant)
        named = replace(self, name=f"{self.name}-{variant}")
        return replace(named, terminal=variant) if variant in TERMINALS else replace(named, theme=variant)

    @contextmanager
    def staged(self, themes: Path | None = None) -> Iterator[Stage]:
        """The stage has an empty home of its own. `themes` is a folder with more themes."""
        with TemporaryDirectory() as folder:
            home = Home(Path(folder), Path(folder))
            home.themes = themes or home.themes
            yield Stage(Session(ManualClock(), TERMINALS[self.terminal], Settings(self.theme), home))


def opens(screen: Callable[[], AppScreen]) -> Step:
    return lambda stage: stage.app.push_screen(screen())


def sits(setup: Setup, bots: Sequence[str] = (), **how: Any) -> Step:
    return lambda stage: stage.sit(setup, bots, **how)


def plays(script: str, bots: Sequence[str] = ()) -> Step:
    return lambda stage: stage.run_script(script, bots)


def moves(seat: int, do: str, arg: Any = None) -> Step:
    return lambda stage: stage.move(seat, do, arg)


def chooses(label: str) -> Step:
    return lambda stage: stage.choose(label)


def clicks(words: str) -> Step:
    return lambda stage: stage.click(words)


class _Easel(BareScreen):
    DEFAULT_CSS = (
        "_Easel { layout: grid; align: center middle; } _Easel Painted { background: $felt; height: 100%; }"
    )

    def __init__(self, columns: int, widgets: Sequence[Painted]) -> None:
        super().__init__()
        self.styles.grid_size_columns = columns
        self._widgets = widgets

    def compose(self) -> ComposeResult:
        yield from self._widgets


def shows(widget: type[Painted], *states: Drawing | Sequence[Drawing], columns: int = 1) -> Step:
    """One kind of widget alone, in a grid with a cell for each state. A state may be several layers."""
    layered = [state if isinstance(state, Sequence) else (state,) for state in states]
    return opens(lambda: _Easel(columns, [widget(*layers) for layers in layered]))
