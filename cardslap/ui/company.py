"""The people at one keyboard, as they walk up to the table and away from it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardslap.engine.errors import UserError, quote
from cardslap.play.evening.group import Group
from cardslap.play.match.match import Match, Phase
from cardslap.play.match.seats import MOST_SEATS, Player, free_name, new_person
from cardslap.records.text import clean_name
from cardslap.store.last_table import save_players
from cardslap.store.regulars import note_regulars, regulars
from cardslap.ui.own_keys import free_pair, in_keyboard_order, keep_keys, settle_in
from cardslap.ui.session import Session


class Company:
    """It changes `players` in place. That list holds the people here, and at a local table the bots too."""

    def __init__(self, session: Session, group: Group, players: list[Player]) -> None:
        self.session = session
        self.group = group
        self.players = players
        self.on_rename: Callable[[str, str], None] = lambda old, new: None
        """It may refuse the new name, with a `UserError`."""
        self._regulars: list[Player] | None = None

    def everybody(self) -> Sequence[Player]:
        """These are all who have a name and a colour, at this keyboard or another."""
        return self.players

    @property
    def may_let_in(self) -> bool:
        """Says whether this keyboard decides who gets a seat in a running game."""
        return True

    def changed(self) -> None:
        """Is called after anybody has come, gone or been renamed."""

    def take_seat(self, person: Player, seat: int, bot: Player | None) -> None:
        """A newcomer has a seat of the running game, which was this bot's or is a new one."""
        self.players[:] = [*(player for player in self.players if player != bot), person]
        self.group.away.discard(person.name)
        self.changed()

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if not player.level]

    def owner_of(self, key: str) -> Player | None:
        settle_in(self.players, self.session.keyboard)
        return next((person for person in self.people if key in person.keys), None)

    def absent_regulars(self) -> list[Player]:
        """Lists those who are not here, and whose usual keys are free."""
        if self._regulars is None:
            self._regulars = regulars(self.session.home)
        names = {player.name.casefold() for player in self.everybody()}
        taken = {key for person in self.people for key in person.keys}
        offered = []
        for regular in self._regulars:
            if regular.name.casefold() not in names and taken.isdisjoint(regular.keys[:2]):
                offered.append(regular)
                taken.update(regular.keys[:2])
        return offered

    def newcomer(self, keys: tuple[str, ...] = ()) -> Player:
        """Makes a person with these two keys, who is not yet at the table. A regular is known by them."""
        settle_in(self.players, self.session.keyboard)
        here = self.everybody()
        departed = self.group.departed(here)
        name = free_name([*here, *departed, *map(Player, self.group.former_names)], bot=False)
        own_keys = keys or free_pair(self.players, self.session.keyboard)
        person = replace(new_person([*here, *departed]), name=name, keys=own_keys)
        for regular in self.absent_regulars():
            if keys and set(regular.keys[:2]) == set(keys):
                colour = next((each.colour for each in departed if each.name == regular.name), person.colour)
                person = replace(person, name=regular.name, keys=regular.keys[:2], colour=colour)
        is_free = person.colour is not None and all(each.colour != person.colour for each in here)
        return person if is_free else replace(person, colour=new_person(here).colour)

    def named(self, person: Player, typed: str) -> Player:
        name = clean_name(typed)
        if any(
            each.name.casefold() == name.casefold() and each.name != person.name for each in self.everybody()
        ):
            raise UserError(f"the name {quote(name)} is taken.")
        return replace(person, name=name)

    def check_room(self) -> None:
        if len(self.people) >= MOST_SEATS:
            raise UserError(f"the table is full: it has {MOST_SEATS} seats.")

    def welcome(self, person: Player) -> None:
        self.check_room()
        self.players.append(person)
        self.group.away.discard(person.name)
        self.changed()

    def rename(self, old: str, typed: str) -> None:
        place = self._place_of(old)
        person = self.named(self.players[place], typed)
        self.on_rename(old, person.name)
        self.players[place] = person
        self.group.rename(old, person.name)
        self.changed()

    def leave(self, name: str) -> None:
        """A bot plays out their seat. Their score is kept, in case they come back."""
        del self.players[self._place_of(name)]
        self.set_away(name, True)

    def set_away(self, name: str, away: bool) -> None:
        self.group.away = self.group.away | {name} if away else self.group.away - {name}
        self.changed()

    def keep_keys(self, names: Sequence[str], keys: dict[int, tuple[str, ...]]) -> None:
        """Takes the keys that a game has given to each seat, so that later games give the same."""
        keep_keys(self.players, {names[seat]: own for seat, own in keys.items()})

    def _place_of(self, name: str) -> int:
        return [player.name for player in self.players].index(name)


class LocalCompany(Company):
    """Everybody is at this keyboard."""

    _match: Match | None = None
    _has_changed = False

    def seating(self, fewest: int = 2, most: int = MOST_SEATS) -> list[Player]:
        """Says who is dealt in next. They keep their first order until somebody comes or goes."""
        settle_in(self.players, self.session.keyboard)
        seated = self.group.seating(self.players, fewest, most)
        return in_keyboard_order(seated, self.session.keyboard) if self._has_changed else seated

    def welcome(self, person: Player) -> None:
        """A bot that was all of somebody's company makes way, as does one at a full table."""
        self.check_room()
        bots = [player for player in self.players if player.level]
        if bots and len(self.players) in (2, MOST_SEATS):
            self.players.remove(bots[-1])
        super().welcome(person)

    def follow(self, match: Match) -> None:
        """Is told of each game as it is dealt."""
        self._match = match
        settle_in(self.players, self.session.keyboard)
        self.group.dealt(match, self.players)
        self._review()
        if self.session.home:
            note_regulars(self.session.home, self.players)

    def changed(self) -> None:
        self._has_changed |= self._match is None or {p.name for p in self.players} != set(
            self._match.setup.players
        )
        self._review()
        if self.session.home:
            save_players(self.session.home, self.players)

    def _review(self) -> None:
        match = self._match
        if match is None or match.phase is Phase.OVER:
            return
        for seat, player in enumerate(match.players):
            if player.name in self.group.away and not player.level:
                match.stand_in(seat)
                match.mark_ready(seat)
            elif seat in match.away:
                match.hand_back(seat)
