"""A hosted match knows which keyboard has each seat, and sees that none of them holds the game up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cardslap.play.evening.group import Group
from cardslap.play.match.clock import Alarm, Clock
from cardslap.play.match.lag import ScreenLink
from cardslap.play.match.match import Match, Phase
from cardslap.play.match.seats import Player

CREDIT_SLACK_MS = 25
"""This much lag is allowed on top of a round trip, for jitter and for the terminal's own work."""
MOST_CREDIT_MS = 400
PAUSES_A_GAME = 3
LONGEST_PAUSE_MS = 30_000
DOZE_MS = 60_000
"""A keyboard that keeps the table waiting for this long, without a key, gets a stand-in."""


@dataclass(eq=False)
class Member:
    """A member is one screen and keyboard, with the people at it. With no people it only watches."""

    players: list[Player]
    is_host: bool = False
    rejoin_code: str = ""
    """This secret gets the member its place back."""
    ready: bool = False
    connected: bool = True
    frozen: bool = False
    """The member is connected, but is not keeping up with its frames."""
    removed: bool = False
    """The leader has removed this member."""
    draft_name: str | None = None
    """A newcomer who is being asked for a name has typed this so far."""
    lag_ms: float | None = None
    """This is the usual round trip of its connection."""
    last_key: float = 0
    """The member last pressed a key, or arrived, at this time."""

    @property
    def name(self) -> str:
        return ", ".join(player.name for player in self.players) or "A watcher"

    @property
    def present(self) -> bool:
        return self.connected and not self.frozen

    @property
    def credit_ms(self) -> float:
        return MOST_CREDIT_MS if self.lag_ms is None else min(MOST_CREDIT_MS, self.lag_ms + CREDIT_SLACK_MS)


