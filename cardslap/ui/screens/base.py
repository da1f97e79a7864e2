"""What every screen has: a title, a line of help, a footer, and arrows that move the focus."""

from collections.abc import Callable, Iterable
from math import inf
from typing import ClassVar

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget
from textual.widgets import Static

from cardslap.engine.errors import UserError
from cardslap.play.match.clock import Alarm
from cardslap.ui.app import LEAST_HEIGHT, LEAST_WIDTH, AppScreen, CardslapApp
from cardslap.ui.inks import ACCENT, BAD
from cardslap.ui.input import Key
from cardslap.ui.session import Session
from cardslap.ui.widgets.controls import Attempt, Bound, Text
from cardslap.ui.widgets.footer import KeyFooter
from cardslap.ui.words import Span, Words, quiet, strong, wrap

WIDE, VERY_WIDE, SHORT, TALL, VERY_TALL = 110, 160, 23, 34, 46
MOST_HINT_ROWS = 6


class TooSmall(Static):
    """Covers a screen while the window is too small for it."""

    def render(self) -> Content:
        width, height = self.app.size
        heading = (
            "Paused: the window"
            if any(s.has_class("-paused") for s in self.app.screen_stack)
            else "The window"
        )
        needs = f"It is {width}x{height}, and cardslap needs {LEAST_WIDTH}x{LEAST_HEIGHT}."
        return Content.assemble((f"{heading} is too small.\n", "bold $accent"), needs)


class BareScreen(AppScreen):
    """It has the classes `-wide`, `-very-wide`, `-short`, `-tall` and `-very-tall` while the window is so."""

    app = getters.app(CardslapApp)

    def __init__(self) -> None:
        super().__init__()
        self._next_frame: Alarm | None = None
        self.compose_add_child(TooSmall())
        self.update_classes(self._size_classes(), update=False)

    def _size_classes(self) -> dict[str, bool]:
        width, height = self.app.size
        return {
            "-too-small": self.app.is_too_small,
            "-wide": width >= WIDE,
            "-very-wide": width >= VERY_WIDE,
            "-short": height <= SHORT,
            "-tall": height >= TALL,
            "-very-tall": height >= VERY_TALL,
        }

    @property
    def session(self) -> Session:
        return self.app.session

    @property
    def is_open(self) -> bool:
        return self in self.app.screen_stack

    def on_mount(self) -> None:
        self.call_next(self.app.request_frame)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # Every widget was styled as it was mounted, and a change of theme reaches screens that are hidden.
        event.refresh_styles = False
        self.on_resize()

    def on_resize(self) -> None:
        self.update_classes(self._size_classes(), animate=False)
        self.app.request_frame()

    def redraw_in(self, ms: float) -> None:
        """Replaces the frame that was last asked for. An idle screen asks for none, with `inf`."""
        if self._next_frame:
            self._next_frame.cancel()
        self._next_frame = None if ms == inf else self.app.after(ms)

    def on_unmount(self) -> None:
        self.redraw_in(inf)

    def attempt(self, action: Callable[[], object]) -> bool:
        """Returns whether the action went through. If not, the screen says why."""
        self.app.request_frame()
        try:
            action()
        except UserError as error:
            self.complain(error.sentence)
            return False
        return True

    def complain(self, problem: str) -> None:
        self.app.notify(problem, severity="error")


class BaseScreen(BareScreen):
    """A subclass gives its `TITLE` and its `body`."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(0, -1)", "move", key_display="↑↓"),
        Binding("down", "move(0, 1)", show=False),
        Binding("left", "move(-1, 0)", show=False),
        Binding("right", "move(1, 0)", show=False),
        Binding("escape", "back", "back"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._problem = ""
        self._pointed_at: Widget | None = None

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def subtitle(self) -> str:
        return ""

    def compose(self) -> ComposeResult:
        yield Text(self._heading, id="title")
        yield Vertical(*self.body(), id="body")
        yield self.foot()
        yield KeyFooter()

    def foot(self) -> Widget:
        return Text(self.hint, id="hint")

    def _heading(self) -> Words:
        return quiet("cardslap › "), strong(self.title or "", ACCENT), quiet(f"   {self.subtitle()}")

    def hint(self) -> Words:
        """A few words on the control that the mouse or the focus is on, or on what has just gone wrong."""
        if self._problem:
            return (strong(self._problem, BAD),)
        near = self._pointed_at or self.focused
        nodes = near.ancestors_with_self if near else ()
        return (Span(next((node.about for node in nodes if isinstance(node, Bound) and node.about), "")),)

    def sync(self) -> None:
        for widget in self.walk_children(Widget):
            if isinstance(widget, Bound) and widget.is_mounted:
                widget.sync()

    def complain(self, problem: str) -> None:
        self._show_problem(problem)

    def _show_problem(self, problem: str) -> None:
        """The hint grows to hold all of it."""
        if problem != self._problem:
            self._problem = problem
            for hint in self.query("#hint"):
                rows = len(wrap([Span(problem)], hint.size.width)) if problem and hint.size.width else 0
                hint.styles.min_height = min(rows, MOST_HINT_ROWS)

    def keep_typing(self) -> bool:
        """Takes the text that is being typed. Returns whether there was nothing wrong with it."""
        return self.attempt(self.focused.keep) if isinstance(self.focused, Bound) else True

    def on_attempt(self, event: Attempt) -> None:
        event.stop()
        if self.is_open:
            self.attempt(event.action)

    def take_key(self, key: Key) -> bool:
        self._show_problem("")
        self._pointed_at = None
        return False

    def on_mouse_down(self) -> None:
        self._show_problem("")

    def on_enter(self, event: events.Enter) -> None:
        explained = any(isinstance(node, Bound) and node.about for node in event.node.ancestors_with_self)
        self._pointed_at = event.node if explained and isinstance(event.node, Widget) else None
        self.app.request_frame()

    def on_descendant_focus(self) -> None:
        self.app.request_frame()

    def action_back(self) -> None:
        self.keep_typing()
        self.app.close_with_farewell(self)

    def action_move(self, across: int, down: int) -> None:
        """Moves the focus to the nearest control that way."""
        if self.focused is None:
            self.focus_next()
            return
        here = self.focused.region
        costs = {widget: _cost(here, widget.region, across, down) for widget in self.focus_chain}
        if ahead := [widget for widget, cost in costs.items() if cost is not None]:
            min(ahead, key=lambda widget: costs[widget] or 0).focus()


def _cost(here: Region, there: Region, across: int, down: int) -> float | None:
    """How far off a place is, if it lies that way. Going straight on is much cheaper than turning aside."""
    gap_x = max(there.x - here.right, here.x - there.right)
    gap_y = max(there.y - here.bottom, here.y - there.bottom)
    ahead, aside = (gap_x, gap_y) if across else (gap_y, gap_x)
    if ahead < 0 or (there.x - here.x) * across + (there.y - here.y) * down <= 0:
        return None
    return (
        ahead + 100 * (aside >= 0) + max(0, aside) + abs(there.x - here.x) / 100 + abs(there.y - here.y) / 100
    )
