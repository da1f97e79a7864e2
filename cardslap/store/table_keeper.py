"""Keeping a hosted table's file up to date, and filling a room from it."""

from collections.abc import Mapping, MutableMapping, Sequence
from contextlib import suppress
from itertools import chain, repeat

from cardslap.engine.errors import UserError
from cardslap.games import find_game
from cardslap.play.evening.party import Party
from cardslap.play.evening.plan import Plan
from cardslap.play.match.clock import Alarm, Clock
from cardslap.play.match.seats import Player, check_names
from cardslap.play.room.hosted_match import Member
from cardslap.play.room.room import Room
from cardslap.store.archive import Archive
from cardslap.store.home import Home
from cardslap.store.hosted_table import (
    Door,
    SavedGame,
    SavedMember,
    SavedTable,
    load_table,
    save_table,
    table_file,
)
from cardslap.store.resume import resume
from cardslap.store.settings import ASCII, BELL, COACH, KEYBOARD, MOTION, Settings
from cardslap.store.toml import naming

CHECK_MS = 2000
"""Rules, keys and themes change without a word to the room."""
_GUESTS_OPTIONS = (KEYBOARD, ASCII, MOTION, COACH, BELL)


def saved_plan(home: Home, table: SavedTable) -> Plan:
    with naming(table_file(home)):
        spec = find_game(table.game)
        preset = spec.preset(table.preset).name
        spec.resolve(preset, table.rules)
        return Plan(spec, [Player.from_json(bot) for bot in table.bots], preset, spec.parse(table.rules))


class TableKeeper:
    """`settings` are those of the room's guests."""

    def __init__(
        self,
        home: Home,
        room: Room,
        archive: Archive,
        door: Door,
        settings: MutableMapping[Member, Settings],
        clock: Clock,
    ) -> None:
        self._home = home
        self._room = room
        self._archive = archive
        self._door = door
        self._settings = settings
        self._clock = clock
        self._saved: SavedTable | None = None
        self._alarm: Alarm | None = None
        self._to_take_up: SavedGame | None = None
        self.spares_last_table = False
        """A table that was opened by mistake does not cost the last one its game, until it is used."""
        with suppress(UserError):
            game = load_table(home).unfinished
            self.spares_last_table = game is not None and (home.records / game.record).is_file()

    def start(self) -> None:
        """A game that cannot go on gives a warning, and the table opens without it."""
        if self._to_take_up:
            try:
                self._take_up(self._to_take_up)
            except UserError as error:
                self._home.warn(f"The table is back, but not its game: {error}")
        self._room.watchers.append(self._save)
        self._check()

    def stop(self) -> None:
        """Call this before the room is cleared, so that the file keeps the table as it was."""
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
            self._room.watchers.remove(self._save)
            self._save()

    def _check(self) -> None:
        self._save()
        self._alarm = self._clock.call_at(self._clock.now() + CHECK_MS, self._check)

    def _save(self) -> None:
        room = self._room
        self.spares_last_table &= not room.hosted and all(member.is_host for member in room.members)
        if not self.spares_last_table and (table := self._table()) != self._saved:
            self._saved = table
            save_table(self._home, table)

    def _table(self) -> SavedTable:
        room, plan = self._room, self._room.plan
        return SavedTable(
            self._door,
            plan.spec.id,
            plan.preset,
            dict(plan.changes),
            [bot.as_json() for bot in plan.players],
            [self._member(member) for member in room.members],
            room.locked,
            dict(room.group.wins),
            self._unfinished(),
        )

    def _member(self, member: Member) -> SavedMember:
        settings = self._settings.get(member)
        names = ("theme", *(option.name for option in _GUESTS_OPTIONS)) if settings else ()
        chosen = {name: getattr(settings, name) for name in names}
        return SavedMember([player.as_json() for player in member.players], member.rejoin_code, chosen)

    def _unfinished(self) -> SavedGame | None:
        room, record = self._room, self._archive.latest
        if not (record and (room.playing or room.party_is_on)):
            return None
        places: dict[Member | None, int] = {member: place for place, member in enumerate(room.members)}
        return SavedGame(record.name, [places.get(owner) for owner in room.recorded_owners])

    def bring_back(self, table: SavedTable) -> None:
        """Every member is away at first. The game needs a running clock, so it comes with `start`."""
        room = self._room
        self.spares_last_table = False
        with naming(table_file(self._home)):
            for saved in table.members:
                people = [Player.from_json(player) for player in saved.players]
                member = Member(people, not saved.rejoin_code, saved.rejoin_code, connected=False)
                room.members.append(member)
                self._settings[member] = _guest_settings(saved.settings)
            check_names(room.everybody())
        room.group.wins.update(table.score)
        self._to_take_up = table.unfinished

    def _take_up(self, game: SavedGame) -> None:
        path, members = self._home.records / game.record, self._room.members
        if not path.is_file():
            raise UserError("it had not begun, or its record is gone.")
        evening = resume(self._home, path, self._clock, self._archive)
        match = evening.match
        if len(game.owners) > len(match.players):
            match.close()
            raise UserError(f"{path}: has other seats than the table had.")
        # The host may have been killed after a join was in the record and before it was in the table's file.
        owners = [
            None if player.level else _owner(members, place, player)
            for place, player in zip(chain(game.owners, repeat(None)), match.players, strict=False)
        ]
        self._room.take_up(match, owners, evening if isinstance(evening, Party) else None)


def _owner(members: Sequence[Member], place: int | None, player: Player) -> Member:
    """Somebody who has left for good keeps their seat, with a stand-in."""
    return members[place] if place is not None and place < len(members) else Member([player], connected=False)


def _guest_settings(saved: Mapping[str, str | bool]) -> Settings:
    settings = Settings(theme=str(saved.get("theme", "")))
    for option in _GUESTS_OPTIONS:
        if option.name in saved:
            setattr(settings, option.name, option.parse(saved[option.name]))
    return settings
