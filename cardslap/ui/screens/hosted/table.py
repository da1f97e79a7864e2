"""A match on one of a hosted table's screens, where pausing and leaving touch other people."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from textual.widget import Widget

from cardslap.play.match.match import Phase
from cardslap.play.match.seats import Player
from cardslap.play.room.hosted_match import Member
from cardslap.play.room.room import Room
from cardslap.ui.app import CardslapApp
from cardslap.ui.inks import ACCENT
from cardslap.ui.input import Key
from cardslap.ui.keyboards import assign_keys
from cardslap.ui.keymap import KeyMap
from cardslap.ui.scene import Scene
from cardslap.ui.screens.dialogs import Dialog, Question
from cardslap.ui.screens.hosted.company import HostedCompany
from cardslap.ui.screens.hosted.guests import GuestsDialog, check_leads
from cardslap.ui.screens.hosted.invitation import Invitation, InvitationScreen
from cardslap.ui.screens.hosted.reactions import Reactions
from cardslap.ui.screens.play.comings import ways_in
from cardslap.ui.screens.play.menu_items import review_items, rules_item, themes_item
from cardslap.ui.screens.play.table import TableScreen
from cardslap.ui.widgets.controls import Item, Text
from cardslap.ui.widgets.fields import Menu
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.widgets.top_bar import Heading
from cardslap.ui.words import SPACE, Words, badge, hints, joined, quiet, shorten, strong

MOST_LET_IN = 3


def end_for_all(app: CardslapApp, room: Room, member: Member) -> None:
    """A party's points would be lost, so that is asked about first."""

    def end() -> None:
        check_leads(room, member)
        room.end_game()

    if room.party_is_on:
        words = "Its points are lost, and nobody wins it."
        app.push_screen(Question("End the party?", words, "No, go on", [Item("Yes, end it for all", end)]))
    else:
        end()


