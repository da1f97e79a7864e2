"""A party's points and awards. They go by name, so that people can come and go between games."""

from collections.abc import Sequence
from typing import NamedTuple

from cardslap.engine.board import Result
from cardslap.engine.events import counted, only
from cardslap.kit.events import Burned
from cardslap.play.match.match import Match
from cardslap.play.match.performance import best_time, has_won, performances


class GameScore(NamedTuple):
    """Each list has one game's figure for every seat. A game that was skipped has no seats."""

    names: list[str]
    points: list[int]
    best_ms: list[int | None]
    burned: list[int]
    fouls: list[int]


SKIPPED = GameScore([], [], [], [], [])


class Award(NamedTuple):
    title: str
    names: list[str]
    detail: str


def points_of(result: Result) -> list[int]:
    """A seat scores a point for each player left behind, and one more for a win."""
    decided = bool(result.winners or result.losers)
    return [
        decided * sum(other > own for other in result.places) + has_won(result, seat)
        for seat, own in enumerate(result.places)
    ]


def score_of(match: Match, worth: int) -> GameScore:
    """A stand-in keeps its seat in the running for points, but its slaps count towards no award."""
    view, stand_ins = match.engine.view(None), match.stand_ins
    result, events = view.result, view.events()
    assert result
    done = performances(events, view.seats, without=stand_ins)
    burns = [e for e in only(events, Burned) if not stand_ins.played(e.seat, e.ms, e.ms)]
    return GameScore(
        [player.name for player in match.players],
        [worth * points for points in points_of(result)],
        [best_time(each.reactions) for each in done],
        [sum(e.count for e in burns if e.seat == seat) for seat in range(view.seats)],
        [each.fouls for each in done],
    )


def places(points: Sequence[int]) -> list[int]:
    return [1 + sum(other > own for other in points) for own in points]


def _seats_of(name: str, rounds: Sequence[GameScore]) -> list[tuple[GameScore, int]]:
    return [(each, each.names.index(name)) for each in rounds if name in each.names]


def totals(rounds: Sequence[GameScore]) -> dict[str, int]:
    """Has everybody who finished one of these games, in the order in which they came."""
    names = dict.fromkeys(name for each in rounds for name in each.names)
    return {name: sum(each.points[seat] for each, seat in _seats_of(name, rounds)) for name in names}


def leaders(rounds: Sequence[GameScore]) -> list[str]:
    """Nobody leads until somebody has scored."""
    points = totals(rounds)
    return [name for name in points if points[name] == max(points.values()) > 0]


def awards(rounds: Sequence[GameScore]) -> list[Award]:
    seats = {name: _seats_of(name, rounds) for name in totals(rounds)}
    best = {n: best_time([ms for r, s in own if (ms := r.best_ms[s])]) or 0 for n, own in seats.items()}
    burned = {name: sum(r.burned[s] for r, s in own) for name, own in seats.items()}
    fouls = {name: sum(r.fouls[s] for r, s in own) for name, own in seats.items()}
    so_far = [totals(rounds[: done + 1]) for done in range(len(rounds))]
    tables = [dict(zip(points, places(list(points.values())), strict=True)) for points in so_far]
    climbed = {name: max(table.get(name, 0) for table in tables) - tables[-1][name] for name in seats}
    fastest = best_time([ms for ms in best.values() if ms]) or 0
    most_burned, most_fouls, climb = (max(each.values(), default=0) for each in (burned, fouls, climbed))
    candidates = [
        ("Fastest hand", best, fastest, f"{fastest} ms"),
        ("Most burned", burned, most_burned, counted(most_burned)),
        ("Itchiest finger", fouls, most_fouls, counted(most_fouls, "foul")),
        ("Best comeback", climbed, climb, f"up {counted(climb, 'place')}"),
    ]
    return [
        Award(title, [name for name in figures if figures[name] == top], detail)
        for title, figures, top, detail in candidates
        if top
    ]
