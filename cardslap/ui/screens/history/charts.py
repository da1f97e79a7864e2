"""One player's headline figures and charts, which the list of players and a player's own page both show."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Sparkline

from cardslap.store.stats import BIN_MS, SLOWEST_BIN_MS, PlayerStats
from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import ACCENT, FELT, GOOD, MUTED, TEXT, Ink
from cardslap.ui.player_stats import KeyFigure, highlights
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.words import Span, quiet, strong, wrap

_INKS = (ACCENT, ACCENT, GOOD, GOOD, ACCENT)
_NARROWEST_TILE = 19
_LABEL_EVERY_MS = 200
WIDEST_BAR = 8
_NOT_TREND_COLUMNS = 52
"""In a narrow window, the histogram and the frame of the trend take this many."""


@dataclass(frozen=True)
class _Tiles:
    highlights: tuple[KeyFigure, ...]

    def draw(self, picture: Picture) -> None:
        tiles = list(zip(self.highlights, _INKS, strict=False))
        if picture.width < _NARROWEST_TILE * len(tiles) and len(tiles) == len(_INKS):
            # The tables have the streak too.
            del tiles[1]
        pitch = (picture.width + 1) / len(tiles)
        for place, (highlight, ink) in enumerate(tiles):
            left, right = round(place * pitch), round((place + 1) * pitch) - 1
            _draw_tile(picture, Region(left, 0, right - left, picture.rows), highlight, ink)


def _draw_tile(picture: Picture, area: Region, highlight: KeyFigure, ink: Ink) -> None:
    picture.panel(area, FELT)
    rows = [row for line in highlight.lines for row in wrap([Span(line)], area.width - 2)]
    roomy = area.height >= 10
    picture.line(area, area.y, [strong(highlight.title, MUTED)])
    figure, foot = area.shrink((1, 0, int(roomy), 0)).split_horizontal(-2)
    picture.lines(foot, rows)
    number, height = str(highlight.number), 2 * figure.height - 2 * roomy
    if letters := lettering(number, ink, area.width - 6, height, picture.look.ascii_only):
        x, y = area.x + (area.width - letters.width) // 2, 2 * figure.y + figure.height - letters.height // 2
        picture.stamp(letters, x, y)
        picture.write(x + letters.width + 1, (y + letters.height - 1) // 2, [strong(highlight.unit, ink)])
    else:
        picture.paragraph(figure, [strong(f"{number} {highlight.unit}".strip(), ink)])


class KeyFigures(Painted):
    def show_person(self, person: PlayerStats) -> None:
        self.show(_Tiles(highlights(person)))


@dataclass(frozen=True)
class _Labels:
    """Each label starts under its bar, but for one that would run into the one before."""

    labels: tuple[tuple[int, str], ...]
    bars: int

    def draw(self, picture: Picture) -> None:
        free = 0
        for bar, label in self.labels:
            x = min(round(bar * _pitch(picture.width, self.bars)), picture.width - len(label))
            if x >= free:
                free = picture.write(x, 0, [Span(label, TEXT)]) + 1


@dataclass(frozen=True)
class _Remark:
    text: str

    def draw(self, picture: Picture) -> None:
        picture.line(picture.area, 0, [quiet(self.text)])


def _pitch(width: int, bars: int) -> float:
    """The last column is left for a zero, since a sparkline runs from its least value."""
    pitch = max(1, min(WIDEST_BAR, (width - 1) / max(1, bars)))
    # Bars with gaps between them must be of one width.
    return int(pitch) if pitch >= 3 else pitch


class Bars(Sparkline):
    """A `Sparkline` that stands on zero, with a bar for each value."""

    values: Sequence[int] = ()

    def show(self, values: Sequence[int]) -> None:
        self.values = values
        self.on_resize()

    def on_resize(self) -> None:
        width = self.size.width
        pitch = _pitch(width, len(self.values))
        gap = [0] * (pitch >= 3)
        columns: list[int] = []
        for bar, value in enumerate(self.values, 1):
            columns += [value] * (round(bar * pitch) - len(columns) - len(gap)) + gap
        self.data = [*columns[: width - 1], *[0] * max(1, width - len(columns))]


class Chart(Vertical):
    def __init__(self, id: str) -> None:
        super().__init__(id=id, classes="panel")
        self._bars, self._labels = Bars(), Painted()

    def compose(self) -> ComposeResult:
        yield self._bars
        yield self._labels

    def show(self, title: str, note: str, values: Sequence[int], labels: dict[int, str], lack: str) -> None:
        """`labels` are by bar. `lack` is said if there are no values."""
        self.border_title, self.border_subtitle = Content(title), Content(note if values else "")
        self._bars.show(values)
        self._bars.visible = bool(values)
        self._labels.show(_Labels(tuple(labels.items()), len(values)) if values else _Remark(lack))


class Charts(Horizontal):
    def __init__(self) -> None:
        self._histogram, self._trend = Chart("histogram"), Chart("trend")
        super().__init__(self._histogram, self._trend)
        self._person: PlayerStats | None = None

    def on_resize(self) -> None:
        if self._person:
            self.show_person(self._person)

    def show_person(self, person: PlayerStats) -> None:
        self._person = person
        bins = person.histogram if person.reactions else []
        scale = {ms // BIN_MS: str(ms) for ms in range(0, SLOWEST_BIN_MS, _LABEL_EVERY_MS)}
        scale[SLOWEST_BIN_MS // BIN_MS] = "1s+"
        self._histogram.show(f"{person.name}: reaction times", "ms", bins, scale, "No slap yet.")
        trend = person.trend[-max(2, self.size.width - _NOT_TREND_COLUMNS) :] if len(person.trend) > 1 else []
        labels = {game: str(ms) for game, ms in enumerate(trend)}
        note = f"the last {len(trend)} games →"
        self._trend.show("Trend: usual ms", note, trend, labels, "It takes two games.")
