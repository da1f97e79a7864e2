"""Everybody's place and figures after a game."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual.widgets import DataTable

from cardslap.engine.spec import Setup
from cardslap.engine.view import View
from cardslap.play.match.performance import Performance, best_time, performances
from cardslap.ui.inks import TEXT, seat_ink
from cardslap.ui.look import Look

NAME_COLUMN = 1
_SHORT = {"races lost": "lost", "slaps won": "slaps", "best time": "best", "games won": "wins"}


class Standings(DataTable[Text], can_focus=False):
    """`wins` is the running score, by seat."""

    def __init__(self, setup: Setup, view: View, wins: Sequence[int]) -> None:
        super().__init__(cursor_type="none", zebra_stripes=True)
        assert view.result
        self._winners, places = view.result.winners, view.result.places
        done, last_loses = performances(view.events(), view.seats), setup.spec.kind == "last-slap"
        raced = any(each.reactions or each.fouls for each in done)
        races = ("races lost" if last_loses else "slaps won", "fouls", "best time") * raced
        self._headings = ("", "", setup.spec.tally[0], *races, "games won")
        self._short_headings = tuple(_SHORT.get(each, each) for each in self._headings)
        self._figures = {
            seat: (
                f"{places[seat]}.",
                setup.players[seat],
                _tally(view, seat, setup.spec.tally[1]),
                *_races(done[seat], last_loses) * raced,
                str(wins[seat]),
            )
            for seat in sorted(range(view.seats), key=places.__getitem__)
        }
        self._fitted: tuple[int, Look] | None = None

    def least_width(self) -> int:
        return sum(width + 2 for width in self._widths(self._short_headings))

    def _widths(self, headings: Sequence[str]) -> list[int]:
        return [max(map(cell_len, column)) for column in zip(headings, *self._figures.values(), strict=True)]

    def fit(self, width: int, look: Look) -> None:
        """Fills so many columns. Where they are few, each heading is one word."""
        if self._fitted == (width, look):
            return
        self._fitted = width, look
        is_tight = sum(each + 2 for each in self._widths(self._headings)) > width
        headings = self._short_headings if is_tight else self._headings
        widths = self._widths(headings)
        each, rest = divmod(max(0, width - sum(widths) - 2 * len(widths)), len(widths) - 1)
        widths = [widths[0], widths[1] + each + rest, *(own + each for own in widths[2:])]
        self.clear(columns=True)
        for heading, own in zip(headings, widths, strict=True):
            self.add_column(Text(heading, justify="right"), width=own)
        for seat, figures in self._figures.items():
            plain = Style(color=look.colors[TEXT], bold=seat in self._winners)
            cells = [Text(figure, plain, justify="right") for figure in figures]
            cells[NAME_COLUMN] = Text(
                figures[NAME_COLUMN], Style(color=look.colors[seat_ink(seat)], bold=True)
            )
            self.add_row(*cells)


def _tally(view: View, seat: int, zone: str | None) -> str:
    if not zone:
        return str(view.owned(seat))
    # Whoever is out has handed that zone's cards back.
    return "out" if seat in view.out else str(view.count(zone, seat))


def _races(done: Performance, last_loses: bool) -> tuple[str, ...]:
    best = "-" if (ms := best_time(done.reactions)) is None else f"{ms} ms"
    return str(done.races_lost if last_loses else done.races_won), str(done.fouls), best
