"""The standings after a game."""

from collections.abc import Sequence

from cardslap.engine.events import counted
from cardslap.play.match import Match
from cardslap.play.performance import performances
from cardslap.ui.canvas import MUTED, STRONG, TEXT, Canvas, Span, padded, seat_pen
from cardslap.ui.pages.standings import StandingsPage, verdict
from cardslap.ui.parts.form import Row
from cardslap.ui.parts.prose import clock_time, sentence, wrap
from cardslap.ui.shell import Shell

NAME_WIDTH = 18


class ResultsPage(StandingsPage):
    """`wins` is the running score, by seat."""

    def __init__(self, shell: Shell, match: Match, wins: Sequence[int], choices: Sequence[Row]) -> None:
        super().__init__(shell, choices)
        self._setup = match.setup
        self._view = match.engine.view(None)
        assert self._view.result
        self._result = self._view.result
        self._performances = performances(self._view.events(), self._view.seats)
        self._wins = wins

    def paint(self, canvas: Canvas) -> None:
        view, result, names = self._view, self._result, self._setup.players
        subtitle = f"{self._setup.spec.title}, {counted(view.played)} in {clock_time(view.now)}"
        heading = self._figures(self._setup.spec.tally[0], ("slaps won", "fouls", "best time"), "games won")
        rows = [
            verdict(result, names),
            *wrap(sentence(result.reason, names), 76),
            [],
            [(" " * (4 + NAME_WIDTH) + heading, MUTED)],
            *map(self._standing, sorted(range(view.seats), key=result.places.__getitem__)),
        ]
        canvas.lines(self.paint_frame(canvas, "Results", subtitle, len(rows)), rows)

    def _figures(self, cards: str, races: tuple[str, str, str], wins: str) -> str:
        raced = any(each.reactions or each.fouls for each in self._performances)
        middle = "{:>11}{:>7}{:>11}".format(*races) if raced else ""
        return f"{cards:>6}{middle}{wins:>11}"

    def _standing(self, seat: int) -> list[Span]:
        done = self._performances[seat]
        races = (str(done.races_won), str(done.fouls), f"{min(done.reactions)} ms" if done.reactions else "-")
        _, zone = self._setup.spec.tally
        tally = self._view.count(zone, seat) if zone else self._view.owned(seat)
        pen = STRONG if seat in self._result.winners else TEXT
        return [
            (f"{self._result.places[seat]:>2}. ", pen),
            (padded(self._setup.players[seat], NAME_WIDTH), seat_pen(seat)),
            (self._figures(str(tally), races, str(self._wins[seat])), pen),
        ]
