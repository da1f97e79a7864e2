"""The dialogs in which people come and go: a newcomer's, and the list of those at this keyboard."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from textual.containers import HorizontalGroup
from textual.widget import Widget

from cardslap.play.match.seats import Player
from cardslap.ui.company import Company
from cardslap.ui.screens.dialogs import Dialog
from cardslap.ui.screens.walk_up import keys_words
from cardslap.ui.widgets.controls import Action, Item, Text, When
from cardslap.ui.widgets.fields import Field, Menu, TextField
from cardslap.ui.words import strong

WayIn = tuple[str, Callable[[Player], object]]


class NewcomerDialog(Dialog):
    """Somebody has pressed two free keys during a game, and chooses how to come in."""

    TITLE = "A newcomer"
    AUTO_FOCUS = "Menu"

    def __init__(self, company: Company, person: Player, ways: Sequence[WayIn]) -> None:
        super().__init__()
        self._company, self._person, self._ways = company, person, ways

    def body(self) -> Iterable[Widget]:
        yield Text(lambda: keys_words(self._person), classes="words")
        yield Field("Name", TextField(lambda: self._person.name, self._rename, "A name is optional."))
        items = [Item(label, self.close_and(partial(self._enter, way))) for label, way in self._ways]
        yield Menu(lambda: [*items, Item("Never mind", self.action_back)])

    def _rename(self, typed: str) -> None:
        self._person = self._company.named(self._person, typed)

    def _enter(self, way: Callable[[Player], object]) -> None:
        way(self._person)

    def on_input_submitted(self) -> None:
        if self.keep_typing():
            self.focus_next()


class PeopleDialog(Dialog):
    """During a game a seat can be handed to a bot. Between games names can be changed."""

    TITLE = "Who is here"

    def __init__(self, company: Company, *, in_game: bool) -> None:
        super().__init__()
        self._company, self._in_game = company, in_game
        self._names = [person.name for person in company.people]

    def body(self) -> Iterable[Widget]:
        for place in range(len(self._names)):
            yield When(partial(self._is_here, place), HorizontalGroup(*self._row(place)))
        yield Action("Done", self.action_back)

    def _is_here(self, place: int) -> bool:
        return any(person.name == self._names[place] for person in self._company.people)

    def _row(self, place: int) -> Iterable[Widget]:
        company, names = self._company, self._names

        def is_away() -> bool:
            return names[place] in company.group.away

        if self._in_game:
            yield Text(lambda: [strong(names[place])], classes="name")
        else:
            yield TextField(lambda: names[place], partial(self._rename, place)).add_class("name")
        yield Action(
            lambda: "Take the seat back" if is_away() else "Let a bot play",
            lambda: company.set_away(names[place], not is_away()),
            "A bot plays this seat until it is taken back, here or with one of its keys.",
            classes="away",
        )
        yield Action("Leave", partial(self._leave, place), "A bot plays out this game. The score is kept.")

    def _rename(self, place: int, typed: str) -> None:
        old = self._names[place]
        seat = [person.name for person in self._company.people].index(old)
        self._company.rename(old, typed)
        self._names[place] = self._company.people[seat].name

    def _leave(self, place: int) -> None:
        self._company.leave(self._names[place])
        self.query(Action).last().focus()

    def on_input_submitted(self) -> None:
        if self.keep_typing():
            self.query(Action).last().focus()
