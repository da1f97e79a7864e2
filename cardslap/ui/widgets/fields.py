"""The controls that change a value. The menu and the table start without loading them."""

from collections.abc import Callable, Hashable, Sequence
from string import digits
from typing import ClassVar, Generic, TypeVar

from textual import events
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Checkbox, Input, Label, OptionList, Select, Static

from cardslap.records.text import LONGEST_NAME, typing_limit
from cardslap.ui.widgets.controls import Attempt, Bound, Item

T = TypeVar("T", bound=Hashable)
_STEP_KEYS: list[BindingType] = [
    Binding("left", "step(-1)", show=False),
    Binding("right", "step(1)", show=False),
]


class Toggle(Checkbox, Bound):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "toggle_button", "choose")]

    def __init__(
        self, label: str, get: Callable[[], bool], put: Callable[[bool], object], about: str = ""
    ) -> None:
        super().__init__(Content(label), get(), compact=True)
        self.caption, self.about, self._get, self._put = label, about, get, put

    def render(self) -> Content:
        """Textual's own box tells on from off by colour alone."""
        box = (
            Content.styled("[✓]", "bold" if self.has_focus else "bold $good")
            if self.value
            else Content("[ ]")
        )
        return Content.assemble(" ", box, " ", self.label, " ")

    def sync(self) -> None:
        with self.prevent(Checkbox.Changed):
            self.value = self._get()

    def on_checkbox_changed(self, event: Checkbox.Changed) -> None:
        event.stop()
        self.post_message(Attempt(lambda: self._put(event.value)))

    def get_content_width(self, *_: object) -> int:
        return self.render().cell_length


class Choice(Select[T], Bound, Generic[T], inherit_bindings=False):
    """Enter drops the list down. Left and right go through it without."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "show_overlay", "choose"),
        Binding("space", "show_overlay", show=False),
        *_STEP_KEYS,
    ]

    def __init__(
        self,
        choices: Callable[[], Sequence[tuple[str, T]]],
        get: Callable[[], T],
        put: Callable[[T], object],
        about: str = "",
    ) -> None:
        self._choices, self._listed, self._get, self._put = choices, list(choices()), get, put
        self.about = about
        super().__init__(self._prompts(), value=get(), allow_blank=False, compact=True, type_to_search=False)

    def _prompts(self) -> list[tuple[Content, T]]:
        return [(Content(label), value) for label, value in self._listed]

    def sync(self) -> None:
        with self.prevent(Select.Changed):
            if (choices := list(self._choices())) != self._listed:
                self._listed = choices
                self.set_options(self._prompts())
            self.value = self._get()

    def on_select_changed(self, event: Select.Changed) -> None:
        event.stop()
        if (value := self.selection) is not None and value != self._get():
            self.post_message(Attempt(lambda: self._put(value)))

    def action_step(self, by: int) -> None:
        values = [value for _, value in self._listed]
        self.post_message(Attempt(lambda: self._put(values[(values.index(self._get()) + by) % len(values)])))


class Stepper(Static, Bound, can_focus=True):
    """A value between two arrows. If it `counts`, a digit steps it to that number."""

    BINDINGS: ClassVar[list[BindingType]] = [*_STEP_KEYS, Binding("enter", "step(1)", "choose")]

    def __init__(
        self,
        get: Callable[[], str],
        step: Callable[[int], object],
        about: str = "",
        *,
        counts: bool = False,
    ) -> None:
        super().__init__(markup=False)
        self.about, self._get, self._step, self._counts = about, get, step, counts
        self._shown = get()

    def render(self) -> Content:
        return Content(f"◀{self._shown:^{max(len(self._shown) + 2, self.size.width - 2)}}▶")

    def sync(self) -> None:
        if (value := self._get()) != self._shown:
            self._shown = value
            self.refresh(layout=self.styles.auto_dimensions)

    def action_step(self, by: int) -> None:
        self.post_message(Attempt(lambda: self._step(by)))

    def on_click(self, event: events.Click) -> None:
        self.action_step(-1 if event.x < self.outer_size.width // 2 else 1)

    def on_key(self, event: events.Key) -> None:
        if self._counts and event.key in set(digits):
            event.stop()
            self.count_to(int(event.key))

    def count_to(self, number: int) -> None:
        by = number - int(self._get())
        self.post_message(Attempt(lambda: [self._step(1 if by > 0 else -1) for _ in range(abs(by))]))


class TextField(Input, Bound):
    """What is typed is kept however the field is left. A text that is refused gives way to the old one."""

    FOCUS_ON_CLICK = False

    def __init__(
        self,
        get: Callable[[], str],
        put: Callable[[str], object],
        about: str = "Type a name.",
        *,
        longest: int = LONGEST_NAME,
    ) -> None:
        super().__init__(get(), restrict=typing_limit(longest), compact=True)
        self.caption, self.about, self._get, self._put = get(), about, get, put
        # A blinking caret would send two frames a second to a guest.
        self.cursor_blink = False

    def sync(self) -> None:
        if (value := self._get()) != self.caption:
            is_edited, self.caption = self.value != self.caption, value
            if not is_edited:
                self.value = value
                if self.has_focus:
                    self.select_all()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """The first click selects the text, as coming by keys does. The next one places the caret."""
        if not self.has_focus:
            event.prevent_default()
            self.focus()

    def keep(self) -> None:
        if self.value != self.caption:
            typed, self.value = self.value, self.caption
            self._put(typed)

    def on_blur(self) -> None:
        self.post_message(Attempt(self.keep))


class Field(HorizontalGroup):
    """A control with its label."""

    def __init__(self, label: str, control: Widget, *, classes: str | None = None) -> None:
        super().__init__(Label(Content(label)), control, classes=classes)
        if isinstance(control, Bound) and not isinstance(control, TextField):
            control.caption = label


class Menu(OptionList, Bound):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "select", "choose")]

    def __init__(self, items: Callable[[], Sequence[Item]]) -> None:
        self._items = items
        self._labels = [item.label for item in items()]
        super().__init__(*map(Content, self._labels), markup=False, compact=True)

    def sync(self) -> None:
        if (labels := [item.label for item in self._items()]) != self._labels:
            self._labels = labels
            self.set_options(map(Content, labels)).action_first()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        label = self._labels[event.option_index]
        for item in self._items():
            if item.label == label:
                self.post_message(Attempt(item.act))
