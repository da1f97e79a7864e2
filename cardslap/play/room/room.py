"""A room is a group at several keyboards, which stays together from game to game. It knows nothing of SSH."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from cardslap.bots.levels import DEFAULT_LEVEL
from cardslap.engine.engine import Engine
from cardslap.engine.errors import UserError, quote
from cardslap.engine.spec import Setup, Spec
from cardslap.play.evening.group import Group, following
from cardslap.play.evening.lengths import first_offer
from cardslap.play.evening.party import Book, Party
from cardslap.play.evening.plan import Plan, fit_one_keyboard, fresh_seed
from cardslap.play.evening.running_order import Turnout
from cardslap.play.evening.sudden_death import SUDDEN_DEATH
from cardslap.play.match.clock import Clock
from cardslap.play.match.match import Match, Phase
from cardslap.play.match.seats import MOST_SEATS, Player, free_name, new_person
from cardslap.play.practice.warm_up import WarmUp
from cardslap.play.room.hosted_match import HostedMatch, Member
from cardslap.play.room.talk import Talk
from cardslap.records.text import clean_name

MOST_AWAY = 10
"""This many places are kept for members who have dropped, besides those with a seat in the current game."""
IDLE_LEADER_MS = 120_000

Seating = list[tuple[Member | None, Player]]


def _fullest_keyboard(seating: Seating) -> list[Player]:
    sharing = ([player for other, player in seating if other is owner] for owner, _ in seating if owner)
    return max(sharing, key=len, default=[])


def _turnout(seating: Seating) -> Turnout:
    return Turnout(len(seating), len(_fullest_keyboard(seating)))


def _catch_up_on_names(party: Party, owners: Sequence[Member | None]) -> None:
    """Tell the party of names that were changed after its last deal, which the record does not have."""
    for owner, player in zip(owners, party.seated, strict=True):
        if owner and len(owner.players) == owners.count(owner) == 1:
            with suppress(UserError):
                party.rename(player.name, owner.players[0].name)


class Room:
    """`plan` holds the game, its rules and the bots that were asked for. `watchers` hear of each change."""

    def __init__(
        self, plan: Plan, clock: Clock, on_match: Callable[[Match], None] = lambda match: None
    ) -> None:
        self.plan = plan
        self.members: list[Member] = []
        self.hosted: HostedMatch | None = None
        self.party: Party | None = None
        self.talk = Talk(clock)
        self.warm_up: WarmUp | None = None
        """This is the party's latest practice."""
        self.book: Book | None = None
        self._away_at_deal: list[Member] = []
        self._party_owners: Sequence[Member | None] = ()
        self.locked = False
        """Newcomers are turned away."""
        self.at_once = False
        """Games start with no ready check and no countdown."""
        self.stack: Callable[[Setup], Setup] = lambda setup: setup
        """This may put set cards or a seed into a game's set-up."""
        self.watchers: list[Callable[[], None]] = []
        self.announce: Callable[[str], None] = lambda sentence: None
        self._clock = clock
        self._on_match = on_match
        self.group = Group()

    @property
    def leader(self) -> Member | None:
        """Return the earliest member who is present, which is the host if there is one."""
        return next((member for member in self.members if member.present), None)

    @property
    def playing(self) -> bool:
        return self.hosted is not None and self.hosted.match.phase is not Phase.OVER

    @property
    def leader_is_idle(self) -> bool:
        """A guest who leads and has wandered off must not keep the rest from playing."""
        leader = self.leader
        return bool(leader and not leader.is_host and self._clock.now() - leader.last_key >= IDLE_LEADER_MS)

    def take_lead(self, member: Member) -> None:
        if self.leader_is_idle:
            self.members.sort(key=lambda other: other is not member)
            self.changed()

    def changed(self) -> None:
        if self.hosted:
            self.hosted.review()
        for watcher in self.watchers[:]:
            watcher()

    def join(self, member: Member) -> None:
        people, member.players[:] = member.players[:], []
        self.members.append(member)
        for person in people:
            is_free = person.colour is not None and all(
                person.colour != other.colour for other in self.everybody()
            )
            member.players.append(person if is_free else replace(person, colour=self.new_person().colour))
        self.come_back(member)

    def holds_seat(self, member: Member) -> bool:
        """Say whether a member has a seat in the game or the party that is on."""
        return (self.playing or self.party_is_on) and member in self.recorded_owners

    def drop(self, member: Member) -> None:
        """Note that a member's connection has gone.

        Their place is kept, until many others have dropped too.
        """
        member.connected = member.ready = member.frozen = False
        away = [m for m in self.members if not (m.connected or m is member or self.holds_seat(m))]
        for forgotten in away[: max(0, len(away) + 1 - MOST_AWAY)]:
            self._forget(forgotten)
        self.locked &= any(other.connected for other in self.members)
        self.changed()

    def come_back(self, member: Member) -> None:
        member.connected, member.frozen, member.last_key = True, False, self._clock.now()
        self.changed()

    def leave(self, member: Member) -> None:
        """Forget a member who has left for good. A bot plays out any seat that they have."""
        if member in self.members:
            self._forget(member)
            self.drop(member)

    def remove(self, member: Member) -> None:
        member.removed = True
        self.leave(member)

    def _forget(self, member: Member) -> None:
        self.members.remove(member)
        for player in member.players:
            self.group.forget(player.name)

    def everybody(self) -> list[Player]:
        return [*(player for member in self.members for player in member.players), *self.plan.players]

    def known_players(self) -> list[Player]:
        """List everybody here, and those who have left but still have a seat in the game that is on."""
        here = self.everybody()
        in_game = self.hosted.match.players if self.hosted and self.playing else ()
        return [*here, *(each for each in in_game if all(each.name != other.name for other in here))]

    def new_person(self) -> Player:
        in_party = self.party.players if self.party and self.party_is_on else ()
        known = self.known_players()
        return new_person([*known, *(each for each in in_party if each not in known)])

    def unseated(self) -> list[tuple[Member, Player]]:
        """List the people who are only watching the game that is on."""
        seated = {player.name for player in self.hosted.match.players} if self.hosted else set()
        return [
            (member, p)
            for member in self.members
            if member.present
            for p in member.players
            if p.name not in seated
        ]

    def give_seat(self, member: Member, seat: int, bot: Player | None) -> None:
        """Note that one of a member's people has slapped in, or has taken over this bot."""
        assert self.hosted
        self.plan.players[:] = [each for each in self.plan.players if each != bot]
        self.hosted.give_seat(seat, member)
        self.announce(f"{self.hosted.match.players[seat].name} joins the game")
        self.changed()

    def rename(self, member: Member, place: int, typed: str) -> None:
        name, old = clean_name(typed), member.players[place]
        if any(other is not old and other.name.casefold() == name.casefold() for other in self.everybody()):
            raise UserError(
                f"the name {quote(name)} is taken. To get your seat back, use your rejoin line. "
                "The host can find it under Guests."
            )
        self.rename_in_party(old.name, name)
        member.players[place] = replace(old, name=name)
        self.group.rename(old.name, name)
        if name != old.name:
            self.announce(f"{old.name} is now called {name}")
        self.changed()

    def rename_in_party(self, old: str, new: str) -> None:
        if self.party and self.party_is_on:
            self.party.rename(old, new)

    def _take_draft_names(self) -> None:
        for member in self.members:
            if member.draft_name and member.players:
                with suppress(UserError):
                    self.rename(member, 0, member.draft_name)

    def change_bots(self, by: int) -> None:
        """Add or remove a bot. Bots that only make up the number count as if they had been asked for."""
        spec, bots = self.plan.spec, self.plan.players
        seating = self.seating()
        if by > 0 and len(seating) >= spec.max_players:
            raise UserError(f"{spec.title} has room for {spec.max_players} players.")
        bots[:] = [player for owner, player in seating if not owner]
        if by > 0:
            bots.append(self._new_bot(bots))
        elif bots:
            spec.check_seats(len(seating) - 1)
            bots.pop()
        self.changed()

    def set_bot_level(self, level: str) -> None:
        self.plan.players[:] = [replace(bot, level=level) for owner, bot in self.seating() if not owner]
        self.changed()

    def _new_bot(self, others: Sequence[Player]) -> Player:
        level = self.plan.players[-1].level if self.plan.players else DEFAULT_LEVEL
        return Player(free_name([*self.everybody(), *others], bot=True), level)

    def choose_game(self, spec: Spec) -> None:
        self.plan.spec = spec
        self.plan.choose_preset(first_offer(spec, len(self.seating())))
        self.changed()

    def seating(self) -> Seating:
        """Seat people before bots. If there are too many, those who have sat out longest come first."""
        return self._seating(self.plan.spec.min_players, self.plan.spec.max_players)

    @property
    def party_is_on(self) -> bool:
        return self.party is not None and not self.party.is_over

    @property
    def coming_party_game(self) -> Spec | None:
        """Return the party game that those who are present would be dealt."""
        if self.party and self.party.tied:
            return SUDDEN_DEATH
        return self.party.next_game_for(*_turnout(self.party_seating())) if self.party else None

    def next_seating(self) -> Seating:
        if self.party and (tied := self.party.tied):
            seating = zip(self.recorded_owners, self.party.seated, strict=True)
            return [(owner, player) for owner, player in seating if player in tied]
        return self.party_seating() if self.party and self.party.next_game else self.seating()

    @property
    def is_recorded(self) -> bool:
        """Say whether the game on the table has a record. Practice and sudden death have none."""
        return self.hosted is not None and (not self.party or self.hosted.match is self.party.match)

    @property
    def recorded_owners(self) -> Sequence[Member | None]:
        """Return the member who has each seat in the latest game that has a record."""
        return self.hosted.owners if self.hosted and self.is_recorded else self._party_owners

    def _seating(self, fewest: int, most: int, expected: Sequence[Member | None] = ()) -> Seating:
        here = [member for member in self.members if member.present or member in expected]
        owners = {player: member for member in here for player in member.players}
        seated = self.group.seating([*owners, *self.plan.players], fewest, most)
        return [(owners.get(player), player) for player in seated]

    def wins(self, match: Match) -> list[int]:
        """Return the running score of a match's players."""
        return self.group.score(match)

    def deal(self) -> None:
        """Start the planned game. A rematch with the same players needs no ready check."""
        self._take_draft_names()
        spec, seating = self.plan.spec, self.seating()
        players = [player for _, player in seating]
        rules = fit_one_keyboard(spec, self.plan.rules, _fullest_keyboard(seating))
        setup = self.stack(Setup(spec, tuple(player.name for player in players), rules, fresh_seed()))
        last = self.hosted.match if self.hosted and not self.party else None
        again = following(last, setup) if last else None
        match = Match(Engine(again or setup), players, self._clock)
        self._on_match(match)
        self.party = None
        self._sit(match, [owner for owner, _ in seating], briefed=again is not None)

    def party_seating(self) -> Seating:
        """Those who are present play. A seat whose connection has dropped is kept for one more game."""
        seated = self.recorded_owners if self.party and self.party.next_game else ()
        return self._seating(2, MOST_SEATS, [owner for owner in seated if owner not in self._away_at_deal])

    def start_party(self, choose_games: Callable[[Turnout, int], Sequence[Spec]], own: str = "") -> None:
        """Start a party with the games that `choose_games` picks, given the turnout and a seed."""
        self._take_draft_names()
        seating, seed = self.party_seating(), fresh_seed()
        players, turnout = [player for _, player in seating], _turnout(seating)
        games = choose_games(turnout, seed)
        self.party = Party(
            games, players, seed, self._clock, self._on_match, sharing=turnout.sharing, own=own
        )
        self.party.book = self.book
        self._deal_party_game(self.party, seating)

    def go_on_with_party(self) -> None:
        assert self.party
        self._take_draft_names()
        seating = self.next_seating()
        if self.party.tied:
            self._party_owners = self.recorded_owners
            self._sit(self.party.deal_sudden_death(), [owner for owner, _ in seating])
        else:
            self._deal_party_game(self.party, seating)

    def _deal_party_game(self, party: Party, seating: Seating) -> None:
        match = party.next_match([player for _, player in seating], _turnout(seating).sharing)
        owners = self._party_owners = [owner for owner, _ in seating]
        self._away_at_deal = [owner for owner in owners if owner and not owner.present]
        if not self.at_once and party.is_new_to_somebody:
            self.warm_up = WarmUp(match, self._clock, partial(self._sit, match, owners))
            self._sit(self.warm_up.match, owners)
        else:
            self._sit(match, owners)

    def skip_party_game(self) -> None:
        """Nobody scores for the game that is on, and everybody goes to the scoreboard."""
        if self.party and self.hosted and self.playing:
            self._party_owners = self.recorded_owners
            self.party.skip()
            self.party.close()
            self.hosted.close()
            self.announce(f"{self.hosted.match.setup.spec.title} is skipped")
            self.hosted = None
            self.changed()

    def take_up(self, match: Match, owners: Sequence[Member | None], party: Party | None) -> None:
        """Go on with a game from its record. No bot takes an absent member's seat until play starts again."""
        self.party = party
        if party:
            party.book = self.book
            _catch_up_on_names(party, owners)
        if match.engine.table.result:
            match.start()
        self.hosted = HostedMatch(match, owners, self._clock, self.group, expected=self.members)
        if self.playing:
            match.watchers.append(self._count_win)
            self.announce(f"{match.setup.spec.title} waits to go on: {', '.join(match.setup.players)}")
            if self.at_once:
                self.hosted.start_when_seen_by(filter(None, owners))
        self.changed()

    def end_game(self) -> None:
        """Abandon the game and any party, and bring everybody back to the lobby."""
        if self.hosted:
            self.hosted.close()
        if self.party:
            self.party.close()
        self.hosted = self.party = None
        self.changed()

    def _sit(self, match: Match, owners: Sequence[Member | None], *, briefed: bool = False) -> None:
        if self.hosted:
            self.hosted.close()
        for member in self.members:
            member.ready = False
        self.group.dealt(match, self.everybody())
        self.hosted = HostedMatch(match, owners, self._clock, self.group)
        is_practice = self.warm_up is not None and match is self.warm_up.match
        match.watchers.append(self._count_win if not self.party or match is self.party.match else self._ended)
        self.announce(
            f"{match.setup.spec.title}{' practice' * is_practice} begins: {', '.join(match.setup.players)}"
        )
        self.changed()
        if self.at_once:
            self.hosted.start_when_seen_by(self.members)
        elif briefed or not any(owners):
            match.count_down()

    def _ended(self) -> None:
        """Tell the watchers when a practice or a sudden death ends. Neither adds to the score."""
        if self.hosted and not self.playing:
            self.hosted.match.watchers.remove(self._ended)
            if self.party and self.party.is_over:
                self.announce(f"The party is won by {', '.join(self.party.champions)}")
            self.changed()

    def _count_win(self) -> None:
        assert self.hosted
        match = self.hosted.match
        if match.engine.table.result:
            match.watchers.remove(self._count_win)
            winners = self.group.count(match)
            self.announce(f"{match.setup.spec.title} ends: won by {', '.join(winners) or 'nobody'}")
            self.changed()
