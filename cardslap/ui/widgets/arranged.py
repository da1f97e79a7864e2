"""Drawings that share one picture among others."""

from dataclasses import dataclass

from cardslap.ui.art.picture import Drawing, Picture
from cardslap.ui.words import Span, Words, flow, wrap


@dataclass(frozen=True)
class SideBySide:
    left: Drawing
    right: Drawing
    share: float = 0.5
    """The left one's share of the width."""

    def draw(self, picture: Picture) -> None:
        left, right = picture.area.split_vertical(round(picture.width * self.share))
        picture.inset(self.left, left)
        picture.inset(self.right, right)


@dataclass(frozen=True)
class Layers:
    drawings: tuple[Drawing | None, ...]

    def draw(self, picture: Picture) -> None:
        for drawing in filter(None, self.drawings):
            drawing.draw(picture)


@dataclass(frozen=True)
class Footnoted:
    """The notes take as many rows as they need, and the drawing makes do with the rest."""

    drawing: Drawing
    notes: tuple[Words, ...]

    def draw(self, picture: Picture) -> None:
        width = picture.width - 2
        rows = flow((row for note in self.notes for row in wrap(note, width)), width, Span("   "))
        above, foot = picture.area.split_horizontal(max(0, picture.rows - len(rows)))
        picture.inset(self.drawing, above)
        picture.lines(foot, rows)
