"""The standings after a game. Hands are still flying when it opens, so only Enter and the arrows work."""

from collections.abc import Sequence

from cardslap.engine.events import counted
from cardslap.play.match import Match
from cardslap.play.performance import Performance, performances
from cardslap.ui.canvas import ACCENT, MUTED, STRONG, TEXT, Canvas, Span, cells, seat_pen
from cardslap.ui.input import Key
from cardslap.ui.pages.form_page import draw_frame
from cardslap.ui.parts.form import Form, Row
from cardslap.ui.parts.prose import hints, sentence, wrap
from cardslap.ui.shell import Page, Shell

DEAF_MS = 800
NAME_WIDTH = 18
CHOICES_WIDTH = 30


class ResultsPage(Page):
    """`wins` is the running score, by seat."""

    def __init__(self, shell: Shell, match: Match, wins: Sequence[int], choices: Sequence[Row]) -> None:
        super().__init__(shell)
        self._setup = match.setup
        self._view = match.engine.view(None)
        assert self._view.result
        self._result = self._view.result
        self._performances = performances(self._view.events(), self._view.seats)
        self._wins = wins
        self._choices = choices
        self._form = Form(lambda: choices)
        self._opened = shell.clock.now()

    def on_key(self, key: Key) -> None:
        if not key.repeat and key.stamp - self._opened >= DEAF_MS:
            self._form.on_key(key)

    def paint(self, canvas: Canvas) -> None:
        view, result = self._view, self._result
        minutes, seconds = divmod(view.now // 1000, 60)
        subtitle = f"{self._setup.spec.title}, {counted(view.played)} in {minutes}:{seconds:02}"
        body = draw_frame(canvas, "Results", hints(("↑↓", "move"), ("Enter", "choose")), subtitle)
        order = sorted(range(view.seats), key=lambda seat: result.places[seat])
        rows = [
            self._verdict(),
            *wrap(sentence(result.reason, self._setup.players), body.width),
            [],
            [(self._cells("", "", "cards", ("slaps won", "false", "best"), "games won"), MUTED)],
            *map(self._standing, order),
        ]
        height = min(body.height, len(rows) + 1 + len(self._choices))
        table, choices = body.centered(body.width, height).split(-len(self._choices))
        canvas.lines(table, rows)
        self._form.paint(canvas, choices.centered(CHOICES_WIDTH, choices.height))

    def _verdict(self) -> list[Span]:
        winners, losers, names = self._result.winners, self._result.losers, self._setup.players
        if len(winners) == 1:
            return [(f"  ★  {names[winners[0]]} wins!  ★  ", seat_pen(winners[0]).lit())]
        if len(losers) == 1:
            return [(f"  {names[losers[0]]} loses!  ", seat_pen(losers[0]).lit())]
        if winners:
            return [(f"  ★  {len(winners)} players share the win  ★  ", ACCENT.lit())]
        return [("  A draw  ", ACCENT.lit())]

    def _cells(self, place: str, name: str, cards: str, races: tuple[str, str, str], wins: str) -> str:
        raced = any(each.reactions or each.fouls for each in self._performances)
        middle = "{:>11}{:>7}{:>9}".format(*races) if raced else ""
        padding = " " * (NAME_WIDTH - len(cells(name)))
        return f"{place:>3} {name}{padding}{cards:>6}{middle}{wins:>11}"

    def _standing(self, seat: int) -> list[Span]:
        done: Performance = self._performances[seat]
        name, place = self._setup.players[seat], f"{self._result.places[seat]}."
        best = f"{min(done.reactions)} ms" if done.reactions else "-"
        races = (str(done.races_won), str(done.fouls), best)
        text = self._cells(place, name, str(self._view.owned(seat)), races, str(self._wins[seat]))
        pen = STRONG if seat in self._result.winners else TEXT
        return [(text[:4], pen), (name, seat_pen(seat)), (text[4 + len(name) :], pen)]
