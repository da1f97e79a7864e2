"""Bots play each other through the ordinary tick loop, with no screen and no waiting."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from cardslap.bots import make_bot
from cardslap.engine.engine import MINUTE_MS, Engine
from cardslap.engine.spec import Setup
from cardslap.play.loop import TickLoop


def play_out(setup: Setup, levels: Sequence[str]) -> Engine:
    engine = Engine(setup)
    TickLoop(engine, [make_bot(engine, seat, level) for seat, level in enumerate(levels)]).run()
    return engine


class Spread(Counter[int]):
    """How often each value came up, which takes no more memory for a million games than for a thousand."""

    def summary(self, unit: float = 1) -> dict[str, float]:
        games = self.total()
        ranked = sorted(self.items())
        median = (_nth(ranked, (games - 1) // 2) + _nth(ranked, games // 2)) / 2
        mean = sum(value * times for value, times in ranked) / games
        figures = {"mean": mean, "median": median, "max": ranked[-1][0]}
        return {name: _tidy(figure / unit) for name, figure in figures.items()}


def _nth(ranked: list[tuple[int, int]], place: int) -> int:
    for value, times in ranked:
        place -= times
        if place < 0:
            return value
    raise IndexError(place)


def _tidy(figure: float) -> float:
    return int(figure) if figure == int(figure) else round(figure, 2)


@dataclass
class Tally:
    wins: list[int]
    games: int = 0
    draws: int = 0
    played: Spread = field(default_factory=Spread)
    captures: Spread = field(default_factory=Spread)
    seconds: Spread = field(default_factory=Spread)
    """Of game time."""

    def add(self, engine: Engine) -> None:
        table = engine.table
        assert table.result, "a game of bots always ends"
        self.games += 1
        self.draws += not (table.result.winners or table.result.losers)
        for seat in table.result.winners:
            self.wins[seat] += 1
        self.played[table.played] += 1
        self.captures[table.captures] += 1
        self.seconds[round(table.now * 60 / MINUTE_MS)] += 1


def _setups(setup: Setup, games: int) -> Iterator[Setup]:
    return (replace(setup, seed=setup.seed + game) for game in range(games))


def simulate(
    setup: Setup, levels: Sequence[str], games: int, progress: Callable[[int], None] = lambda done: None
) -> Tally:
    """Game `n` has the seed `setup.seed + n`."""
    tally = Tally([0] * len(levels))
    for each in _setups(setup, games):
        tally.add(play_out(each, levels))
        progress(tally.games)
    return tally
