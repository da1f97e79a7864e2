"""Building one combination by picking its cards."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar

from textual import events
from textual.actions import SkipAction
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, HorizontalGroup
from textual.widget import Widget

from cardslap.engine.options import Rules
from cardslap.kit import own
from cardslap.kit.combinations.notation import Combination, describe
from cardslap.kit.combinations.titles import LONGEST_NAME
from cardslap.kit.deal import decks
from cardslap.ui.screens.base import BaseScreen
from cardslap.ui.screens.setup.own.draft import Draft
from cardslap.ui.screens.setup.own.faces import Place, TermRow
from cardslap.ui.screens.setup.own.outlook import Outlook
from cardslap.ui.screens.setup.own.palette import Cell, Palette
from cardslap.ui.widgets.controls import Action, Attempt, Bound, Text
from cardslap.ui.widgets.fields import Field, Stepper, TextField, Toggle
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.words import Words, quiet, strong

EXAMPLES = 3
INVITATION = (
    "Pick its cards in the order in which they fall.\nEvery tile can be picked. Type Q or QS to jump to one."
)


class Chosen(Painted, Bound, can_focus=True):
    """The cards so far."""

    caption = "The cards"
    about = "Choose a card to swap, then pick another for it below."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "select(-1)", show=False),
        Binding("right", "select(1)", show=False),
        Binding("enter", "screen.pick_for_it", "swap"),
    ]

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft

    def sync(self) -> None:
        draft = self._draft
        self.show(TermRow(tuple(draft.terms), draft.from_bottom, draft.place, self.has_focus))

    def action_select(self, by: int) -> None:
        self.post_message(Attempt(partial(self._draft.select, self._draft.place + by)))

    def on_painted_clicked(self, event: Painted.Clicked) -> None:
        if isinstance(event.meaning, Place):
            self.post_message(Attempt(partial(self._draft.select, event.meaning.number)))


class Picker(Painted, Bound, can_focus=True):
    caption = "The deck"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(0, -1)", "move", key_display="←↑↓→"),
        Binding("down", "move(0, 1)", show=False),
        Binding("left", "move(-1, 0)", show=False),
        Binding("right", "move(1, 0)", show=False),
        Binding("enter,space", "pick", "pick"),
    ]

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._put_cursor(Cell(0, 1))

    def _put_cursor(self, cell: Cell) -> None:
        self._cursor, self.about = cell, cell.pick.about

    def sync(self) -> None:
        self.show(Palette(self._cursor if self.has_focus else None))

    def action_move(self, across: int, down: int) -> None:
        if not (cell := self._cursor.moved(across, down)):
            raise SkipAction
        self._put_cursor(cell)
        self.app.request_frame()

    def jump(self, key: str) -> None:
        if cell := self._cursor.typed(key):
            self._put_cursor(cell)
            self.focus()
            self.app.request_frame()

    def action_pick(self) -> None:
        meaning = self._cursor.pick.meaning
        self.post_message(
            Attempt(self._draft.remove if meaning is None else partial(self._draft.pick, meaning))
        )

    def on_painted_clicked(self, event: Painted.Clicked) -> None:
        if isinstance(event.meaning, Cell):
            self._put_cursor(event.meaning)
            self.action_pick()


class BuilderScreen(BaseScreen):
    """`keep` is given the finished combination, and may refuse it with a `UserError`."""

    TITLE = "A combination of your own"
    CSS_PATH = "own.tcss"
    AUTO_FOCUS = "Picker"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("backspace,delete", "take_away", "take away"),
        Binding("ctrl+d", "keep", "keep it", priority=True),
        Binding("escape", "back", "cancel"),
    ]

    def __init__(self, rules: Rules, draft: Draft, keep: Callable[[Combination], object]) -> None:
        super().__init__()
        self._rules, self._draft, self._keep = rules, draft, keep
        self._picker, self._outlook = Picker(draft), Painted(id="outlook")

    def subtitle(self) -> str:
        """Whoever is curious learns the notation here."""
        return str(self._draft.shape or "")

    def body(self) -> Iterable[Widget]:
        draft = self._draft
        yield Horizontal(Chosen(draft), self._outlook, id="showcase")
        yield Text(self._told, id="told")
        yield self._picker
        total = Stepper(
            lambda: str(draft.total or "off"),
            draft.step_total,
            "The ranks add up to this, from Ace 1 to King 13.",
        )
        yield HorizontalGroup(
            self._toggle("Either way round", "either_way", "The cards count in reverse order too."),
            self._toggle(
                "First is the bottom card", "from_bottom", "Any number of cards may lie on the first."
            ),
            Field("Sum", total),
            id="twists",
        )
        name = TextField(lambda: draft.name, draft.rename, "The table will shout this.", longest=LONGEST_NAME)
        name.placeholder = "such as Black widow"
        keep = Action("Keep it", self._finish, "Add it to the rules.", id="keep")
        yield HorizontalGroup(Field("Name", name), keep, Action("Cancel", self.action_back), id="naming")

    def _toggle(self, label: str, field: str, about: str) -> Toggle:
        return Toggle(
            label, partial(getattr, self._draft, field), partial(setattr, self._draft, field), about
        )

    def _told(self) -> Words:
        shape = self._draft.shape
        return (strong(describe(shape)) if shape else quiet(INVITATION),)

    def sync(self) -> None:
        super().sync()
        self._outlook.show(self._outlook_now())

    def _outlook_now(self) -> Outlook:
        shape, copies = self._draft.shape, decks(self._rules)
        if not shape:
            return Outlook(remark="Here you will see examples, and how often it comes up.")
        if own.is_always_made(shape):
            return Outlook(remark="So far every card would make it. Pick some more.")
        if flaw := own.flaw_of(shape, copies):
            return Outlook(remark=f"It {flaw}.", is_flaw=True)
        examples = dict.fromkeys(own.example(shape, copies, number) for number in range(EXAMPLES))
        return Outlook(tuple(examples), own.chance(shape, self._rules))

    def on_key(self, event: events.Key) -> None:
        if not isinstance(self.focused, TextField):
            self._picker.jump(event.key.lower())

    def action_pick_for_it(self) -> None:
        self._picker.focus()

    def action_take_away(self) -> None:
        self.attempt(self._draft.remove)

    def on_input_submitted(self) -> None:
        self.action_keep()

    def action_keep(self) -> None:
        self.attempt(self._finish)

    def _finish(self) -> None:
        if self.keep_typing():
            self._keep(self._draft.finished())
            self.app.close_with_farewell(self)
