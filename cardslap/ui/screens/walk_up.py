"""Taking a seat by pressing two free keys."""

from collections.abc import Callable
from functools import partial

from textual.widgets import Input

from cardslap.play.match.clock import Alarm
from cardslap.play.match.seats import Player
from cardslap.ui.app import CardslapApp
from cardslap.ui.company import Company
from cardslap.ui.inks import ACCENT, GOOD
from cardslap.ui.input import Key
from cardslap.ui.keyboards import label
from cardslap.ui.screens.base import BareScreen
from cardslap.ui.words import Span, Words, badge, joined, quiet, strong

SECOND_KEY_MS = 5000
NEWS_MS = 4000
REGULARS_SHOWN = 2


class WalkUp:
    """A screen hands it each key that is not being typed into a field. `seat` is given each newcomer."""

    def __init__(
        self, app: CardslapApp, company: Company, seat: Callable[[Player], object] | None = None
    ) -> None:
        self._app = app
        self._company = company
        self._seat = seat or company.welcome
        self._first = ""
        self._news: Words = ()
        self._alarm: Alarm | None = None

    def hear(self, key: Key) -> None:
        """Raises `UserError` if the table is full."""
        name = self._app.session.keyboard.key_for(key.name)
        if not _could_be_a_seats(key):
            return
        first, owner = self._first, self._company.owner_of(name)
        if owner:
            self._tell(badge(label(name), ACCENT), Span(f" is {owner.name}'s."))
            self._first = first
        elif first and first != name:
            self._forget()
            self._company.check_room()
            person = self._company.newcomer((first, name))
            self._seat(person)
            person = self._company.owner_of(name) or person
            self._tell(strong(f"{person.name} has ", GOOD), *keys_words(person))
        else:
            self._tell(
                badge(label(name), ACCENT), strong(" plays. Now press a key to slap."), ms=SECOND_KEY_MS
            )
            self._first = name

    def takes(self, key: Key, screen: BareScreen) -> bool:
        """Is for a screen of controls, where a field keeps its letters and a first digit sets a count."""
        is_taken = isinstance(screen.focused, Input) or (key.name.isdigit() and not self._first)
        if is_taken or not _could_be_a_seats(key):
            return False
        screen.attempt(partial(self.hear, key))
        return True

    def words(self) -> Words:
        """Says what has just happened, or else how to join."""
        if self._news:
            return self._news
        offers = [
            (Span(f"{each.name} "), strong(" ".join(map(label, each.keys[:2])), ACCENT))
            for each in self._company.absent_regulars()[:REGULARS_SHOWN]
        ]
        invitation = (Span("To join, press "), strong("two free keys", ACCENT))
        return joined([invitation, *offers], quiet(" · "))

    def _tell(self, *words: Span, ms: float = NEWS_MS) -> None:
        self._forget()
        self._news, self._alarm = words, self._app.after(ms, self._forget)

    def _forget(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._first, self._news, self._alarm = "", (), None


def _could_be_a_seats(key: Key) -> bool:
    return len(key.name) == 1 and key.name != "?" and key.modifiers in ("", "shift+")


def keys_words(person: Player) -> Words:
    play, slap = (badge(label(key), ACCENT) for key in person.keys[:2])
    return play, Span(" to play and "), slap, Span(" to slap.")
