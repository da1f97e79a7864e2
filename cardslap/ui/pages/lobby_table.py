"""A match on one of a hosted table's screens, where pausing and leaving touch other people."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardslap.play.match import Phase
from cardslap.play.room import Room
from cardslap.play.sitting import Member
from cardslap.ui.canvas import ACCENT, STRONG, TEXT, Span, shorten
from cardslap.ui.input import Key
from cardslap.ui.keyboards import assign_keys
from cardslap.ui.keymap import KeyMap
from cardslap.ui.pages.form_page import FormPage
from cardslap.ui.pages.help import HelpPage
from cardslap.ui.pages.lobby_guests import GuestsPage, check_leads
from cardslap.ui.pages.lobby_welcome import Invitation, InvitationPage
from cardslap.ui.pages.look import LookPage
from cardslap.ui.pages.race_review import review_rows
from cardslap.ui.pages.table import TablePage
from cardslap.ui.parts.form import Row
from cardslap.ui.parts.prose import hints
from cardslap.ui.scene import Scene
from cardslap.ui.shell import Shell


class HostedTablePage(TablePage):
    def __init__(
        self, shell: Shell, room: Room, member: Member, invitation: Invitation, on_over: Callable[[], None]
    ) -> None:
        assert room.sitting
        self.room = room
        self.member = member
        self._invitation = invitation
        self._sitting = room.sitting
        self._was_too_small = False
        self._phase = room.sitting.match.phase
        super().__init__(shell, room.sitting.match, room.sitting.link_for(member), on_over)
        self.match.watchers.append(self._call_back_to_table)

    def _map_keys(self) -> KeyMap:
        """Default keys go by place at this keyboard and not by seat, so they last from game to game."""
        setup, keyboard = self.match.setup, self.shell.keyboard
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

    def on_close(self) -> None:
        if self._call_back_to_table in self.match.watchers:
            self.match.watchers.remove(self._call_back_to_table)
        super().on_close()

    def _call_back_to_table(self) -> None:
        """Somebody else may start the countdown while this screen shows the rules."""
        before, self._phase = self._phase, self.match.phase
        if self._phase is Phase.COUNTDOWN and before is not Phase.COUNTDOWN and self.link.seats:
            self.shell.pop_to(self)

    def on_key(self, key: Key) -> None:
        self._sitting.heard_from(self.member)
        super().on_key(key)

    def on_too_small(self) -> bool:
        if self.link.seats and self.match.phase is Phase.PLAYING and not self._was_too_small:
            self._was_too_small = True
            self.pause("Their window is too small.")
        return self.match.phase is Phase.PAUSED

    def pause(self, reason: str = "") -> None:
        self._sitting.pause(self.member, reason)

    def escape(self) -> None:
        phase = self.match.phase
        if phase is Phase.PAUSED and self._sitting.may_go_on(self.member):
            self.match.count_down()
        elif phase in (Phase.PLAYING, Phase.COUNTDOWN) and self._sitting.may_pause(self.member):
            self.pause()
        elif phase is not Phase.OVER:
            self.shell.push(TableMenuPage(self))

    @property
    def _has_keys(self) -> bool:
        return any(map(any, self.keymap.keys.values()))

    @property
    def _may_skip_waiting(self) -> bool:
        """In a game without keys of one's own, the first Enter only says that one is ready."""
        return self._leads and (self._has_keys or self.match.ready.issuperset(self.link.seats))

    def begin(self) -> None:
        if self.match.phase is not Phase.READY:
            return
        if self._may_skip_waiting:
            self.match.count_down()
        for seat in self.link.seats:
            self.match.mark_ready(seat)

    def leave(self) -> None:
        check_leads(self.room, self.member)
        self.room.end_game()

    def pause_rows(self) -> list[Row]:
        go_on = [Row("Go on", enter=self.match.count_down)] if self._sitting.may_go_on(self.member) else []
        return [*go_on, *review_rows(self.shell, self.match), *self.menu_rows()]

    def menu_rows(self) -> list[Row]:
        shell, setup, member, invitation = self.shell, self.match.setup, self.member, self._invitation
        rows = [
            Row("Rules", enter=lambda: shell.push(HelpPage(shell, setup.spec, setup.rules))),
            Row("Themes and settings", enter=lambda: shell.push(LookPage(shell))),
            Row("How to join or rejoin", enter=lambda: shell.push(InvitationPage(shell, invitation, member))),
        ]
        if self._leads:
            rows += [
                Row("Guests", enter=lambda: shell.push(GuestsPage(shell, self.room, member, invitation))),
                Row("End this game for all", enter=self.leave),
            ]
        if not self.link.seats:
            rows.append(Row("Wait in the lobby", enter=self._stop_watching))
        return [*rows, Row("Close the table" if member.is_host else "Leave", enter=shell.quit)]

    def _stop_watching(self) -> None:
        self.shell.pop_to(self)
        self.shell.pop()

    def tags(self) -> Sequence[str]:
        return [
            "away"
            if self._sitting.has_stand_in(seat)
            else tag or ("you" if not self._has_keys and self.link.seats == (seat,) else "")
            for seat, tag in enumerate(super().tags())
        ]

    def summary(self, scene: Scene) -> str:
        away = [name for seat, name in enumerate(scene.names) if self._sitting.has_stand_in(seat)]
        note = f"a bot plays for {', '.join(away)}" if away else ""
        return " · ".join(filter(None, (note, super().summary(scene))))

    def scene(self) -> Scene:
        scene = super().scene()
        if not self._leads:
            scene.pacing = None
        return scene

    def key_hints(self) -> list[Span]:
        phase, seats = self.match.phase, self.link.seats
        if not seats:
            return [(" WATCHING ", ACCENT.lit()), ("  ", TEXT), *hints(("Esc", "menu"))]
        if self._sitting.has_stand_in(seats[0]):
            return [(" A bot has your seat: press a key ", ACCENT.lit())]
        may_escape = self._sitting.may_go_on if phase is Phase.PAUSED else self._sitting.may_pause
        if phase is Phase.READY or not may_escape(self.member):
            return hints(("F1", "rules"), ("Esc", "menu"))
        return super().key_hints()

    def ready_prompt(self, scene: Scene) -> list[list[Span]]:
        ready, seats = self.match.ready, self.link.seats
        if ready.issuperset(seats):
            late = ", ".join(name for seat, name in enumerate(scene.names) if seat not in ready)
            ask = f"Waiting for {shorten(late, 60)}."
        elif self._has_keys and len(seats) > 1:
            rows = super().ready_prompt(scene)
            return rows if self._leads or self._ready_check.lost(self.shell.clock.now()) else rows[:1]
        else:
            ask = f"Press {'one of your keys' if self._has_keys else 'Enter'} when you are ready."
        return [[(ask, STRONG)], hints(("Enter", "start without waiting")) if self._may_skip_waiting else []]


class TableMenuPage(FormPage):
    """For whoever cannot pause: a watcher, or a guest whose pauses are used up."""

    title = "Menu"

    def __init__(self, table: HostedTablePage) -> None:
        super().__init__(table.shell)
        self._table = table

    def subtitle(self) -> str:
        return "The game goes on meanwhile." if self._table.match.phase is Phase.PLAYING else ""

    def rows(self) -> list[Row]:
        return [Row("Back to the table", enter=self.shell.pop), *self._table.menu_rows()]
