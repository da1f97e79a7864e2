"""A run of short games with one scoreboard. People may come and go between the games."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from secrets import token_hex
from typing import TYPE_CHECKING, Protocol

from cardslap.engine.board import Result
from cardslap.engine.engine import Engine
from cardslap.engine.errors import UserError, quote
from cardslap.engine.spec import Setup, Spec
from cardslap.games import find_game
from cardslap.play.evening import party_scores
from cardslap.play.evening.party_scores import SKIPPED, Award, GameScore, leaders, points_of, score_of
from cardslap.play.evening.plan import fit_one_keyboard
from cardslap.play.evening.running_order import Turnout, has_seats, party_rules, replacement, suits
from cardslap.play.evening.sudden_death import sudden_death
from cardslap.play.match.clock import Clock
from cardslap.play.match.match import Match
from cardslap.play.match.seats import Player, check_names

if TYPE_CHECKING:
    from cardslap.records.notes import PartyNote

USUAL_GAMES = 5
MOST_GAMES = 30
NOTE = "party"
"""A record's header keeps the party so far under this key."""


class Book(Protocol):
    """It remembers other evenings."""

    def who_has_played(self, game: str) -> set[str]:
        """Gives people's names, folded to one case."""

    def note_end(self, party: str, winners: Sequence[str], awards: Sequence[Award]) -> None: ...


def ends_in_a_tie(note: "PartyNote", names: Sequence[str], result: Result) -> bool:
    """Says whether this result of a party's last game calls for sudden death."""
    last = SKIPPED._replace(names=list(names), points=[note.last_counts * each for each in points_of(result)])
    return len(set(leaders([*_earlier_rounds(note), last])).intersection(names)) > 1


def _earlier_rounds(note: "PartyNote") -> list[GameScore]:
    rounds = note.rounds[: len(note.order) - 1]
    return [
        GameScore(each.names or [], each.points, each.best_ms, each.burned, each.fouls) for each in rounds
    ]


