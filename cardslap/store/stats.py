"""Each person's figures, added up from the index. Wins come from finished games, and slaps from all."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import median
from typing import Any, NamedTuple

from cardslap.engine.errors import UserError, nearest, quote
from cardslap.play.match.performance import best_time
from cardslap.play.simulation import Frequencies
from cardslap.records.text import clean_name
from cardslap.store.home import Home
from cardslap.store.index import Index, IndexedGame, IndexedSeat
from cardslap.store.last_table import load_plan, save_plan
from cardslap.store.names import Names
from cardslap.store.titles import PartyEnd, party_ends

BIN_MS = 50
SLOWEST_BIN_MS = 1000
TREND_GAMES = 30


class PlayerGame(NamedTuple):
    """This is one person's part in one game."""

    entry: IndexedGame
    seat: IndexedSeat
    company: Sequence[str | None]
    """Each seat has the name that its player has today, or None if they are forgotten."""


class Rivalry(NamedTuple):
    name: str
    ahead: int
    level: int
    behind: int


@dataclass
class PlayerStats:
    name: str
    played: list[PlayerGame] = field(default_factory=list)
    """The oldest game comes first."""
    titles: int = 0
    """This counts the parties won."""
    awards: Counter[str] = field(default_factory=Counter)

    @cached_property
    def _results(self) -> list[IndexedSeat]:
        return [each.seat for each in self.played if each.seat.place and not each.seat.by_stand_in]

    @property
    def games(self) -> int:
        return len(self._results)

    @cached_property
    def wins(self) -> int:
        return sum(seat.won for seat in self._results)

    @cached_property
    def streaks(self) -> tuple[int, int]:
        """Returns the current run of wins, and the longest."""
        run = longest = 0
        for seat in self._results:
            run = run + 1 if seat.won else 0
            longest = max(longest, run)
        return run, longest

    @cached_property
    def fouls(self) -> int:
        return sum(each.seat.fouls for each in self.played)

    @cached_property
    def races_won(self) -> int:
        return sum(each.seat.races_won for each in self.played)

    @cached_property
    def reactions(self) -> Frequencies:
        written = ",".join(each.seat.reactions for each in self.played if each.seat.reactions)
        return Frequencies({int(ms): times for ms, times in Counter(written.split(",")).items() if ms})

    @property
    def accuracy(self) -> float | None:
        """Returns the share of slaps that were good."""
        good = self.reactions.total()
        return good / (good + self.fouls) if good or self.fouls else None

    @property
    def best_ms(self) -> int | None:
        return best_time(self.reactions)

    @cached_property
    def median_ms(self) -> int | None:
        return round(self.reactions.summary()["median"]) if self.reactions else None

    @cached_property
    def histogram(self) -> list[int]:
        """Counts the slaps in each `BIN_MS` from 0. The last bin also holds all that were slower."""
        bins = [0] * (SLOWEST_BIN_MS // BIN_MS + 1)
        for ms, times in self.reactions.items():
            bins[min(ms, SLOWEST_BIN_MS) // BIN_MS] += times
        return bins

    @cached_property
    def trend(self) -> list[int]:
        """Lists the median reaction in each of the latest games that had one, oldest first."""
        raced = [each.seat.reactions for each in self.played if each.seat.reactions]
        return [round(median(map(int, written.split(",")))) for written in raced[-TREND_GAMES:]]

    @cached_property
    def by_game(self) -> dict[str, "PlayerStats"]:
        """The most played game comes first."""
        games: dict[str, list[PlayerGame]] = defaultdict(list)
        for each in self.played:
            games[each.entry.game].append(each)
        ranked = sorted(games.items(), key=lambda item: (-len(item[1]), item[0]))
        return {game: PlayerStats(self.name, played) for game, played in ranked}

    @cached_property
    def rivals(self) -> list[Rivalry]:
        """Compares places in finished games. The rival who was met most often comes first."""
        met: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
        for entry, own, company in self.played:
            for name, other in zip(company, entry.seats, strict=True):
                if (
                    name
                    and name != self.name
                    and own.place
                    and other.place
                    and not (own.by_stand_in or other.by_stand_in)
                ):
                    met[name][1 + (own.place > other.place) - (own.place < other.place)] += 1
        return sorted((Rivalry(name, *met[name]) for name in met), key=lambda r: (-sum(r[1:]), r.name))

    def figures(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "wins": self.wins,
            "losses": sum(seat.lost for seat in self._results),
            "streak": self.streaks[0],
            "best_streak": self.streaks[1],
            "slaps": self.reactions.total(),
            "races_won": self.races_won,
            "fouls": self.fouls,
            "accuracy": None if self.accuracy is None else round(self.accuracy, 3),
            "best_ms": self.best_ms,
            "median_ms": self.median_ms,
        }

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            **self.figures(),
            "titles": self.titles,
            "awards": dict(self.awards.most_common()),
            "histogram": {"bin_ms": BIN_MS, "slaps": self.histogram},
            "trend_ms": self.trend,
            "by_game": {game: person.figures() for game, person in self.by_game.items()},
            "head_to_head": [rivalry._asdict() for rivalry in self.rivals],
        }


def player_stats(entries: Iterable[IndexedGame], names: Names) -> list[PlayerStats]:
    """Takes the newest entry first, and returns the biggest winner first. Bots count only as rivals."""
    people: dict[str, PlayerStats] = {}
    for entry in entries:
        if entry.state == "script":
            continue
        company: list[str | None] = []
        for seat in entry.seats:
            name = f"{seat.level} bots" if seat.level else names.now(seat.name, entry.began)
            if name and not seat.level:
                person = people.get(name.casefold()) or people.setdefault(name.casefold(), PlayerStats(name))
                # Two names at one table may have been made one since.
                if person.name not in company:
                    person.played.append(PlayerGame(entry, seat, company))
                name = person.name
            company.append(name)
    for person in people.values():
        person.played.reverse()
    return sorted(people.values(), key=lambda person: (-person.wins, -person.games, person.name))


def add_titles(people: Sequence[PlayerStats], ends: Iterable[PartyEnd], names: Names) -> None:
    by_key = {person.name.casefold(): person for person in people}

    def known(then: Iterable[str], end: PartyEnd) -> list[PlayerStats]:
        keys = {(names.now(name, end.ended) or "").casefold() for name in then}
        return [by_key[key] for key in keys if key in by_key]

    for end in ends:
        for person in known(end.winners, end):
            person.titles += 1
        for award, holders in end.awards.items():
            for person in known(holders, end):
                person.awards[award] += 1


class Statistics:
    """`people` is empty until `add_up` is called, and then as of the last call."""

    def __init__(self, home: Home, index: Index) -> None:
        self._home = home
        self._index = index
        self._names = Names(home)
        self.people: list[PlayerStats] = []

    def add_up(self) -> "Statistics":
        self.people = player_stats(self._index.entries(), self._names)
        add_titles(self.people, party_ends(self._home).values(), self._names)
        return self

    def find(self, typed: str) -> PlayerStats:
        by_key = {person.name.casefold(): person for person in self.people}
        key = clean_name(typed).casefold()
        if key in by_key:
            return by_key[key]
        near = nearest(key, by_key)
        hint = f" Did you mean {quote(by_key[near].name)}?" if near else ""
        raise UserError(f"nobody called {quote(typed)} has played.{hint}")

    def rename(self, person: PlayerStats, typed: str) -> str:
        """A name that another player has makes the two one. Returns the name, tidied."""
        name = clean_name(typed)
        self._names.change(person.name, name)
        self._rename_at_last_table(person.name, name)
        self.add_up()
        return name

    def forget(self, person: PlayerStats) -> None:
        self._names.change(person.name, None)
        self.add_up()

    def _rename_at_last_table(self, old: str, new: str) -> None:
        """Without this, the next game would be played under the old name."""
        if not self._home.last_table.exists():
            return
        plan = load_plan(self._home)
        keys = [player.name.casefold() for player in plan.players]
        if old.casefold() in keys and (new.casefold() not in keys or new.casefold() == old.casefold()):
            seat = keys.index(old.casefold())
            plan.players[seat] = replace(plan.players[seat], name=new)
            save_plan(self._home, plan)
