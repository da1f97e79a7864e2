"""The standings after a game."""

from collections.abc import Sequence

from cardslap.engine.events import counted
from cardslap.play.match import Match
from cardslap.play.performance import best_time, performances
from cardslap.ui.canvas import ACCENT, MUTED, STRONG, TEXT, Canvas, Span, padded, seat_pen
from cardslap.ui.pages.standings import StandingsPage, verdict
from cardslap.ui.parts.bigfont import draw_art, large
from cardslap.ui.parts.form import Row
from cardslap.ui.parts.prose import clock_time, sentence, wrap
from cardslap.ui.shell import Shell

NAME_WIDTH = 18
ROOM_FOR_STAR = 34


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
        self._last_loses = match.setup.spec.kind == "last-slap"

    def paint(self, canvas: Canvas) -> None:
        view, result, names = self._view, self._result, self._setup.players
        subtitle = f"{self._setup.spec.title}, {counted(view.played)} played in {clock_time(view.now)}"
        races = "races lost" if self._last_loses else "slaps won"
        heading = self._figures(self._setup.spec.tally[0], (races, "fouls", "best time"), "games won")
        rows = [
            verdict(result, names),
            *wrap(sentence(result.reason, names), 76),
            [],
            [(" " * (4 + NAME_WIDTH) + heading, MUTED)],
            *map(self._standing, sorted(range(view.seats), key=result.places.__getitem__)),
        ]
        star = large("★", 2)
        star_rows = len(star) + 1 if result.winners and canvas.area.height >= ROOM_FOR_STAR else 0
        above, block = self.paint_frame(canvas, "Results", subtitle, star_rows + len(rows)).split(star_rows)
        if star_rows:
            draw_art(canvas, above, star, seat_pen(result.winners[0]) if len(result.winners) == 1 else ACCENT)
        canvas.lines(block, rows)

    def _figures(self, cards: str, races: tuple[str, str, str], wins: str) -> str:
        raced = any(each.reactions or each.fouls for each in self._performances)
        middle = "{:>12}{:>7}{:>11}".format(*races) if raced else ""
        return f"{cards:>6}{middle}{wins:>11}"

    def _standing(self, seat: int) -> list[Span]:
        done = self._performances[seat]
        races = (
            str(done.races_lost if self._last_loses else done.races_won),
            str(done.fouls),
            f"{best_time(done.reactions)} ms" if done.reactions else "-",
        )
        _, zone = self._setup.spec.tally
        tally = str(self._view.count(zone, seat) if zone else self._view.owned(seat))
        # Whoever is out has handed that zone's cards back.
        if zone and seat in self._view.out:
            tally = "out"
        pen = STRONG if seat in self._result.winners else TEXT
        return [
            (f"{self._result.places[seat]:>2}. ", pen),
            (padded(self._setup.players[seat], NAME_WIDTH), seat_pen(seat)),
            (self._figures(tally, races, str(self._wins[seat])), pen),
        ]
