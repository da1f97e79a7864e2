"""Bots play each other through the ordinary tick loop, with no screen and no waiting.

Each game has its own seed and a tally only counts, so the figures are the same on any number of cores.
"""

import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from cardslap.bots import make_bot
from cardslap.engine.engine import Engine
from cardslap.engine.spec import Setup
from cardslap.games import find_game
from cardslap.play.match.handicaps import Handicap, Handicapper, has_races
from cardslap.play.match.loop import TickLoop

LARGEST_BATCH = 100
BATCHES_A_JOB = 50
"""With this many, the jobs finish together and progress keeps moving."""
MOST_JOBS_ON_WINDOWS = 61
"""Windows waits on 63 handles at most, and a pool needs two of them for itself."""


def play_out(setup: Setup, levels: Sequence[str], handicaps: Sequence[Handicap] = ()) -> Engine:
    """Handicaps that adapt start afresh."""
    engine = Engine(setup)
    loop = TickLoop(engine, [make_bot(engine, seat, level) for seat, level in enumerate(levels)])
    if any(handicaps) and has_races(setup.spec):
        loop.use_handicaps(Handicapper(engine.game, [replace(handicap) for handicap in handicaps]))
    loop.run()
    return engine


class Frequencies(Counter[int]):
    """This counts how often each value came up, so a million games take no more memory than a thousand."""

    def nth(self, place: int) -> int:
        """Returns the value at this place in sorted order, where place 0 is the smallest."""
        for value, times in sorted(self.items()):
            place -= times
            if place < 0:
                return value
        raise IndexError(place)

    def summary(self, unit: float = 1) -> dict[str, float]:
        games = self.total()
        median = (self.nth((games - 1) // 2) + self.nth(games // 2)) / 2
        mean = sum(value * times for value, times in self.items()) / games
        figures = {"mean": mean, "median": median, "max": max(self)}
        return {name: _tidy(figure / unit) for name, figure in figures.items()}


def _tidy(figure: float) -> float:
    return int(figure) if figure == int(figure) else round(figure, 2)


@dataclass
class Tally:
    wins: list[int]
    games: int = 0
    draws: int = 0
    played: Frequencies = field(default_factory=Frequencies)
    captures: Frequencies = field(default_factory=Frequencies)
    seconds: Frequencies = field(default_factory=Frequencies)
    """These are seconds of game time."""

    def add(self, engine: Engine) -> None:
        table = engine.table
        assert table.result, "a game of bots always ends"
        self.games += 1
        self.draws += not (table.result.winners or table.result.losers)
        for seat in table.result.winners:
            self.wins[seat] += 1
        self.played[table.played] += 1
        self.captures[table.captures] += 1
        self.seconds[round(table.now / 1000)] += 1

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.draws += other.draws
        self.wins = [ours + theirs for ours, theirs in zip(self.wins, other.wins, strict=True)]
        self.played.update(other.played)
        self.captures.update(other.captures)
        self.seconds.update(other.seconds)


class BotLineup(NamedTuple):
    levels: Sequence[str]
    handicaps: Sequence[Handicap]


def simulate(
    setup: Setup,
    levels: Sequence[str],
    games: int,
    progress: Callable[[int], None] = lambda done: None,
    *,
    jobs: int = 1,
    handicaps: Sequence[Handicap] = (),
) -> Tally:
    """Game `n` has the seed `setup.seed + n`. `progress` is told how many are done."""
    if sys.platform == "win32":
        jobs = min(jobs, MOST_JOBS_ON_WINDOWS)
    size = max(1, min(LARGEST_BATCH, games // (jobs * BATCHES_A_JOB)))
    end = setup.seed + games
    batches = (range(seed, min(seed + size, end)) for seed in range(setup.seed, end, size))
    tally = Tally([0] * len(levels))
    for part in _play_batches(setup, BotLineup(levels, handicaps), batches, min(jobs, games)):
        tally.merge(part)
        progress(tally.games)
    return tally


def _play_batches(setup: Setup, lineup: BotLineup, batches: Iterator[range], jobs: int) -> Iterator[Tally]:
    if jobs == 1:
        yield from map(partial(_play_batch, setup, lineup), batches)
        return
    from multiprocessing import Pool

    # A spec holds functions, so it travels by its id.
    work = partial(_play_batch_elsewhere, vars(setup) | {"spec": setup.spec.id}, lineup)
    # Ctrl+C is for this process, which stops the others as it leaves the block.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(work, batches)


def _play_batch(setup: Setup, lineup: BotLineup, seeds: range) -> Tally:
    tally = Tally([0] * len(lineup.levels))
    for seed in seeds:
        tally.add(play_out(replace(setup, seed=seed), *lineup))
    return tally


def _play_batch_elsewhere(fields: dict[str, Any], lineup: BotLineup, seeds: range) -> Tally:
    fields = fields | {"spec": find_game(fields["spec"])}
    return _play_batch(Setup(**fields), lineup, seeds)
