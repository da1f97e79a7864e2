"""The lobby's panels: the people at this keyboard, and the game as its leader and its guests see it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, Vertical, VerticalGroup
from textual.widget import Widget

from cardslap.bots.levels import DEFAULT_LEVEL, LEVELS
from cardslap.play.evening.lengths import short_preset
from cardslap.play.evening.plan import Plan
from cardslap.play.evening.running_order import party_rules
from cardslap.play.match.seats import Player
from cardslap.play.room.hosted_match import Member
from cardslap.play.room.room import Room
from cardslap.ui.app import CardslapApp
from cardslap.ui.company import Company
from cardslap.ui.inks import ACCENT
from cardslap.ui.screens.party.setup import Programme, ProgrammePanel
from cardslap.ui.screens.planning import PlanningScreen
from cardslap.ui.screens.play.help import HelpScreen
from cardslap.ui.screens.setup.game import GamePanel
from cardslap.ui.screens.setup.picture import GamePicture
from cardslap.ui.screens.setup.seating import keyboard_choice, keys_button
from cardslap.ui.screens.walk_up import WalkUp
from cardslap.ui.widgets.controls import Action, Bound, Text, When
from cardslap.ui.widgets.fields import Choice, Field, Stepper, TextField
from cardslap.ui.words import SPACE, content, quiet, strong


class HerePanel(VerticalGroup, Bound):
    BORDER_TITLE = "At this keyboard"

    def __init__(
        self, app: CardslapApp, room: Room, member: Member, company: Company, walk_up: WalkUp
    ) -> None:
        self._app, self._room, self._member = app, room, member
        self._company, self._walk_up, self._invitation = company, walk_up, content()
        self._rows = [self._row(place) for place in range(len(member.players))]
        about = "How many people play at this keyboard. With none, you watch."
        count = Stepper(lambda: str(len(member.players)), self._change_people, about, counts=True)
        super().__init__(
            HorizontalGroup(Field("People here", count), keyboard_choice(app)), *self._rows, classes="panel"
        )

    def _change_people(self, by: int) -> None:
        if by > 0:
            self._company.welcome(self._company.newcomer())
        elif self._member.players:
            self._company.leave(self._member.players[-1].name)

    def _row(self, place: int) -> Widget:
        room, member = self._room, self._member
        name = TextField(
            lambda: next((player.name for player in member.players[place:]), ""),
            partial(room.rename, member, place),
        )
        # The plan shares the member's own list, so that new keys land there.
        keys = keys_button(
            self._app, lambda: replace(room.plan, players=member.players), place, labelled=lambda: True
        )
        return HorizontalGroup(name.add_class("-person"), keys)

    def sync(self) -> None:
        if (words := content(SPACE, *self._walk_up.words(), SPACE)) != self._invitation:
            self.border_subtitle = self._invitation = words
        while len(self._rows) > len(self._member.players):
            self._rows.pop().remove()
        while len(self._rows) < len(self._member.players):
            self._rows.append(self._row(len(self._rows)))
            self.mount(self._rows[-1])


def coming_plan(room: Room) -> Plan:
    """The next game, which a party has already chosen."""
    coming = room.coming_party_game
    if not coming:
        return room.plan
    rules = party_rules(coming, len(room.next_seating()), room.party.own if room.party else "")
    return Plan(coming, [], short_preset(coming), dict(rules))


def leaders_panel(app: CardslapApp, room: Room) -> Widget:
    def bots() -> list[Player]:
        return [player for owner, player in room.seating() if not owner]

    def people() -> int:
        return sum(len(member.players) for member in room.members if member.present)

    levels = [(level, level) for level in LEVELS]
    count = Stepper(
        lambda: str(len(bots())), room.change_bots, "Bots take the seats that people leave free.", counts=True
    )
    level = Choice(
        lambda: levels,
        lambda: next((bot.level for bot in reversed(bots()) if bot.level), DEFAULT_LEVEL),
        room.set_bot_level,
        "How quick the bots are.",
    )
    more = Field("Bots", count), When(bots, Field("Level", level))
    return GamePanel(app, room.plan, people, lambda spec, _: room.choose_game(spec), *more)


class GuestsGamePanel(Vertical):
    BORDER_TITLE = "Game"

    def __init__(self, app: CardslapApp, room: Room) -> None:
        plan: Callable[[], Plan] = partial(coming_plan, room)
        super().__init__(
            GamePicture(lambda: plan().spec),
            Text(lambda: [strong(f"{plan().spec.title}\n", ACCENT), quiet(plan().spec.pitch)], id="pitch"),
            Action(
                "How to play",
                lambda: app.push_screen(HelpScreen(plan().spec, plan().rules)),
                "The rules in force.",
            ),
            classes="panel",
        )


class HostedPartyScreen(PlanningScreen):
    TITLE = "Plan a party"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+d", "go", "start", priority=True)]

    def __init__(self, room: Room, programme: Programme) -> None:
        super().__init__(
            "Start the party", lambda: f"With {', '.join(p.name for _, p in room.party_seating())}."
        )
        self._room = room
        self._programme = programme
        programme.bring(room.plan.rules)

    def body(self) -> Iterable[Widget]:
        yield ProgrammePanel(self.app, self._programme, lambda: len(self._room.party_seating()))

    def go(self) -> None:
        self._room.start_party(self._programme.games, self._programme.own)
