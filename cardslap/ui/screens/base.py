"""What every screen has: a title, a line of help, a footer, and arrows that move the focus."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, Vertical, VerticalGroup
from textual.content import Content
from textual.geometry import Region
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Input, Static

from cardslap.engine.errors import Mistake
from cardslap.ui.app import LEAST_HEIGHT, LEAST_WIDTH, AppScreen, CardslapApp
from cardslap.ui.art.inks import ACCENT, BAD
from cardslap.ui.input import Key
from cardslap.ui.session import Session
from cardslap.ui.widgets.controls import Action, Attempt, Bound, Item, Menu, Text, TextField
from cardslap.ui.widgets.footer import KeyFooter
from cardslap.ui.words import Span, Words, quiet, strong

WIDE, VERY_WIDE, TALL, VERY_TALL = 110, 160, 34, 46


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
    """It has the classes `-wide`, `-very-wide`, `-tall` and `-very-tall` while the window is so."""

    app = getters.app(CardslapApp)

    def __init__(self) -> None:
        super().__init__()
        self.compose_add_child(TooSmall())
        self.update_classes(self._size_classes(), update=False)

    def _size_classes(self) -> dict[str, bool]:
        width, height = self.app.size
        return {
            "-too-small": self.app.is_too_small,
            "-wide": width >= WIDE,
            "-very-wide": width >= VERY_WIDE,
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

    def attempt(self, action: Callable[[], object]) -> bool:
        """Returns whether the action went through. If not, the screen says why."""
        self.app.request_frame()
        try:
            action()
        except Mistake as mistake:
            self.complain(mistake.sentence)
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
        self._problem = problem

    def keep_typing(self) -> bool:
        """Takes the text that is being typed. Returns whether there was nothing wrong with it."""
        return self.attempt(self.focused.keep) if isinstance(self.focused, TextField) else True

    def on_attempt(self, event: Attempt) -> None:
        event.stop()
        if self.is_open:
            self.attempt(event.action)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if isinstance(event.input, TextField) and self.keep_typing():
            self.after_typing(event.input)

    def after_typing(self, field: TextField) -> None:
        self.focus_next()

    def take_key(self, key: Key) -> bool:
        self._problem, self._pointed_at = "", None
        return False

    def on_mouse_down(self) -> None:
        self._problem = ""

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

    def after_typing(self, field: TextField) -> None:
        """Enter goes on to the next person's name, and from the last one to the big button."""
        later = self.focus_chain[self.focus_chain.index(field) + 1 :]
        next((each for each in later if each.has_class("-person")), self.go_button).focus()

    def action_go(self) -> None:
        if self.keep_typing():
            self.go_button.focus()
            self.attempt(self.go)


class Dialog(BaseScreen, ModalScreen[None]):
    """A box over the screen that opened it."""

    def compose(self) -> ComposeResult:
        box = VerticalGroup(*self.body(), Text(self.hint, id="hint"), id="dialog")
        box.border_title = Content(self.title or "")
        yield box
        yield KeyFooter()

    def sync(self) -> None:
        super().sync()
        for hint in self.query("#hint"):
            hint.display = bool(self.hint()[0].text)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.action_back()

    def close_and(self, action: Callable[[], object]) -> Callable[[], None]:
        def act() -> None:
            self.app.close_with_farewell(self)
            action()

        return act


class Question(Dialog):
    """A few words and a few answers. Choosing one closes it, and the first one changes nothing."""

    def __init__(self, title: str, words: str, refusal: str, answers: Sequence[Item]) -> None:
        super().__init__()
        self.title = title
        self._words = words
        self._answers = [
            Item(label, self.close_and(act)) for label, act in (Item(refusal, lambda: None), *answers)
        ]

    def body(self) -> Iterable[Widget]:
        if self._words:
            yield Static(Content(self._words), classes="words")
        yield Menu(lambda: self._answers)
