"""The players as seats in their colours, for any screen that sets a table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import ceil

from textual.containers import Grid, Horizontal, HorizontalGroup, Vertical, VerticalGroup
from textual.widget import Widget

from cardslap.bots.levels import LEVELS
from cardslap.play.evening.plan import Plan
from cardslap.play.match.handicaps import has_races
from cardslap.play.match.seats import Player, free_name
from cardslap.records.text import clean_name
from cardslap.store.settings import COACH, KEYBOARD
from cardslap.ui.app import CardslapApp
from cardslap.ui.inks import seat_ink
from cardslap.ui.keyboards import label
from cardslap.ui.keymap import KeyMap
from cardslap.ui.screens.settings.key_test import KeyTestScreen
from cardslap.ui.screens.settings.themes import setting_toggle
from cardslap.ui.screens.setup.handicaps import handicap_button
from cardslap.ui.screens.setup.rebind import RebindDialog
from cardslap.ui.widgets.controls import Action, Bound, When
from cardslap.ui.widgets.fields import Choice, Field, Stepper, TextField
from cardslap.ui.widgets.painted import Lettering, Painted
from cardslap.ui.widgets.poster import SeatMark
from cardslap.ui.words import SPACE, Words, content, strong

PERSON = "person"
MOST_IN_ONE_COLUMN = 4
MOST_LABELLED_KEYS = 2


def keys_button(
    app: CardslapApp, plan: Callable[[], Plan], seat: int, *, labelled: Callable[[], bool]
) -> Widget:
    """It shows a person's keys, and is not there for a bot or in a game without keys of one's own."""

    def words() -> str:
        keys = KeyMap.for_plan(plan(), app.session.keyboard).bound(seat)
        if labelled() and len(keys) <= MOST_LABELLED_KEYS:
            return "  ".join(f"{label(key)} {control.label}" for key, control in keys)
        return (" " * (labelled() or len(keys) <= 3)).join(label(key) for key, _ in keys)

    return When(words, Action(words, lambda: app.push_screen(RebindDialog(plan(), seat)), "Pick other keys."))


def _rename(plan: Plan, seat: int, typed: str) -> None:
    """Typing a friend's name swaps seats with them. The keys stay, and the handicap and colour move."""
    players, name = plan.players, clean_name(typed)
    other = next((s for s, each in enumerate(players) if each.name.casefold() == name.casefold()), seat)
    if other != seat:
        here, there = players[seat], players[other]
        if bool(here.level) == bool(there.level):
            players[seat] = replace(here, handicap=there.handicap, colour=there.colour)
            players[other] = replace(there, name=here.name, handicap=here.handicap, colour=here.colour)
        else:
            players[other] = replace(there, name=free_name(players, bot=bool(there.level)))
    plan.rename(seat, name)


class SeatCard(Horizontal, Bound):
    def __init__(self, app: CardslapApp, plan: Plan, seat: int) -> None:
        self._plan, self._seat = plan, seat
        self._name_field = TextField(lambda: self._player.name, partial(_rename, plan, seat))
        kinds = [(kind, kind) for kind in (PERSON, *LEVELS)]
        kind = Choice(
            lambda: kinds,
            lambda: self._player.level or PERSON,
            lambda kind: plan.set_level(seat, None if kind == PERSON else kind),
            "A person, or a bot of this level.",
        )
        keys = keys_button(app, lambda: plan, seat, labelled=lambda: len(plan.players) <= MOST_IN_ONE_COLUMN)
        leave = Action("×", partial(plan.unseat, seat), "This player leaves the table.", classes="unseat")
        details = VerticalGroup(HorizontalGroup(self._name_field, leave), HorizontalGroup(kind, keys))
        self._large_name = Painted(classes="large-name")
        super().__init__(Painted(SeatMark(seat)), details, self._large_name, classes=f"seat-{seat}")

    @property
    def _player(self) -> Player:
        """A seat that has just gone is shown as the last one, until its widgets have gone too."""
        return self._plan.players[min(self._seat, len(self._plan.players) - 1)]

    def sync(self) -> None:
        self._name_field.set_class(not self._player.level, "-person")
        self._large_name.show(Lettering((strong(self._player.name, seat_ink(self._seat)),)))


class PlayersPanel(Vertical, Bound):
    BORDER_TITLE = "Players"

    def __init__(self, app: CardslapApp, plan: Plan, walk_up: Callable[[], Words]) -> None:
        self._plan, self._walk_up = plan, walk_up
        self._card = partial(SeatCard, app, plan)
        self._cards = [self._card(seat) for seat in range(len(plan.players))]
        self._invitation = content()
        self._grid = Grid(*self._cards, id="seats")
        self.people = self._counter("How many people are at this keyboard. A digit sets it too.", bots=False)
        bots = self._counter("How many bots join them.", bots=True)
        super().__init__(
            HorizontalGroup(Field("People", self.people), Field("Bots", bots), id="counts"),
            self._grid,
            classes="panel",
        )
        self._arrange()

    def _counter(self, about: str, *, bots: bool) -> Stepper:
        plan = self._plan
        return Stepper(
            lambda: str(plan.count(bots=bots)), partial(plan.resize, bots=bots), about, counts=True
        )

    def sync(self) -> None:
        if (words := content(SPACE, *self._walk_up(), SPACE)) != self._invitation:
            self.border_subtitle = self._invitation = words
        players = len(self._plan.players)
        if players != len(self._cards):
            while len(self._cards) > players:
                self._cards.pop().remove()
            added = [self._card(seat) for seat in range(len(self._cards), players)]
            self._cards += added
            self._grid.mount_all(added)
            self._arrange()

    def _arrange(self) -> None:
        columns = 1 + (len(self._cards) > MOST_IN_ONE_COLUMN)
        self._grid.set_class(columns > 1, "-crowded", update=self.is_mounted)
        self._grid.styles.grid_size_columns = columns
        rows = self._grid.styles.grid_size_rows = max(3, ceil(len(self._cards) / columns))
        self._grid.set_class(rows == 4, "-four-rows", update=self.is_mounted)
        self._grid.set_class(rows >= 4, "-many-rows", update=self.is_mounted)


def keyboard_choice(app: CardslapApp) -> Widget:
    layouts = [(layout.upper(), layout) for layout in KEYBOARD.choices]
    session = app.session
    choice = Choice(
        lambda: layouts,
        lambda: session.settings.keyboard,
        partial(session.change_setting, KEYBOARD.name),
        KEYBOARD.about,
    )
    choice.caption, choice.id = "Keyboard", "keyboard"
    return choice


def fairness_buttons(app: CardslapApp, plan: Plan) -> Widget:
    """Handicaps and the keyboard, where the game has a use for them, and the coach."""
    test = Action(
        "Test the keys",
        lambda: app.push_screen(KeyTestScreen(plan)),
        "Everybody presses at once, to see which keys this keyboard drops.",
    )
    return HorizontalGroup(
        When(lambda: has_races(plan.spec), handicap_button(app, lambda: plan.players)),
        When(lambda: has_races(plan.spec), test),
        When(lambda: plan.spec.controls(plan.rules, len(plan.players)), keyboard_choice(app)),
        setting_toggle(app, COACH),
        classes="buttons",
        id="fairness",
    )
