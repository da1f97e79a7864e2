"""Finished rungs: one JSON line each, only ever appended, so that two running copies lose nothing."""

import json
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from cardslap.engine.errors import UserError
from cardslap.play.ladder import CLIMBER, Progress, Rung, has_climbed, rung_of
from cardslap.play.match.match import Match
from cardslap.play.match.seats import Player
from cardslap.records.fields import optional_whole, parse_object, required
from cardslap.records.reader import read_record
from cardslap.records.text import clean_name
from cardslap.store.home import Home
from cardslap.store.last_table import load_plan
from cardslap.store.names import Names
from cardslap.store.resume import last_unfinished, players_of

FILE = "ladder.jsonl"
VERSION = 1
MOST_BYTES = 16_000_000


class _Climb(NamedTuple):
    date: float
    player: str
    rival: str
    won: bool


class Climbs:
    """Everybody's progress, under today's names. With no `home` it is kept only in memory."""

    def __init__(self, home: Home | None) -> None:
        self._home = home
        self._by_player: dict[str, Progress] = defaultdict(Progress)
        self._latest = ""
        if home:
            self._load(home)

    def of(self, name: str) -> Progress:
        return self._by_player[name.casefold()]

    def climber(self, name: str = "") -> Player:
        """Gives this player, or else the one who climbed last, with their keys from the last table."""
        plan = load_plan(self._home)
        first = plan.first_person()
        name = name or self._latest or first.name
        namesakes = (each for each in plan.players if each.name.casefold() == name.casefold())
        return Player(name, keys=next((each.keys for each in namesakes if not each.level), first.keys))

    def note(self, match: Match) -> None:
        """Takes the result of a match, if that is a finished rung."""
        if not (match.engine.table.result and (rung := rung_of(match.players))):
            return
        name, won = match.players[CLIMBER].name, has_climbed(match)
        self.of(name).add(rung.rival, won=won)
        if home := self._home:
            date = datetime.now(UTC).isoformat(timespec="microseconds")
            line = {"version": VERSION, "date": date, "player": name, "rival": rung.rival, "won": won}
            with home.saving(home.data / FILE):
                home.data.mkdir(parents=True, exist_ok=True)
                with (home.data / FILE).open("a", encoding="utf-8") as file:
                    # The newline comes first, which also ends a line that was torn.
                    file.write(f"\n{json.dumps(line, ensure_ascii=False)}")

    def _load(self, home: Home) -> None:
        climbs = _read(home)
        try:
            names = Names(home)
        except UserError as error:
            home.warn(str(error))
            names = None
        for climb in climbs:
            if name := names.now(climb.player, climb.date) if names else climb.player:
                self.of(name).add(climb.rival, won=climb.won)
                self._latest = name


def unfinished_rung(home: Home) -> tuple[str, Rung] | None:
    """Gives the climber's name and the rung, if the game that would be resumed is one."""
    with suppress(UserError):
        players = players_of(read_record(last_unfinished(home)))
        if rung := rung_of(players):
            return players[CLIMBER].name, rung
    return None


def _read(home: Home) -> list[_Climb]:
    """A line that cannot be read is told of and left where it is, and all the others count."""
    path = home.data / FILE
    try:
        with path.open("rb") as file:
            rows = file.read(MOST_BYTES).decode("utf-8-sig", "replace").split("\n")
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        home.warn(f"{path}: cannot be read: {error.strerror}.")
        return []
    climbs, problems = [], []
    for number, row in enumerate(rows, 1):
        try:
            climbs += [_climb(row)] if row.strip() else []
        except UserError as error:
            problems.append(f"{path}, line {number}: {error}")
    if problems:
        which = "That line is" if len(problems) == 1 else f"{len(problems):,} lines are"
        home.warn(f"{problems[0]} {which} passed over.")
    return climbs


def _climb(row: str) -> _Climb:
    fields = parse_object(row)
    if (optional_whole(fields, "version", 10**6, 1) or VERSION) > VERSION:
        raise UserError("was saved by a newer cardslap.")
    try:
        date = datetime.fromisoformat(required(fields, "date"))
    except (TypeError, ValueError):
        raise UserError('"date" must be written like "2026-12-25T18:30:00+00:00".') from None
    if not isinstance(won := fields.get("won"), bool):
        raise UserError('"won" must be true or false.')
    return _Climb(
        date.replace(tzinfo=date.tzinfo or UTC).timestamp(),
        clean_name(str(required(fields, "player"))),
        str(required(fields, "rival")).casefold(),
        won,
    )