class HostedTableScreen(TableScreen):
    def __init__(
        self, room: Room, member: Member, invitation: Invitation, on_over: Callable[[], None]
    ) -> None:
        assert room.hosted
        self.room = room
        self.member = member
        self._invitation = invitation
        self._hosted = room.hosted
        self._reactions = Reactions(room.talk, member)
        self._was_too_small = self._is_excused = False
        self._phase = room.hosted.match.phase
        begin = partial(room.hosted.seen_by, member) if room.at_once else None
        company = HostedCompany(self.session, room, member)
        super().__init__(
            room.hosted.match, room.hosted.link_for(member), on_over, begin=begin, company=company
        )

    def map_keys(self) -> KeyMap:
        """Default keys go by place at this keyboard and not by seat, so they last from game to game."""
        setup, keyboard = self.match.setup, self.session.keyboard
        players, seats = list(self.match.players), self.link.seats
        if seats:
            needed = [control.needed for control in setup.spec.controls(setup.rules, len(players))]
            own = assign_keys([players[seat] for seat in seats], range(len(seats)), needed, keyboard)
            for place, seat in enumerate(seats):
                players[seat] = replace(players[seat], keys=own[place])
        return KeyMap(players, seats, setup.spec, setup.rules, keyboard)

    @property
    def _leads(self) -> bool:
        return self.member is self.room.leader

    def follow(self) -> None:
        """Somebody else may start the countdown while this screen shows the rules."""
        if (seats := self._hosted.seats_of(self.member)) != sorted(self.link.seats):
            self.reseat(seats)
        before, self._phase = self._phase, self.match.phase
        if (
            before in (Phase.READY, Phase.PAUSED)
            and self._phase in (Phase.COUNTDOWN, Phase.PLAYING)
            and self.link.seats
        ):
            self.app.back_to(self)
        if self._is_excused and not self.app.is_too_small:
            self._is_excused = False
            self._hosted.heard_from(self.member)
            self.room.changed()
        super().follow()

    def take_key(self, key: Key) -> bool:
        self._hosted.heard_from(self.member)
        return super().take_key(key)

    def take_seat_key(self, key: Key) -> bool:
        return self._reactions.take(key.name) or super().take_seat_key(key)

    def on_painted_clicked(self, event: Painted.Clicked) -> None:
        if self._reactions.take(event.meaning):
            event.prevent_default()
            self.app.request_frame()

    def decorate(self, scene: Scene) -> None:
        has_card, now = self.app.receipt is not None, self.app.clock.now()
        ms = self._reactions.show(self, self._hosted.owners, scene.names, now, wait=has_card)
        scene.redraw_in(ms * self.match.speed)

    def heading(self, scene: Scene) -> Heading:
        """Before the deal the lessons say what the game's summary would, so its room goes to the keys."""
        heading = replace(super().heading(scene), more_keys=self._reactions.hints())
        is_taught = self.match.phase is Phase.READY and heading.summaries == self.table.summaries(scene)
        return replace(heading, summaries=()) if is_taught else heading

    def pause_for_small_window(self) -> None:
        """The others wait once. If the game goes on, a bot stands in until the window has grown."""
        if self.match.phase is Phase.READY:
            # Nobody can answer a ready check that they cannot see. The pause then says what is wrong.
            for seat in set(self.link.seats) - self.match.ready:
                self.match.mark_ready(seat)
        if not self.link.seats or self.match.phase is not Phase.PLAYING or self._is_excused:
            return
        if not self._was_too_small and self._hosted.may_pause(self.member):
            self._was_too_small = True
            self.pause("Their window is too small.")
        else:
            self._is_excused = True
            self._hosted.excuse(self.member)
            self.room.changed()

    def pause(self, reason: str = "") -> None:
        self._hosted.pause(self.member, reason)

    def escape(self) -> None:
        phase = self.match.phase
        if phase is Phase.PAUSED:
            if self._hosted.may_go_on(self.member):
                self.match.count_down()
        elif phase in (Phase.PLAYING, Phase.COUNTDOWN) and self._hosted.may_pause(self.member):
            self.pause()
        elif phase is not Phase.OVER:
            self.app.push_screen(TableMenu(self))

    @property
    def _has_keys(self) -> bool:
        return any(map(any, self.keymap.keys.values()))

    @property
    def _may_skip_waiting(self) -> bool:
        """In a game without keys of one's own, the first Enter only says that one is ready."""
        return self._leads and (self._has_keys or self.match.ready.issuperset(self.link.seats))

    def start(self) -> None:
        if self.match.phase is not Phase.READY:
            return
        if self._may_skip_waiting:
            self.match.count_down()
        for seat in self.link.seats:
            self.match.mark_ready(seat)

    def leave(self) -> None:
        end_for_all(self.app, self.room, self.member)

    def _skip(self) -> None:
        check_leads(self.room, self.member)
        self.room.skip_party_game()

    def _ways_to_end(self) -> list[Item]:
        if not (party := self.room.party):
            return [Item("End this game for all", self.leave)]
        skip = Item("Share the title" if party.decider else "Skip this game", self._skip)
        return [skip, Item("End the party", self.leave)]

    def pause_items(self) -> list[Item]:
        go_on = [Item("Go on", self.match.count_down)] if self._hosted.may_go_on(self.member) else []
        idle = self.comings.stand_in_items(self.scene()) if self.comings and self._leads else []
        return [*idle, *go_on, *review_items(self.app, self.match), *self.menu_items()]

    def menu_items(self) -> list[Item]:
        app, member, invitation = self.app, self.member, self._invitation
        items = [
            *self._ways_to_let_in(),
            *(self.comings.people_items() if self.comings and self.link.seats else ()),
            rules_item(app, self.match),
            themes_item(app),
            Item("How to join or rejoin", lambda: app.push_screen(InvitationScreen(invitation, member))),
        ]
        if self._leads:
            items += [
                Item("Guests", lambda: app.push_screen(GuestsDialog(self.room, member, invitation))),
                *self._ways_to_end(),
            ]
        if not self.link.seats:
            items.append(Item("Wait in the lobby", lambda: app.close_with_farewell(self)))
        return [*items, Item("Close the table" if member.is_host else "Leave", app.leave)]

    def _ways_to_let_in(self) -> list[Item]:
        """The leader may give a watcher the first way into the game that there is."""
        waiting = self.room.unseated() if self._leads and self.match.started and self.room.is_recorded else []
        ways = ways_in(self.match)[:1]
        how = "slap in" if self.match.can_slap_in else "take over a bot"
        return [
            Item(f"Let {person.name} {how}", partial(self._let_in, member, person, way))
            for member, person in waiting[:MOST_LET_IN]
            for _, way in ways
        ]

    def _let_in(self, member: Member, person: Player, way: Callable[[Player], int]) -> None:
        check_leads(self.room, self.member)
        before = self.match.players
        seat = way(person)
        self.room.give_seat(member, seat, before[seat] if seat < len(before) else None)

    def tags(self) -> Sequence[str]:
        return [
            "away"
            if self._hosted.has_stand_in(seat)
            else tag or ("you" if not self._has_keys and self.link.seats == (seat,) else "")
            for seat, tag in enumerate(super().tags())
        ]

    def summaries(self, scene: Scene) -> tuple[str, ...]:
        away = [name for seat, name in enumerate(scene.names) if self._hosted.has_stand_in(seat)]
        usual = super().summaries(scene)
        if not away and self._ways_to_let_in():
            asking = f"Esc lets {self.room.unseated()[0][1].name} in"
            return *(f"{summary} · {asking}" for summary in usual if summary), asking
        if self.room.at_once and self.match.phase is Phase.READY:
            return ("waiting for everybody",)
        if not away:
            return usual
        note = f"a bot plays for {', '.join(away)}"
        return *(f"{note} · {summary}" for summary in usual if summary), note, f"{len(away)} away"

    def scene(self) -> Scene:
        scene = super().scene()
        if not self._leads:
            scene.pacing = None
        return scene

    def notes(self, scene: Scene) -> Words:
        seats = self.link.seats
        away = "A bot has your seat: press a key" if seats and self._hosted.has_stand_in(seats[0]) else ""
        note = away if seats else "WATCHING"
        return joined(
            [self._reactions.note(), super().notes(scene), (badge(note, ACCENT),) * bool(note)], SPACE
        )

    def key_hints(self) -> tuple[tuple[str, str], ...]:
        phase, seats = self.match.phase, self.link.seats
        if not seats:
            return (("Esc", "menu"),)
        if self._hosted.has_stand_in(seats[0]):
            return ()
        may_escape = self._hosted.may_go_on if phase is Phase.PAUSED else self._hosted.may_pause
        if phase is Phase.READY or not may_escape(self.member):
            return ("F1", "rules"), ("Esc", "menu")
        return super().key_hints()

    def ready_prompt(self, scene: Scene) -> tuple[Words, ...]:
        ready, seats = self.match.ready, self.link.seats
        if ready.issuperset(seats):
            late = ", ".join(name for seat, name in enumerate(scene.names) if seat not in ready)
            ask = f"Waiting for {shorten(late, 60)}."
        elif self._has_keys and len(seats) > 1:
            rows = super().ready_prompt(scene)
            return rows if self._leads or self.ready_check.lost(self.app.clock.now()) else rows[:1]
        else:
            ask = f"Press {'one of your keys' if self._has_keys else 'Enter'} when you are ready."
        return (strong(ask),), hints(("Enter", "start without waiting")) if self._may_skip_waiting else ()


class TableMenu(Dialog):
    """This is for whoever cannot pause: a watcher, or a guest whose pauses are used up."""

    TITLE = "Menu"

    def __init__(self, table: HostedTableScreen) -> None:
        super().__init__()
        self._table = table

    def body(self) -> Iterable[Widget]:
        if self._table.match.phase is Phase.PLAYING:
            yield Text(lambda: [quiet("The game goes on meanwhile.")], classes="words")
        yield Menu(lambda: [Item("Back to the table", self.app.back), *self._table.menu_items()])
