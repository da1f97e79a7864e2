"""A party's points as bars, and the game that comes next."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from cardslap.engine.events import counted
from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Drawing, Picture, centred
from cardslap.ui.inks import ACCENT, FELT, GOOD, TEXT, Ink, dim
from cardslap.ui.words import Span, quiet, strong, wrap

TALLEST_LANE, LETTERED_LANE = 10, 4
WORDS_WIDTH = 13


class Score(NamedTuple):
    ink: Ink
    name: str
    place: int
    total: int
    gained: int = 0
    """The last game gave so much of the total."""


@dataclass(frozen=True)
class ScoreBars:
    scores: tuple[Score, ...]
    """The best comes first."""
    grown: float = 1
    """How much of the last game's points has been added to the bars, from 0 to 1."""

    def draw(self, picture: Picture) -> None:
        if len(self.scores) > picture.rows > 0:
            replace(self, scores=self.scores[: picture.rows]).draw(picture)
            return
        pitch = max(1, min(TALLEST_LANE, picture.rows // len(self.scores)))
        rows = pitch - (pitch > 2)
        block = centred(picture.area, picture.width - 4, pitch * (len(self.scores) - 1) + rows)
        block = block.translate((0, block.y == 0 and block.bottom < picture.rows))
        large = self._lettered_width(picture, block.width // 3, rows - 1) if rows >= LETTERED_LANE else 0
        names = max(large, 4 + max(cell_len(score.name) for score in self.scores)) + 2
        for place, score in enumerate(self.scores):
            name, bar = Region(block.x, block.y + place * pitch, block.width, rows).split_vertical(names)
            plain = [Span(f"{score.place:>2}. "), strong(score.name, score.ink)]
            if large:
                letters = name._replace(width=large, height=rows - 1)
                picture.shout(letters, score.name, score.ink, "left")
            picture.line(name, name.bottom - 1 if large else name.y + (rows - 1) // 2, plain, "left")
            self._draw_bar(picture, bar, score, thin=pitch <= 2)

    def _lettered_width(self, picture: Picture, width: int, rows: int) -> int:
        """Either every name is in large letters, or none is."""
        ascii_only = picture.look.ascii_only
        names = [lettering(score.name, TEXT, width, 2 * rows, ascii_only) for score in self.scores]
        return max(name.width for name in names if name) if all(names) else 0

    def _draw_bar(self, picture: Picture, area: Region, score: Score, *, thin: bool) -> None:
        ink, is_large = score.ink, area.height >= 3 + 2 * picture.look.ascii_only
        best = max(1, self.scores[0].total)
        digits = len(str(best)) * min(14, area.height + 3) * is_large
        per_point = max(1, area.width - digits - WORDS_WIDTH) / best
        before = round((score.total - score.gained) * per_point)
        length = max(1, before + round((score.total * per_point - before) * self.grown))
        top, height = 2 * area.y, 2 * area.height - (thin and not picture.look.ascii_only)
        picture.fill(area.x, top, length, height, ink)
        picture.fill(area.x, top, before, height, dim(ink))
        _, figures = area.split_vertical(length + 1)
        is_first_game = all(each.gained == each.total for each in self.scores)
        new = [Span(f" ({score.gained} new)", GOOD)] * (score.gained > 0 and not is_first_game)
        middle = area.y + (area.height - 1) // 2
        if is_large:
            numeral, figures = figures.split_vertical(digits)
            picture.shout(numeral, str(score.total), ink)
            picture.line(figures, middle, [strong(" point" if score.total == 1 else " points")], "left")
            picture.line(figures, middle + 1, new, "left")
        else:
            total = counted(score.total, "point") if is_first_game else str(score.total)
            picture.line(figures, middle, [strong(total), *new], "left")


@dataclass(frozen=True)
class NextGame:
    title: str
    pitch: str
    cards: Drawing
    stakes: str = ""

    def draw(self, picture: Picture) -> None:
        area = centred(picture.area, picture.width, min(picture.rows, picture.width * 2 // 3))
        if picture.look.has_shades:
            picture.panel(area, FELT)
        area = area.shrink((1, 1, 1, 1))
        words = [
            *wrap([quiet("Next: "), strong(f"{self.title}.", ACCENT)], area.width - 2),
            *wrap([Span(self.pitch)], area.width - 2),
            *(wrap([strong(self.stakes, GOOD)], area.width - 2) if self.stakes else ()),
        ]
        art, foot = area.split_horizontal(area.height - len(words))
        title, cards = art.split_horizontal(max(3, art.height // 4))
        is_lettered = picture.shout(title, self.title, ACCENT) or picture.shout(title, "Next", ACCENT)
        picture.inset(self.cards, (cards if is_lettered else art).shrink((1, 0, 1, 0)))
        picture.lines(foot, words)
