"""A replay's controls: the row above the table, and the line of the whole game under it."""

from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import ACCENT, MUTED
from cardslap.ui.words import Span, Words, hints, quiet, strong, width_of


class ReplayHint(NamedTuple):
    """A click on a hint is reported as the hint itself."""

    label: str
    does: str
    key: str


class Seek(NamedTuple):
    share: float
    """How far through the game, from 0 to 1."""


@dataclass(frozen=True)
class Status:
    words: Words
    keys: tuple[ReplayHint, ...]
    """The last one always shows, and as many of the others as fit."""
    summaries: tuple[str, ...] = ()

    def draw(self, picture: Picture) -> None:
        left = picture.write(1, 0, self.words) + 2
        keys = list(self.keys)
        while len(keys) > 1 and sum(_width(key) + 2 for key in keys) - 1 > picture.width - left:
            del keys[-2]
        right = picture.width + 1
        for key in reversed(keys):
            right -= _width(key) + 2
            picture.write(right, 0, hints(key[:2]))
            picture.spot(Region(right, 0, _width(key), 1), key)
        summary = next((each for each in self.summaries if cell_len(each) < right - left), "")
        picture.write(left, 0, [quiet(summary)])


def _width(key: ReplayHint) -> int:
    return width_of(hints(key[:2]))


@dataclass(frozen=True)
class ReplayProgress:
    """The whole game as a line to click on, with its races marked. Places are shares of the whole."""

    here: float
    races: tuple[float, ...]

    def draw(self, picture: Picture) -> None:
        last = max(1, picture.width - 3)
        done = round(self.here * last)
        picture.write(1, 0, [Span("━" * done, ACCENT), quiet("─" * (last + 1 - done))])
        for column in {round(race * last) for race in self.races}:
            picture.write(1 + column, 0, [Span("◆", ACCENT if column < done else MUTED)])
        picture.write(1 + done, 0, [strong("█")])
        for column in range(last + 1):
            picture.spot(Region(1 + column, 0, 1, 1), Seek(column / last))
