"""A table's own combinations as a list, from which they are added, changed and deleted."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar

from textual import getters
from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from cardslap.engine.errors import UserError
from cardslap.kit import own
from cardslap.kit.combinations import notation
from cardslap.kit.combinations.notation import MOST_COMBINATIONS, Combination, describe
from cardslap.kit.deal import decks
from cardslap.play.evening.plan import Plan
from cardslap.ui.app import CardslapApp
from cardslap.ui.screens.base import BaseScreen
from cardslap.ui.screens.setup.own.builder import BuilderScreen
from cardslap.ui.screens.setup.own.draft import Draft
from cardslap.ui.screens.setup.own.outlook import odds_words
from cardslap.ui.screens.setup.warning import warning_line
from cardslap.ui.widgets.briefing import Cards
from cardslap.ui.widgets.controls import Action, Bound, Text, When
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.words import content, quiet, strong

INVITATION = (
    "Does your table slap something that is not here? Pick its cards and give it a name: "
    "the Queen of spades, a run of two, three of a suit."
)


class OwnRow(HorizontalGroup):
    def on_descendant_focus(self) -> None:
        self.scroll_visible(animate=False)


class OwnList(VerticalScroll, Bound, can_focus=False, inherit_bindings=False):
    app = getters.app(CardslapApp)
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "row(-1)", "move", key_display="↑↓"),
        Binding("down", "row(1)", show=False),
    ]

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self._plan = plan
        self._add = Action("Build a combination", partial(self._build, None), "Pick its cards, and name it.")
        self._shown = self._state()
        self._grid = Grid(*self._rows())

    @property
    def _combinations(self) -> tuple[Combination, ...]:
        return own.combinations(self._plan.rules)

    def _state(self) -> object:
        return self._combinations, decks(self._plan.rules)

    def compose(self) -> ComposeResult:
        back = Action(
            self._bring_back_label, self._bring_back, "It was deleted, or went with a preset or a game."
        )
        yield HorizontalGroup(self._add, When(self._lost, back), classes="buttons")
        yield When(lambda: not self._combinations, Static(Content(INVITATION), classes="quiet invitation"))
        yield self._grid

    def sync(self) -> None:
        if (state := self._state()) != self._shown:
            self._shown = state
            self._grid.remove_children()
            self._grid.mount_all(self._rows())

    def action_row(self, by: int) -> None:
        """The next row may be out of sight, and so further off than a control outside the list."""
        rows = [self.query_one(".buttons"), *self.query(OwnRow)]
        place = next(place for place, row in enumerate(rows) if row.has_focus_within) + by
        if not 0 <= place < len(rows):
            raise SkipAction
        rows[place].query(Action).first().focus()

    def _rows(self) -> list[Widget]:
        return list(map(self._row, self._combinations))

    def _row(self, combination: Combination) -> Widget:
        shape, rules = combination.shape, self._plan.rules
        title = own.title(combination, rules)
        change = Action("Change", partial(self._build, combination), f"It is written {shape}")
        delete = Action("Delete", partial(self._delete, combination), f"Stop slapping {title}.")
        words = VerticalGroup(
            Text(lambda: [strong(f"{title}   "), *odds_words(own.chance(shape, self._plan.rules))]),
            Static(content(quiet(describe(shape)))),
            HorizontalGroup(change, delete),
        )
        return OwnRow(words, Painted(Cards((own.example(shape, decks(rules)),), right=True)))

    def _put(self, combinations: Iterable[Combination]) -> None:
        self._plan.set_rule(own.OWN.name, own.OWN.parse(notation.write(combinations)))
        self._add.focus()

    def _build(self, old: Combination | None) -> None:
        if not old and len(self._combinations) >= MOST_COMBINATIONS:
            raise UserError(
                f"a table can have {MOST_COMBINATIONS} combinations of its own. Delete one first."
            )
        own.check_deck(self._plan.rules)
        draft = Draft.of(old) if old else Draft()
        self.app.push_screen(BuilderScreen(self._plan.rules, draft, partial(self._keep, old)))

    def _keep(self, old: Combination | None, new: Combination) -> None:
        kept = self._combinations
        self._put([new if each == old else each for each in kept] if old in kept else [*kept, new])

    def _delete(self, unwanted: Combination) -> None:
        self._put(each for each in self._combinations if each != unwanted)
        self._plan.set_aside = str(unwanted)

    def _lost(self) -> Sequence[Combination]:
        return [each for each in notation.parse(self._plan.set_aside) if each not in self._combinations]

    def _bring_back_label(self) -> str:
        lost = self._lost()
        return f"Bring back {lost[0].title}" if len(lost) == 1 else f"Bring back the {len(lost)} that you had"

    def _bring_back(self) -> None:
        self._put([*self._combinations, *self._lost()])
        self._plan.set_aside = ""


class OwnScreen(BaseScreen):
    """The list by itself, for where there is no rules page."""

    TITLE = "Your own combinations"
    CSS_PATH = "own.tcss"

    def __init__(self, plan: Plan, about: str) -> None:
        super().__init__()
        self._plan, self._about = plan, about

    def subtitle(self) -> str:
        return self._about

    def body(self) -> Iterable[Widget]:
        yield OwnList(self._plan)
        yield warning_line(self._plan, "Try less to slap.")