class HostedMatch:
    """`owners` has each seat's member, or None for a bot. The ready check waits for the `expected`."""

    def __init__(
        self,
        match: Match,
        owners: Sequence[Member | None],
        clock: Clock,
        group: Group,
        expected: Iterable[Member] = (),
    ) -> None:
        self.match = match
        self.owners = tuple(owners)
        self._clock = clock
        self._group = group
        self._seated = list(dict.fromkeys(filter(None, owners)))
        self._links: dict[Member, ScreenLink] = {}
        self._pauses_left = dict.fromkeys(self._seated, PAUSES_A_GAME)
        self._dozing: set[Member] = set()
        self._expected = set(expected)
        self._unseen: set[Member] | None = None
        self._pausing_host: Member | None = None
        self._moment: tuple[Phase, int] | None = None
        self._alarm: Alarm | None = None
        match.watchers.append(self._match_changed)
        self._match_changed()
        self.review()

    def close(self) -> None:
        self._set_alarm(None)
        self.match.close()

    def seats_of(self, member: Member) -> list[int]:
        return [seat for seat, owner in enumerate(self.owners) if owner is member]

    def give_seat(self, seat: int, member: Member) -> None:
        """Note that one of a member's people has slapped in at this seat, or taken it over from a bot."""
        self.owners = (*self.owners[:seat], member, *self.owners[seat + 1 :])
        if member not in self._seated:
            self._seated.append(member)
            self._pauses_left[member] = PAUSES_A_GAME

    def link_for(self, member: Member) -> ScreenLink:
        """Make a fresh link for a screen that comes to the table."""
        link = ScreenLink(self.seats_of(member), member.credit_ms)
        self._links[member] = link
        if link.seats:
            self.heard_from(member)
        return link

    def has_stand_in(self, seat: int) -> bool:
        owner = self.owners[seat]
        return (
            owner is not None
            and not self._is_expected(owner)
            and (
                not owner.present
                or owner in self._dozing
                or self.match.players[seat].name in self._group.away
            )
        )

    def _is_expected(self, member: Member) -> bool:
        waiting = self.match.phase is Phase.READY and member in self._expected
        return waiting and not (member.connected or member.removed)

    def start_when_seen_by(self, members: Iterable[Member]) -> None:
        """Start as soon as these members' tables are on view, with no ready check and no countdown."""
        self._unseen = set(members)
        self.review()

    def seen_by(self, member: Member) -> None:
        if self._unseen:
            self._unseen.discard(member)
            self.review()

    def review(self) -> None:
        """Bring links and stand-ins into line with who is there."""
        for member, link in self._links.items():
            link.credit_ms, link.absent = member.credit_ms, not member.present
        for seat, owner in enumerate(self.owners):
            if self.has_stand_in(seat):
                self.match.stand_in(seat)
                if seat not in self.match.ready:
                    self.match.mark_ready(seat)
            elif owner and self._has_caught_up(owner):
                self.match.hand_back(seat)
        if self._unseen is not None and not any(m.present or self._is_expected(m) for m in self._unseen):
            self._unseen = None
            if self.match.phase in (Phase.READY, Phase.COUNTDOWN):
                self.match.start()

    def _has_caught_up(self, member: Member) -> bool:
        """Where the last hand loses, a stand-in finishes the card that was turned in its person's absence."""
        match, link = self.match, self._links.get(member)
        if not match.setup.spec.every_key_counts or match.phase is not Phase.PLAYING:
            return True
        if not link or not link.frames or link.frames[-1].is_catching_up:
            return False
        is_current = link.frames[-1].revision == match.engine.table.revision
        return is_current and not match.engine.view(None).facts().get("racing")

    def excuse(self, member: Member) -> None:
        """Have a bot stand in for a member who cannot play for now, until they are heard from."""
        self._dozing.add(member)
        self.review()

    def heard_from(self, member: Member) -> None:
        member.last_key = self._clock.now()
        if member in self._dozing:
            self._dozing.remove(member)
            self.review()

    def may_pause(self, member: Member) -> bool:
        return member.is_host or (bool(member.players) and self._pauses_left.get(member, 0) > 0)

    def may_go_on(self, member: Member) -> bool:
        """Only the host ends the host's pause, as long as their terminal answers."""
        held = self._pausing_host is not None and self._pausing_host.present
        return member.is_host or (member in self._seated and not held)

    def pause(self, member: Member, why: str = "") -> None:
        """The host pauses freely. A guest with a seat has a few pauses, which end by themselves."""
        if self.match.phase not in (Phase.PLAYING, Phase.COUNTDOWN) or not self.may_pause(member):
            return
        self._pausing_host = member if member.is_host else None
        if member.is_host:
            self.match.pause(f"The host paused. {why}".strip())
            return
        self._pauses_left[member] -= 1
        seconds = LONGEST_PAUSE_MS // 1000
        self.match.pause(f"{member.players[0].name} paused, for {seconds} seconds at most. {why}".strip())
        self._set_alarm(self._clock.call_at(self._clock.now() + LONGEST_PAUSE_MS, self.match.count_down))

    def _match_changed(self) -> None:
        moment = self.match.phase, self.match.engine.table.revision
        # A hand that lands just after a pause must not cancel the end of that pause.
        still_paused = self._moment and self._moment[0] is moment[0] is Phase.PAUSED
        if moment != self._moment and not still_paused:
            self._moment = moment
            self._wait_for_dozers()
            if any(not self.has_stand_in(seat) for seat in self.match.away):
                self.review()
        if self._expected and self.match.phase is not Phase.READY:
            self._expected.clear()
            self.review()

    def _wait_for_dozers(self) -> None:
        waiting = self.match.phase in (Phase.READY, Phase.PLAYING)
        self._set_alarm(self._clock.call_at(self._clock.now() + DOZE_MS, self._doze) if waiting else None)

    def _doze(self) -> None:
        self._wait_for_dozers()
        awake = [member for member in self._seated if member.present and member not in self._dozing]
        long_ago = self._clock.now() - DOZE_MS
        if self._expected and any(m.last_key <= long_ago and not self._is_waited_for(m) for m in awake):
            self._expected.clear()
            self.review()
        holding_up = {m for m in awake if m.last_key <= long_ago and self._is_waited_for(m)}
        # If all are silent, they have left the table together and nobody is kept waiting.
        if len(holding_up) < len(awake):
            self._dozing |= holding_up
            self.review()

    def _is_waited_for(self, member: Member) -> bool:
        match, seats = self.match, self.seats_of(member)
        if match.phase is Phase.READY:
            return not match.ready.issuperset(seats)
        turn = match.engine.view(None).turn
        return any(match.engine.view(seat).offers() for seat in seats) if turn is None else turn in seats

    def _set_alarm(self, alarm: Alarm | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = alarm
