"""The same players through a run of short games, with points and awards."""

from collections.abc import Callable, Sequence
from secrets import token_hex
from typing import TYPE_CHECKING, NamedTuple

from cardslap.engine.engine import Engine
from cardslap.engine.errors import UserError
from cardslap.engine.events import counted, only
from cardslap.engine.rng import Rng
from cardslap.engine.spec import Setup, Spec
from cardslap.games import all_games, find_game
from cardslap.kit.events import Burned
from cardslap.play.evening.lengths import short_preset
from cardslap.play.evening.plan import fit_one_keyboard
from cardslap.play.match.clock import Clock
from cardslap.play.match.match import Match
from cardslap.play.match.performance import best_time, has_won, performances
from cardslap.play.match.seats import Player

if TYPE_CHECKING:
    from cardslap.records.notes import PartyNote

USUAL_GAMES = 5
MOST_GAMES = 30
NOTE = "party"
"""A record's header keeps the party so far under this key."""


class GameScore(NamedTuple):
    """Each list has one finished game's figure for every seat."""

    points: list[int]
    best_ms: list[int | None]
    burned: list[int]
    fouls: list[int]


class Award(NamedTuple):
    title: str
    seats: list[int]
    detail: str


def suitable_games(players: int) -> list[Spec]:
    return [spec for spec in all_games() if spec.min_players <= players <= spec.max_players]


def shuffled_games(players: int, count: int, seed: int) -> list[Spec]:
    """Picks reflex games, with a calmer one as every third. None comes twice until all have come once."""
    rng = Rng(seed, NOTE)
    chosen: list[Spec] = []
    left: list[Spec] = []
    for place in range(count):
        left = left or suitable_games(players)
        wanted = [spec for spec in left if (spec.instinct is None) == (place % 3 == 2)]
        chosen.append(rng.choice(wanted or left))
        left.remove(chosen[-1])
    return chosen


def _score_of(match: Match) -> GameScore:
    """A seat scores a point for each player left behind, and one more for a win.

    A stand-in keeps its seat in the running for points, but its slaps count towards no award.
    """
    view, stand_ins = match.engine.view(None), match.stand_ins
    result, seats, events = view.result, range(view.seats), view.events()
    assert result
    done = performances(events, view.seats, without=stand_ins)
    burns = [e for e in only(events, Burned) if not stand_ins.played(e.seat, e.ms, e.ms)]
    decided = bool(result.winners or result.losers)
    return GameScore(
        [
            decided * sum(other > result.places[s] for other in result.places) + has_won(result, s)
            for s in seats
        ],
        [best_time(each.reactions) for each in done],
        [sum(e.count for e in burns if e.seat == s) for s in seats],
        [each.fouls for each in done],
    )


def _skipped_round(seats: int) -> GameScore:
    return GameScore([0] * seats, [None] * seats, [0] * seats, [0] * seats)


def places(points: Sequence[int]) -> list[int]:
    return [1 + sum(other > own for other in points) for own in points]


class Party:
    """`on_match` is given each new match before it starts. `match` is the game that is on, or just over."""

    match: Match

    def __init__(
        self,
        games: Sequence[Spec],
        players: Sequence[Player],
        seed: int,
        clock: Clock,
        on_match: Callable[[Match], None] = lambda match: None,
    ) -> None:
        """Call `next_match` to open the first game."""
        if not 1 <= len(games) <= MOST_GAMES:
            raise UserError(f"a party has from 1 to {MOST_GAMES} games, not {len(games)}.")
        for spec in games:
            spec.check_seats(len(players))
        self.games = tuple(games)
        self.players = tuple(players)
        self.fullest_keyboard: Sequence[Player] = self.players
        """These people share the keyboard that has most."""
        self.opened = 0
        """This many of the games have been dealt."""
        self._id = token_hex(8)
        self._seed = seed
        self._clock = clock
        self._on_match = on_match
        self._earlier: list[GameScore] = []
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
        party = cls([find_game(game) for game in note.order], players, note.seed, clock, on_match)
        party._id = note.id
        earlier = note.rounds[: len(party.games) - 1]
        party._earlier = [GameScore(each.points, each.best_ms, each.burned, each.fouls) for each in earlier]
        party.opened = len(party._earlier)
        party._open(engine)
        return party

    @property
    def rounds(self) -> list[GameScore]:
        if self.opened and self.match.engine.table.result:
            return [*self._earlier, _score_of(self.match)]
        return [*self._earlier, _skipped_round(len(self.players))] if self._skipping else self._earlier

    @property
    def next_game(self) -> Spec | None:
        return self.games[self.opened] if self.opened < len(self.games) else None

    def totals(self, rounds: int | None = None) -> list[int]:
        counted_rounds = self.rounds[:rounds]
        return [sum(each.points[seat] for each in counted_rounds) for seat in range(len(self.players))]

    def skip(self) -> None:
        """Give up the game that is on, with no points for anybody."""
        self._skipping = True
        self.match.pause()

    def again(self) -> "Party":
        """Returns a party of the same players and games, with new deals."""
        return Party(self.games, self.players, self._seed + len(self.games), self._clock, self._on_match)

    def next_match(self) -> Match:
        spec = self.next_game
        assert spec
        self._earlier, self._skipping = self.rounds, False
        if self.opened:
            self.match.close()
        rules = fit_one_keyboard(spec, spec.resolve(short_preset(spec)), self.fullest_keyboard)
        setup = Setup(spec, tuple(player.name for player in self.players), rules, self._seed + self.opened)
        return self._open(Engine(setup))

    def _open(self, engine: Engine) -> Match:
        self.opened += 1
        self.match = Match(engine, self.players, self._clock)
        self.match.notes[NOTE] = {
            "id": self._id,
            "game": self.opened,
            "games": len(self.games),
            "order": [game.id for game in self.games],
            "seed": self._seed,
            "rounds": [each._asdict() for each in self._earlier],
        }
        self._on_match(self.match)
        return self.match

    def awards(self) -> list[Award]:
        rounds, seats = self.rounds, range(len(self.players))
        best = [best_time([ms for r in rounds if (ms := r.best_ms[s])]) or 0 for s in seats]
        burned = [sum(r.burned[s] for r in rounds) for s in seats]
        fouls = [sum(r.fouls[s] for r in rounds) for s in seats]
        standings = [places(self.totals(done + 1)) for done in range(len(rounds))]
        climbed = [max((table[s] - standings[-1][s] for table in standings), default=0) for s in seats]
        fastest = best_time([ms for ms in best if ms]) or 0
        candidates = [
            ("Fastest hand", best, fastest, f"{fastest} ms"),
            ("Most burned", burned, max(burned), counted(max(burned))),
            ("Itchiest finger", fouls, max(fouls), counted(max(fouls), "foul")),
            ("Best comeback", climbed, max(climbed), f"up {counted(max(climbed), 'place')}"),
        ]
        return [
            Award(title, [seat for seat in seats if figures[seat] == top], detail)
            for title, figures, top, detail in candidates
            if top
        ]
