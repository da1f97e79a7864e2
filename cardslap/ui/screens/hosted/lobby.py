"""A hosted table between games, on one of its screens. It takes that screen wherever the group goes."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import inf
from pathlib import PurePath
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, HorizontalGroup, Vertical, VerticalScroll
from textual.widget import Widget

from cardslap.engine.events import counted
from cardslap.play.evening.party import Party
from cardslap.play.match.handicaps import has_races
from cardslap.play.match.seats import Player
from cardslap.play.room.hosted_match import HostedMatch, Member
from cardslap.play.room.room import Room
from cardslap.ui.app import CardslapApp
from cardslap.ui.inks import ACCENT
from cardslap.ui.input import Key
from cardslap.ui.rulebook import how_to_win
from cardslap.ui.screens.hosted.company import HostedCompany
from cardslap.ui.screens.hosted.guests import GuestsDialog, check_leads, roster
from cardslap.ui.screens.hosted.invitation import Invitation, InvitationScreen
from cardslap.ui.screens.hosted.length import length_line, switch_length
from cardslap.ui.screens.hosted.panels import (
    GuestsGamePanel,
    HerePanel,
    HostedPartyScreen,
    coming_plan,
    leaders_panel,
)
from cardslap.ui.screens.hosted.party import HostedWarmUpScreen, next_in_party
from cardslap.ui.screens.hosted.table import HostedTableScreen, end_for_all
from cardslap.ui.screens.hosted.welcome import WelcomeScreen
from cardslap.ui.screens.party.scores import PartyScreen
from cardslap.ui.screens.party.setup import Programme
from cardslap.ui.screens.planning import PlanningScreen
from cardslap.ui.screens.play.results import ResultsScreen
from cardslap.ui.screens.settings.themes import ThemesScreen
from cardslap.ui.screens.setup.handicaps import handicap_button
from cardslap.ui.screens.setup.screen import STYLES
from cardslap.ui.screens.walk_up import WalkUp
from cardslap.ui.widgets.chat import ChatBar
from cardslap.ui.widgets.controls import Action, Item, Text, When
from cardslap.ui.widgets.fields import TextField
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.widgets.poster import Lineup
from cardslap.ui.words import Span, Words, quiet, strong

REFRESH_MS = 1000
"""Lag, and rules that the leader is still editing, change without a word to the room."""


def enter_lobby(
    app: CardslapApp,
    room: Room,
    member: Member,
    invitation: Invitation,
    *,
    newcomer: bool = False,
    unnamed: bool = False,
    on_leave: Callable[[], object] = lambda: None,
) -> None:
    """A `newcomer` is asked for a name first. An `unnamed` host is asked in the lobby, by the join line."""
    lobby = LobbyScreen(room, member, invitation, on_leave)
    if unnamed:
        lobby.call_after_refresh(lobby.ask_name)
    app.push_screen(lobby)
    lobby.follow()
    if newcomer:
        app.push_screen(WelcomeScreen(room, member))


class LobbyScreen(PlanningScreen):
    TITLE = "Lobby"
    CSS_PATH: ClassVar[list[str | PurePath]] = [STYLES, "hosted.tcss"]
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+d", "go", "go", priority=True),
        Binding("escape", "back", "to Leave"),
        Binding("f4", "switch_length", show=False),
    ]

    def __init__(
        self, room: Room, member: Member, invitation: Invitation, on_leave: Callable[[], object]
    ) -> None:
        self._room = room
        self._member = member
        super().__init__(lambda: self._next_step().label, self._about_next_step)
        self._invitation = invitation
        self._when_closed = on_leave
        self._hosted: HostedMatch | None = None
        self._led = self._leads
        self._programme = Programme()
        self._company = Painted(id="company")
        self._game_panel = Vertical(id="game")
        self._chat = ChatBar(room, member)
        self._asked: TextField | None = None
        self._is_built = False
        self._here = HostedCompany(self.session, room, member)
        self._walk_up = WalkUp(self.app, self._here)

    def compose(self) -> ComposeResult:
        """A guest who goes straight to a game costs the others no time for a lobby that they do not see."""
        if self.app.screen is self:
            self._is_built = True
            self._led = self._leads
            self._game_panel.compose_add_child(self._panel_for_role())
            yield from super().compose()

    @on(events.ScreenResume)
    async def _build_late(self) -> None:
        if not self._is_built and self.app.screen is self:
            await self.mount_all(list(self.compose()))
            self.go_button.focus()

    @property
    def _leads(self) -> bool:
        return self._member is self._room.leader

    def on_mount(self) -> None:
        self._room.watchers.append(self.app.request_frame)
        self._room.talk.listeners[self._member] = self.app.request_frame

    def on_unmount(self) -> None:
        if self.app.request_frame in self._room.watchers:
            self._room.watchers.remove(self.app.request_frame)
        if self._room.talk.listeners.get(self._member) == self.app.request_frame:
            del self._room.talk.listeners[self._member]
        self._when_closed()

    def ask_name(self) -> None:
        self._asked = next(iter(self.query(".-person").results(TextField)), None)
        self.set_focus(self._asked or self.go_button)

    def hint(self) -> Words:
        if self._asked and self.focused is self._asked:
            is_kept = self._asked.value == self._asked.caption
            ask = "Type it here. Enter alone deals." if is_kept else "Press Enter to keep it."
            return strong("What is your name? ", ACCENT), Span(ask)
        return super().hint()

    def take_key(self, key: Key) -> bool:
        """A host who ignores the question about their name deals with one Enter, as any other does."""
        if self.focused is not self._asked:
            self._asked = None
        elif self._asked and key.name == "enter":
            field, self._asked = self._asked, None
            if field.value == field.caption:
                self.action_go()
                return True
        return super().take_key(key) or self._chat.take_key(key) or self._walk_up.takes(key, self)

    def action_switch_length(self) -> None:
        if self._plans_game:
            switch_length(self._room.plan)
            self._room.changed()

    @property
    def _plans_game(self) -> bool:
        return self._leads and not self._room.coming_party_game

    def follow(self) -> None:
        """Goes to the table when a game begins, and comes back when it is called off."""
        room, app = self._room, self.app
        if self._led != self._leads and self._game_panel.is_mounted:
            self._led = self._leads
            self._game_panel.remove_children()
            self._game_panel.mount(self._panel_for_role())
            if not self._chat.is_typing:
                self.go_button.focus()
            if not self._leads and not any(isinstance(screen, HostedTableScreen) for screen in app.screens):
                app.back_to(self)
        if room.hosted is not self._hosted:
            self._hosted = room.hosted
            app.back_to(self)
            if self.go_button.is_mounted:
                self.go_button.focus()
            if room.playing:
                self._open_table()
            elif room.party and not room.hosted:
                app.push_screen(self._scoreboard(room.party))

    def sync(self) -> None:
        super().sync()
        self._company.show(Lineup(tuple(player.name for _, player in self._room.next_seating())))
        length = length_line(coming_plan(self._room), len(self._room.next_seating()), leads=self._plans_game)
        for panel in self._game_panel.children:
            if panel.border_subtitle != length:
                panel.border_subtitle = length
        has_company = len(self._room.members) > 1 or not self._member.is_host
        self.redraw_in(REFRESH_MS if has_company else inf)

    def players(self) -> Sequence[Player]:
        return [player for _, player in self._room.next_seating()]

    def _open_table(self) -> None:
        room, place = self._room, (self._room, self._member, self._invitation)
        if room.warm_up and room.hosted and room.hosted.match is room.warm_up.match:
            practice = HostedWarmUpScreen(*place, lambda: None)
            practice.warm_up = room.warm_up
            self.app.push_screen(practice)
        else:
            self.app.push_screen(HostedTableScreen(*place, self._results))

    def _results(self) -> None:
        room, app = self._room, self.app
        assert self._hosted
        match = self._hosted.match
        if room.party:
            app.switch_screen(self._scoreboard(room.party))
        else:
            choices = self._choices(Item("Rematch", self._as_leader(room.deal)))
            results = ResultsScreen(match, room.wins(match), choices, self._who_is_ready)
            results.chat = ChatBar(room, self._member)
            app.switch_screen(results.open_to(self._here))

    def _scoreboard(self, party: Party) -> PartyScreen:
        room = self._room
        onward = [next_in_party(room, self._as_leader(room.go_on_with_party))] * room.party_is_on
        screen = PartyScreen(
            party, self._choices(*onward), news=self._who_is_ready, coming=lambda: room.coming_party_game
        )
        screen.chat = ChatBar(room, self._member)
        return screen.open_to(self._here)

    def _choices(self, *leaders: Item) -> list[Item]:
        onward = leaders if self._leads else [Item("Ready for another", self._ready_for_another)]
        return [*onward, Item("Back to the lobby", partial(self.app.back_to, self))]

    def _who_is_ready(self) -> str:
        names = [member.name for member in self._room.members if member.ready]
        return f"Ready for another: {', '.join(names)}" if names else ""

    def _ready_for_another(self) -> None:
        self.app.back_to(self)
        self._set_ready(True)

    def _set_ready(self, ready: bool) -> None:
        self._member.ready = ready
        self._room.changed()

    def _as_leader(self, action: Callable[[], object]) -> Callable[[], None]:
        def act() -> None:
            check_leads(self._room, self._member)
            action()

        return act

    def subtitle(self) -> str:
        plan, party = self._room.plan, self._room.party
        if party and (coming := self._room.coming_party_game) and not self._room.playing:
            place = "a tie" if party.tied else f"game {party.opened + 1} of {len(party.games)}"
            return f"a party, {place}: {coming.title}"
        changes = f", {counted(len(plan.edits), 'change')}" if plan.edits else ""
        return f"{plan.spec.title}, {plan.house.name if plan.house else plan.preset}{changes}"

    def body(self) -> Iterable[Widget]:
        seats = VerticalScroll(
            Text(lambda: roster(self._room, self.app.size.width // 4 - 2)),
            self._company,
            classes="panel",
            id="roster",
            can_focus=False,
        )
        seats.border_title = "Seats"
        yield Text(self._join_lines, id="join-lines")
        people = Vertical(
            seats, HerePanel(self.app, self._room, self._member, self._here, self._walk_up), id="people"
        )
        yield Horizontal(people, self._game_panel, id="panels")
        yield self._chat
        yield HorizontalGroup(*self._buttons(), classes="buttons", id="fairness")

    def _panel_for_role(self) -> Widget:
        return leaders_panel(self.app, self._room) if self._leads else GuestsGamePanel(self.app, self._room)

    def _join_lines(self) -> Words:
        invitation, own_code = self._invitation, self._member.rejoin_code
        second = (
            ("You rejoin:   ", invitation.line(own_code))
            if own_code
            else ("Host key:     ", invitation.fingerprint)
        )
        first: Words = Span("Friends join: "), strong(invitation.line(), ACCENT)
        if self._room.locked:
            first = (strong("The table is locked: no newcomer can join.", ACCENT),)
        return *first, quiet("\n" + "".join(second))

    def _buttons(self) -> Iterable[Widget]:
        app, room, member, invitation = self.app, self._room, self._member, self._invitation

        def is_on() -> bool:
            return room.playing or room.party_is_on

        party = Action(
            "Party",
            lambda: app.push_screen(HostedPartyScreen(room, self._programme)),
            "Plan a run of short games, with a scoreboard and a podium.",
        )
        end = Action(
            lambda: "End party" if room.party else "End game",
            self._as_leader(lambda: end_for_all(app, room, member)),
            "Everybody comes back here.",
        )
        guests = Action(
            "Guests",
            lambda: app.push_screen(GuestsDialog(room, member, invitation)),
            "Remove a guest, or lock the table.",
        )
        lead = Action(
            "Take the lead",
            partial(room.take_lead, member),
            "The leader has not pressed a key for two minutes.",
        )
        yield When(lambda: self._leads and not is_on(), party)
        yield When(lambda: self._leads and is_on(), end)
        yield When(lambda: self._leads and has_races(room.plan.spec), handicap_button(app, room.everybody))
        yield When(lambda: self._leads, guests)
        yield When(lambda: not self._leads and room.leader_is_idle and not room.playing, lead)
        yield Action(
            "Themes", lambda: app.push_screen(ThemesScreen()), "Themes and settings, for this screen only."
        )
        yield Action(
            "How to join",
            lambda: app.push_screen(InvitationScreen(invitation, member)),
            "The lines to copy: every address, the host key's fingerprint, and the line for exact slaps.",
        )
        if member.is_host:
            yield Action(
                "Close", app.back, "Close the table. Every guest is told, and sent home.", id="leave"
            )
        else:
            yield Action("Leave", self._leave, "Back to your own shell.", id="leave")

    def _next_step(self) -> Item:
        room, ready = self._room, self._member.ready
        if room.playing:
            return Item("Watch the game", self._open_table)
        if not self._leads:
            return Item("Ready ✓" if ready else "Ready?", partial(self._set_ready, not ready))
        return next_in_party(room, room.go_on_with_party) if room.party_is_on else Item("Deal", room.deal)

    def _about_next_step(self) -> str:
        room, leader, plan = self._room, self._room.leader, coming_plan(self._room)
        if room.playing:
            return "A game is on."
        if not self._leads and leader and leader.players:
            return f"{leader.players[0].name} will deal." + " Press Enter once you are ready." * (
                not self._member.ready
            )
        late = [
            p.name for owner, p in room.next_seating() if owner and owner is not leader and not owner.ready
        ]
        return f"Not ready yet: {', '.join(late)}." if late else how_to_win(plan.spec, plan.rules)

    def go(self) -> None:
        self._next_step().act()

    def _leave(self) -> None:
        if self._room.playing and self._room.holds_seat(self._member):
            self.app.leave()
        else:
            self._room.leave(self._member)

    def action_back(self) -> None:
        self.query_one("#leave").focus()
