"""Choosing a game: those that suit this many players, by kind, with a closer look at the one in hand."""

from collections.abc import Callable, Iterable
from typing import ClassVar, NamedTuple

from textual import events
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from cardslap.engine.events import counted
from cardslap.engine.spec import Kind, Spec
from cardslap.games import all_games
from cardslap.kit.kids import KIDS, suits_children
from cardslap.play.evening.lengths import first_offer, usual_seconds
from cardslap.ui.inks import ACCENT
from cardslap.ui.screens.base import BaseScreen
from cardslap.ui.screens.setup.picture import GamePicture
from cardslap.ui.widgets.controls import Text
from cardslap.ui.widgets.fields import Field, Stepper
from cardslap.ui.words import Span, Words, quiet, strong

HEADINGS: dict[Kind, str] = {
    "first-slap": "First slap wins",
    "last-slap": "Last slap loses",
    "flip": "Pure luck",
    "choices": "Take your time",
}
CHILDREN = "Children"
TITLE_WIDTH = 20


class Entry(NamedTuple):
    """A line of the list. It has a `preset` only where its group is played on one."""

    heading: str
    spec: Spec
    preset: str = ""

    @property
    def id(self) -> str:
        return f"{self.spec.id} {self.preset}".strip()


def _entries() -> list[Entry]:
    games = all_games()
    by_kind = [
        Entry(heading, spec) for kind, heading in HEADINGS.items() for spec in games if spec.kind == kind
    ]
    return by_kind + [Entry(CHILDREN, spec, KIDS) for spec in games if suits_children(spec)]


class GameList(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "select", "choose"),
        Binding("left", "screen.count(-1)", "how many play", key_display="←→"),
        Binding("right", "screen.count(1)", show=False),
    ]

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """A game shows as soon as the mouse is over it."""
        place = event.style.meta.get("option")
        if place is not None and not self.get_option_at_index(place).disabled:
            self.highlighted = place


class ChooserScreen(BaseScreen):
    """It closes, and then tells `chosen` the game, how many play and its entry's preset.

    A game that needs more players shows too.
    """

    TITLE = "Choose a game"
    CSS_PATH = "chooser.tcss"

    def __init__(self, current: Spec, people: int, chosen: Callable[[Spec, int, str], None]) -> None:
        super().__init__()
        self._games = _entries()
        self._chosen = chosen
        self._in_hand = next(entry for entry in self._games if entry.spec.id == current.id)
        self._playing = people
        self._list = GameList(markup=False, compact=True)
        self.action_count(0)

    def body(self) -> Iterable[Widget]:
        count = Field("Playing", Stepper(lambda: str(self._playing), self.action_count, counts=True))
        closer = Vertical(
            GamePicture(lambda: self._in_hand.spec), Text(self._description), count, classes="panel"
        )
        yield Horizontal(self._list, closer)

    def action_count(self, by: int) -> None:
        """If the game in hand has no room for so many, its nearest neighbour takes its place."""
        self._playing = max(1, min(self._playing + by, max(each.spec.max_players for each in self._games)))
        suitable = [entry for entry in self._games if self._playing <= entry.spec.max_players]
        place = self._games.index(self._in_hand)
        self._in_hand = min(suitable, key=lambda entry: abs(self._games.index(entry) - place))
        options: list[Option | None] = []
        for heading in (*HEADINGS.values(), CHILDREN):
            if games := [entry for entry in suitable if entry.heading == heading]:
                gap = "\n" * bool(options and self.has_class("-tall"))
                options += [Option(Content(gap + heading), disabled=True), *map(self._option, games)]
        self._list.set_options(filter(None, options))
        self._list.highlighted = self._list.get_option_index(self._in_hand.id)
        self.app.request_frame()

    def _seats(self, spec: Spec) -> int:
        return max(self._playing, spec.min_players)

    def _minutes(self, spec: Spec, preset: str = "") -> int | None:
        seats = self._seats(spec)
        seconds = usual_seconds(spec, preset or first_offer(spec, seats), seats)
        return None if seconds is None else max(1, round(seconds / 60))

    def _option(self, entry: Entry) -> Option:
        spec, minutes = entry.spec, self._minutes(entry.spec, entry.preset)
        return Option(
            Content(f"  {spec.title:{TITLE_WIDTH}}{f'{minutes:2} min' if minutes else ''}"), entry.id
        )

    def _description(self) -> Words:
        _, spec, preset = self._in_hand
        bots = self._seats(spec) - self._playing
        company = f"{spec.seating} players" + f", so with {counted(bots, 'more bot')}" * bool(bots)
        goal = spec.goal(spec.resolve(preset or first_offer(spec, self._seats(spec))))
        return (
            strong(f"{spec.title}\n", ACCENT),
            strong(f"{spec.preset(preset).about if preset else spec.pitch}\n"),
            Span(f"{company}. {'No reading needed.' if preset else self._length(spec)}\n"),
            quiet(goal),
        )

    def _length(self, spec: Spec) -> str:
        offered, usual, minutes = (
            first_offer(spec, self._seats(spec)),
            spec.presets[0].name,
            self._minutes(spec),
        )
        if minutes is None:
            return ""
        if offered == usual:
            return f"About {counted(minutes, 'minute')}{' among bots' * (spec.kind == 'choices')}."
        return f"About {minutes} min ({offered}) or {self._minutes(spec, usual)} min ({usual})."

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._in_hand = next((each for each in self._games if each.id == event.option_id), self._in_hand)
        self.app.request_frame()

    def on_option_list_option_selected(self) -> None:
        if self.is_open:
            self.app.back()
            self._chosen(self._in_hand.spec, self._playing, self._in_hand.preset)