class Party:
    """`on_match` is given each new game before it starts. `match` is the game that is on, or just over."""

    match: Match

    def __init__(
        self,
        games: Sequence[Spec],
        players: Sequence[Player],
        seed: int,
        clock: Clock,
        on_match: Callable[[Match], None] = lambda match: None,
        *,
        sharing: int | None = None,
        own: str = "",
    ) -> None:
        """Call `next_match` to open the first game. `sharing` is as for `next_match`."""
        if not 1 <= len(games) <= MOST_GAMES:
            raise UserError(f"a party has from 1 to {MOST_GAMES} games, not {len(games)}.")
        self.games = tuple(games)
        self.own = own
        """These combinations of the table's own are slapped in every game that takes them."""
        self.opened = 0
        """This many of the games have been dealt."""
        self.last_counts = 2 if len(games) > 1 else 1
        """The last game's points are multiplied by this."""
        self.book: Book | None = None
        """Without one, no game is new to anybody and no title is kept."""
        self.decider: Match | None = None
        """This is the sudden death, once it has been dealt."""
        self._deciding: list[int] = []
        """These seats of the last game play it."""
        self._is_title_shared = self._is_noted = False
        self._id = token_hex(8)
        self._seed = seed
        self._clock = clock
        self._on_match = on_match
        self._first_players = tuple(players)
        self._planned_for = self._turnout = _turnout(players, sharing)
        self._before: list[Player] = []
        """These played before the game that is on."""
        self._renamed: dict[int, str] = {}
        """These seats of the game that is on have a new name since it was dealt."""
        self._earlier: list[GameScore] = []
        self._latest: GameScore | None = None
        """The score of the game that is just over is kept, since screens ask on every frame."""
        self._skipping = False

    @classmethod
    def resumed(
        cls,
        note: "PartyNote",
        engine: Engine,
        players: Sequence[Player],
        clock: Clock,
        on_match: Callable[[Match], None],
    ) -> "Party":
        """Rebuilds a party from the note in a record's header and that record's game, finished or not."""
        games = [find_game(game) for game in note.order]
        party = cls(games, players, note.seed, clock, on_match, own=note.own)
        party._id, party.last_counts = note.id, note.last_counts
        party._planned_for = Turnout(*note.planned_for or party._turnout)
        party._before = [Player.from_json(saved) for saved in note.players]
        party._earlier = _earlier_rounds(note)
        party.opened = len(party._earlier)
        party._open(engine, players)
        return party

    @property
    def seated(self) -> tuple[Player, ...]:
        """These have the seats of the game that is on, or just over."""
        if not self.opened:
            return self._first_players
        return tuple(replace(p, name=self._renamed.get(s, p.name)) for s, p in enumerate(self.match.players))

    @property
    def players(self) -> tuple[Player, ...]:
        """Everybody who has played in the party, in the order in which they came."""
        return tuple({player.name: player for player in (*self._before, *self.seated)}.values())

    @property
    def rounds(self) -> list[GameScore]:
        if self.opened and self.match.engine.table.result:
            worth = self.last_counts if self.opened == len(self.games) else 1
            self._latest = self._latest or score_of(self.match, worth)
            return [*self._earlier, self._latest._replace(names=[player.name for player in self.seated])]
        return [*self._earlier, SKIPPED] if self._skipping else self._earlier

    @property
    def next_game(self) -> Spec | None:
        """The game that is planned next. `next_game_for` says what will be dealt in its place."""
        return self.games[self.opened] if self.opened < len(self.games) else None

    def next_game_for(self, count: int, sharing: int | None = None) -> Spec | None:
        """Gives the game for so many players. Without `sharing`, those who came or went were people.

        A game that did not suit the first table either was somebody's pick, and stays while it has the seats.
        """
        if sharing is None:
            sharing = max(0, self._turnout.sharing + count - self._turnout.seats)
        spec, turnout = self.next_game, Turnout(count, sharing)
        if not spec or suits(spec, turnout):
            return spec
        stays = has_seats(spec, count) and not suits(spec, self._planned_for)
        return spec if stays else replacement(spec, turnout, self.games)

    def totals(self, rounds: int | None = None) -> list[int]:
        """Gives the points of each of `players`, after so many games or all."""
        points = party_scores.totals(self.rounds[:rounds])
        return [points.get(player.name, 0) for player in self.players]

    def awards(self) -> list[Award]:
        return party_scores.awards(self.rounds)

    @property
    def is_new_to_somebody(self) -> bool:
        """Says whether the game that has just been dealt calls for practice."""
        spec = self.match.setup.spec
        if not self.book or self.match.started or self.match.engine.table.now:
            return False
        tonight = [each.names for each, game in zip(self._earlier, self.games, strict=False) if game is spec]
        others = [
            p.name for p in self.seated if not p.level and all(p.name not in names for names in tonight)
        ]
        return bool(others) and not self.book.who_has_played(spec.id).issuperset(map(str.casefold, others))

    @property
    def champions(self) -> list[str]:
        """Those who lead. Of several, only those still at the table count, and then only the quickest."""
        result = self.decider.engine.table.result if self.decider else None
        if result and result.winners:
            return [self.seated[self._deciding[seat]].name for seat in result.winners]
        top = leaders(self.rounds)
        return [player.name for player in self.seated if player.name in top] or top

    @property
    def tied(self) -> list[Player]:
        """These have a sudden death still to play."""
        settled = self._is_title_shared or (self.decider and self.decider.engine.table.result)
        if settled or not self._has_had_every_game:
            return []
        champions = self.champions
        level = [player for player in self.seated if player.name in champions]
        return level if len(level) > 1 else []

    @property
    def _has_had_every_game(self) -> bool:
        return not self.next_game and bool(self._skipping or self.match.engine.table.result)

    @property
    def is_over(self) -> bool:
        return self._has_had_every_game and not self.tied

    def deal_sudden_death(self) -> Match:
        tied = self.tied
        self._deciding = [seat for seat, player in enumerate(self.seated) if player in tied]
        setup = sudden_death(tuple(player.name for player in tied), self._seed + self.opened)
        self.decider = Match(Engine(setup), tied, self._clock)
        self.decider.watchers.append(self._note_if_over)
        return self.decider

    def _note_if_over(self) -> None:
        if self.book and not self._is_noted and self.is_over:
            self._is_noted = True
            people = {player.name for player in self.players if not player.level}
            awards = [a._replace(names=[name for name in a.names if name in people]) for a in self.awards()]
            self.book.note_end(self._id, [name for name in self.champions if name in people], awards)

    def close(self) -> None:
        for match in filter(None, (self.match, self.decider)):
            match.close()

    def rename(self, old: str, new: str) -> None:
        """Whoever takes the name of somebody who has left is that player, back again, and has both scores."""
        if old == new:
            return
        tables = [[player.name for player in self.seated], *(each.names for each in self._earlier)]
        if any(old in names and new in names for names in tables):
            raise UserError(f"somebody else in this party is called {quote(new)}.")

        def renamed(players: Sequence[Player]) -> list[Player]:
            return [replace(player, name=new) if player.name == old else player for player in players]

        self._renamed |= {seat: new for seat, player in enumerate(self.seated) if player.name == old}
        self._before, self._first_players = renamed(self._before), tuple(renamed(self._first_players))
        self._earlier = [
            each._replace(names=[new if name == old else name for name in each.names])
            for each in self._earlier
        ]

    def skip(self) -> None:
        """Give up the game that is on, with no points for anybody. With no sudden death, the tie stands."""
        self._skipping, self._is_title_shared = True, self.decider is not None
        (self.decider or self.match).pause()
        self._note_if_over()

    def again(self) -> "Party":
        """Returns a party of the same games for those who are seated, with new deals."""
        seed = self._seed + len(self.games)
        party = Party(self.games, self.seated, seed, self._clock, self._on_match, own=self.own)
        party._planned_for, party._turnout = self._planned_for, self._turnout
        party.book = self.book
        return party

    def next_match(self, players: Sequence[Player] | None = None, sharing: int | None = None) -> Match:
        """Deals to these players in this order, or else to the same as last time.

        Where there are several keyboards, `sharing` is the number of people at the fullest.
        """
        turnout = self._turnout if players is None else _turnout(players, sharing)
        players = self.seated if players is None else players
        spec = self.next_game_for(*turnout)
        assert spec
        check_names(players)
        spec.check_seats(len(players))
        spellings = {player.name.casefold(): player.name for player in self.players}
        for player in players:
            self.rename(spellings.get(player.name.casefold(), player.name), player.name)
        if self.opened:
            self._earlier, self._before = self.rounds, list(self.players)
            self.match.close()
        self.games = (*self.games[: self.opened], spec, *self.games[self.opened + 1 :])
        self._turnout, self._skipping = turnout, False
        at_keyboard = [player for player in players if not player.level][: turnout.sharing]
        rules = fit_one_keyboard(spec, party_rules(spec, len(players), self.own), at_keyboard)
        setup = Setup(spec, tuple(player.name for player in players), rules, self._seed + self.opened)
        return self._open(Engine(setup), players)

    def _open(self, engine: Engine, players: Sequence[Player]) -> Match:
        self.opened += 1
        self.match, self._renamed, self._latest = Match(engine, players, self._clock), {}, None
        self.match.notes[NOTE] = {
            "id": self._id,
            "game": self.opened,
            "games": len(self.games),
            "order": [game.id for game in self.games],
            "seed": self._seed,
            "last_counts": self.last_counts,
            "planned_for": list(self._planned_for),
            "players": [player.as_json() for player in self._before],
            "rounds": [each._asdict() for each in self._earlier],
            **({"own": self.own} if self.own else {}),
        }
        self._on_match(self.match)
        self.match.watchers.append(self._note_if_over)
        return self.match


def _turnout(players: Sequence[Player], sharing: int | None) -> Turnout:
    return Turnout.at_one_keyboard(players) if sharing is None else Turnout(len(players), sharing)
