"""A hosted table between games, on one of its screens. It takes that screen wherever the group goes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardslap.bots.levels import DEFAULT_LEVEL, LEVELS
from cardslap.engine.events import counted
from cardslap.play.handicaps import has_races
from cardslap.play.lengths import short_preset
from cardslap.play.plan import Plan
from cardslap.play.room import Room
from cardslap.play.sitting import Member, Sitting
from cardslap.ui.canvas import ACCENT, GOOD, MUTED, STRONG, TEXT, Canvas, Rect, Span
from cardslap.ui.input import Key
from cardslap.ui.keyboards import label
from cardslap.ui.keymap import KeyMap
from cardslap.ui.pages.chooser import GameChooserPage
from cardslap.ui.pages.form_page import FormPage
from cardslap.ui.pages.handicaps import handicap_row
from cardslap.ui.pages.help import HelpPage
from cardslap.ui.pages.lobby_guests import ROSTER_WIDTH, GuestsPage, check_leads, draw_roster
from cardslap.ui.pages.lobby_table import HostedTablePage
from cardslap.ui.pages.lobby_welcome import Invitation, InvitationPage
from cardslap.ui.pages.look import LookPage
from cardslap.ui.pages.party import PartyPage
from cardslap.ui.pages.party_setup import Programme
from cardslap.ui.pages.rebind import RebindPage
from cardslap.ui.pages.results import ResultsPage
from cardslap.ui.pages.rule_editor import rule_rows
from cardslap.ui.pages.seating import keyboard_row
from cardslap.ui.parts.form import Row
from cardslap.ui.shell import Shell

REFRESH_MS = 1000
"""Lag, and rules that the leader is still editing, change without a word to the room."""


class HostedPartyPage(FormPage):
    title = "Plan a party"

    def __init__(self, shell: Shell, room: Room, programme: Programme) -> None:
        super().__init__(shell)
        self._room = room
        self._programme = programme

    def rows(self) -> list[Row]:
        names = [player.name for _, player in self._room.party_seating()]
        start = partial(self._room.start_party, self._programme.games)
        return [
            Row("Start the party", about=f"With {', '.join(names)}.", enter=start, pen=STRONG),
            Row(""),
            *self._programme.rows(self.shell, len(names)),
        ]


class LobbyPage(FormPage):
    """Push it, then call `follow`. `on_leave` is called when it closes."""

    title = "Lobby"
    label_width = 17
    wants_mouse = False

    def __init__(
        self,
        shell: Shell,
        room: Room,
        member: Member,
        invitation: Invitation,
        on_leave: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(shell)
        self._room = room
        self._member = member
        self._invitation = invitation
        self._on_leave = on_leave
        self._sitting: Sitting | None = None
        self._leads = False
        self._programme = Programme()
        room.watchers.append(self.follow)

    def on_close(self) -> None:
        self._room.watchers.remove(self.follow)
        self._on_leave()

    def follow(self) -> None:
        """Go to the table when a game begins, and come back when it is called off."""
        room, shell = self._room, self.shell
        if self not in shell.pages:
            return
        led, self._leads = self._leads, self._member is room.leader
        if self._leads and not led and shell.pages[-1] is self:
            self._come_to_the_top()
        if room.sitting is not self._sitting:
            self._sitting = room.sitting
            self._come_to_the_top()
            if room.playing:
                self._open_table()
        elif led and not self._leads and not any(isinstance(page, HostedTablePage) for page in shell.pages):
            self._come_to_the_top()
        self.shell.repaint()

    def _come_to_the_top(self) -> None:
        self.shell.pop_to(self)
        self.form.cursor, self.form.typed = 0, None

    def _open_table(self) -> None:
        self.shell.push(
            HostedTablePage(self.shell, self._room, self._member, self._invitation, self._results)
        )

    def _results(self) -> None:
        room, shell = self._room, self.shell
        assert self._sitting
        match = self._sitting.match
        if self._member is not room.leader:
            choices = [Row("Ready for another", enter=self._ready_for_another)]
        elif room.party:
            choices = (
                [Row("Next game", enter=self._led(room.go_on_with_party))] if room.party.next_game else []
            )
        else:
            choices = [Row("Rematch", enter=self._led(room.deal))]
        choices.append(Row("Back to the lobby", enter=shell.pop))
        page = (
            PartyPage(shell, room.party, choices)
            if room.party
            else ResultsPage(shell, match, room.wins(match), choices)
        )
        page.news = self._who_is_ready
        shell.replace(page)

    def _who_is_ready(self) -> str:
        names = [member.name for member in self._room.members if member.ready]
        return f"Ready for another: {', '.join(names)}" if names else ""

    def _ready_for_another(self) -> None:
        self.shell.pop()
        self._set_ready(True)

    def _set_ready(self, ready: bool) -> None:
        self._member.ready = ready
        self._room.changed()

    def _led(self, action: Callable[[], object]) -> Callable[[], None]:
        def act() -> None:
            check_leads(self._room, self._member)
            action()

        return act

    def subtitle(self) -> str:
        plan, party = self._room.plan, self._room.party
        if party and party.next_game and not self._room.playing:
            return f"a party, game {party.opened + 1} of {len(party.games)}: {party.next_game.title}"
        changes = f", {counted(len(plan.changes), 'change')}" if plan.changes else ""
        return f"{plan.spec.title}, {plan.preset}{changes}"

    def rows(self) -> list[Row]:
        room, shell, member = self._room, self.shell, self._member
        leads = member is room.leader
        first = self._leader_rows() if leads else self._guest_rows()
        if room.playing:
            first[0] = Row("Watch the game", about="A game is on.", enter=self._open_table, pen=STRONG)
        guests = Row(
            "Guests",
            about="Remove a guest, or lock the table.",
            enter=lambda: shell.push(GuestsPage(shell, room, member, self._invitation)),
        )
        return [
            *first,
            Row(""),
            *self._own_rows(),
            keyboard_row(shell),
            Row(
                "Themes and settings",
                about="For this screen only.",
                enter=lambda: shell.push(LookPage(shell)),
            ),
            Row(
                "How to join",
                about="Every address, the host key's fingerprint, and the line for exact slaps.",
                enter=lambda: shell.push(InvitationPage(shell, self._invitation, member)),
            ),
            *([guests] if leads else []),
            Row("Close the table", about="Every guest is told, and sent home.", enter=shell.pop)
            if member.is_host
            else Row("Leave", about="Back to your own shell.", enter=self._leave),
        ]

    def _leader_rows(self) -> list[Row]:
        room, shell, plan = self._room, self.shell, self._room.plan
        seating = room.seating()
        late = [p.name for owner, p in seating if owner and owner is not self._member and not owner.ready]
        bots = [player for owner, player in seating if not owner]
        people = sum(len(member.players) for member in room.members if member.present)
        goal = f"Not ready yet: {', '.join(late)}." if late else plan.spec.aim(plan.rules)
        rows = [
            Row("Deal", about=goal, enter=room.deal, pen=STRONG),
            Row(
                "Game",
                plan.spec.title,
                plan.spec.pitch,
                enter=lambda: shell.push(
                    GameChooserPage(shell, plan.spec, people, lambda spec, _: room.choose_game(spec))
                ),
            ),
            *rule_rows(shell, plan),
            Row(
                "Bots",
                str(len(bots)),
                "Bots take the seats that people leave free.",
                step=room.change_bots,
                counts=True,
            ),
        ]
        if bots:
            rows.append(
                Row("Their level", bots[-1].level or "", "How quick they are.", step=self._step_level)
            )
        if has_races(plan.spec):
            rows.append(handicap_row(shell, room.everybody()))
        if coming := room.coming_party_game:
            about = f"Next: {coming.title}."
            rows[0] = Row("Go on with the party", about=about, enter=room.go_on_with_party, pen=STRONG)
        if room.playing or room.coming_party_game:
            what = "party" if room.party else "game"
            return [*rows, Row(f"End the {what}", about="Everybody comes back here.", enter=room.end_game)]
        party = HostedPartyPage(shell, room, self._programme)
        about = "A run of short games, with a scoreboard and a podium."
        return [*rows, Row("Plan a party", about=about, enter=partial(shell.push, party))]

    def _guest_rows(self) -> list[Row]:
        shell, plan, ready, leader = self.shell, self._room.plan, self._member.ready, self._room.leader
        if coming := self._room.coming_party_game:
            plan = Plan(coming, [], short_preset(coming))
        waiting = f"{leader.players[0].name} will deal. " if leader and leader.players else ""
        take_lead = Row(
            "Take the lead",
            about="The leader has not pressed a key for two minutes.",
            enter=partial(self._room.take_lead, self._member),
        )
        return [
            Row(
                "Ready",
                "✓ yes" if ready else "press Enter",
                waiting + plan.spec.aim(plan.rules),
                enter=partial(self._set_ready, not ready),
                pen=GOOD if ready else STRONG,
            ),
            Row(
                "How to play",
                about=plan.spec.pitch,
                enter=lambda: shell.push(HelpPage(shell, plan.spec, plan.rules)),
            ),
            *([take_lead] if self._room.leader_is_idle and not self._room.playing else []),
        ]

    def _own_rows(self) -> list[Row]:
        room, member = self._room, self._member
        # It shares the member's own list, so that new keys land there.
        plan = replace(room.plan, players=member.players)
        about = "How many people play at this keyboard. With none, you watch."
        return [
            Row(
                "People here",
                str(len(plan.players)),
                about,
                step=partial(room.change_people, member),
                counts=True,
            ),
            *(self._person_row(plan, place) for place in range(len(plan.players))),
        ]

    def _person_row(self, plan: Plan, place: int) -> Row:
        keys = KeyMap.for_plan(plan, self.shell.keyboard).bound(place)
        labelled = "  ".join(f"{label(key)} {control.label}" for key, control in keys)
        return Row(
            plan.players[place].name,
            (labelled or "type to rename") if len(keys) <= 2 else " ".join(label(key) for key, _ in keys),
            "Type to change the name." + (" Enter picks other keys." if keys else ""),
            enter=partial(self.shell.push, RebindPage(self.shell, plan, place)) if keys else None,
            retype=partial(self._room.rename, self._member, place),
        )

    def _step_level(self, by: int) -> None:
        levels = list(LEVELS)
        bots = self._room.plan.players
        level = (bots[-1].level if bots else None) or DEFAULT_LEVEL
        self._room.set_bot_level(levels[(levels.index(level) + by) % len(levels)])

    def _leave(self) -> None:
        if self._room.holds_seat(self._member):
            self.shell.quit()
        else:
            self._room.leave(self._member)

    def on_key(self, key: Key) -> None:
        if not self.form.on_key(key) and key.name == "escape":
            self.form.cursor = len(self.rows()) - 1

    def key_hints(self) -> list[Span]:
        keys = super().key_hints()
        return keys if self.form.typed is not None else [*keys[:-1], (" leave", MUTED)]

    def paint_body(self, canvas: Canvas, area: Rect) -> None:
        invitation, own_code = self._invitation, self._member.rejoin_code
        lines: list[list[Span]] = [
            [("Friends join:  ", TEXT), (invitation.line(), ACCENT)],
            [("You rejoin:    ", MUTED), (invitation.line(own_code), TEXT)]
            if own_code
            else [("Host key:      ", MUTED), (invitation.fingerprint, MUTED)],
        ]
        if self._room.locked:
            lines[0] = [("The table is locked: no newcomer can join.", ACCENT)]
        top, rest = area.split(len(lines) + 1)
        canvas.lines(top, lines, "left")
        form = rest._replace(width=rest.width - ROSTER_WIDTH - 2)
        self.form.paint(canvas, form, self.label_width)
        draw_roster(canvas, rest._replace(x=rest.right - ROSTER_WIDTH, width=ROSTER_WIDTH), self._room)
        if len(self._room.members) > 1 or own_code:
            canvas.redraw_in(REFRESH_MS)
