"""This module shows a simulation's progress, its win rates with their uncertainty, and a histogram."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count
from math import sqrt
from typing import TextIO

from cardslap.engine.spec import Setup
from cardslap.play.simulation import Frequencies, Tally

Z_95 = 1.96
BAR_WIDTH = 40
MOST_BINS = 14
QUIET_SECONDS = 0.5
REFRESH_SECONDS = 0.1


class Progress:
    """Progress is one line that is rewritten. It shows only on a terminal, once the run has proved long."""

    def __init__(self, games: int, stream: TextIO | None, seconds: Callable[[], float]) -> None:
        self._games = games
        self._stream = stream if stream and stream.isatty() else None
        self._seconds = seconds
        self._next_at = QUIET_SECONDS
        self._width = 0

    def show(self, done: int) -> None:
        spent = self._seconds()
        if spent >= self._next_at:
            self._next_at = spent + REFRESH_SECONDS
            minutes, seconds = divmod(round(spent * (self._games - done) / done), 60)
            bar = "#" * (20 * done // self._games)
            self._write(f"[{bar:.<20}] {done:,} of {self._games:,} games, {minutes}:{seconds:02} to go")

    def clear(self) -> None:
        if self._width:
            self._write("")

    def _write(self, line: str) -> None:
        if self._stream:
            self._stream.write(f"\r{line:{self._width}}\r")
            self._stream.flush()
            self._width = len(line)


def interval(successes: int, trials: int) -> tuple[float, float]:
    """Return Wilson's 95% interval, which holds up for few games and for rates near 0 or 1."""
    square = Z_95**2
    middle = (successes + square / 2) / (trials + square)
    reach = Z_95 * sqrt(successes * (trials - successes) / trials + square / 4) / (trials + square)
    return max(0, middle - reach), min(1, middle + reach)


def bins(spread: Frequencies) -> list[tuple[str, int]]:
    """Return a label and a count for each range of a round width. The longest 1% may share the last."""
    games, shortest = spread.total(), min(spread)
    usual = spread.nth(games - 1 - games // 100)
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    width = next(width for width in widths if usual // width - shortest // width < MOST_BINS)
    beyond = usual // width + 1
    counts: Counter[int] = Counter()
    for value, times in spread.items():
        counts[min(value // width, beyond)] += times
    rows = [
        (f"{place * width}-{(place + 1) * width - 1}" if width > 1 else str(place), counts[place])
        for place in range(shortest // width, beyond)
    ]
    return [*rows, (f"{beyond * width}+", counts[beyond])] if counts[beyond] else rows


def report(setup: Setup, levels: Sequence[str], tally: Tally, seconds: float, block: str) -> list[str]:
    """Return the report's lines, with bars made of the character `block`."""
    games = f"{tally.games:,} game{'s' * (tally.games != 1)}"
    lines = [f"{setup.spec.title}: {games} in {seconds:.1f} s, from seed {setup.seed}", ""]
    lines.append(f"{'':16}{'wins':>10}{'rate':>9}   95% interval")
    outcomes = [(f"seat {seat}, {level}", tally.wins[seat]) for seat, level in enumerate(levels)]
    for name, times in [*outcomes, ("draws", tally.draws)]:
        low, high = interval(times, tally.games)
        lines.append(f"{name:16}{times:10,}{times / tally.games:9.1%}   {low:.1%} to {high:.1%}")
    lines += ["", f"{'':16}{'mean':>10}{'median':>9}{'max':>9}"]
    lengths = {"cards played": tally.played.summary(), "captures": tally.captures.summary()}
    for name, figures in (lengths | {"minutes": tally.seconds.summary(60)}).items():
        if figures["max"]:
            lines.append(f"{name:16}{figures['mean']:10,}{figures['median']:9,}{figures['max']:9,}")
    lines += ["", f"{'cards played':16}{'games':>10}"]
    rows = bins(tally.played)
    tallest = max(times for _, times in rows)
    for label, times in rows:
        bar = block * max(round(BAR_WIDTH * times / tallest), times > 0)
        lines.append(f"{label:16}{times:10,}  {bar}".rstrip())
    return lines
