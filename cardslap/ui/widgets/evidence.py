"""The face-up cards at one moment of a game, laid out to be argued over."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from textual.geometry import Region

from cardslap.engine.cards import Card
from cardslap.ui.art.cards import card_size, draw_fan, draw_gap
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.words import Words, wrap

TALLEST_CARD = 52
LEAST_PLACE = 8


class Exhibit(NamedTuple):
    label: Words
    cards: tuple[Card, ...]
    """The top card is last. With none, an empty place shows."""


@dataclass(frozen=True)
class Evidence:
    exhibits: tuple[Exhibit, ...]
    caption: Words

    def draw(self, picture: Picture) -> None:
        area = picture.area.shrink((int(picture.rows > 12), 1, int(picture.rows > 12), 1))
        caption = wrap(self.caption, area.width) if self.caption else ()
        area, foot = area.split_horizontal(max(0, area.height - len(caption)))
        picture.lines(foot, caption)
        area = area.shrink((0, 0, int(area.height > 8), 0))
        rows = ceil(len(self.exhibits) / max(1, area.width // LEAST_PLACE))
        for row in range(rows):
            across = ceil(len(self.exhibits) / rows)
            strip = area._replace(y=area.y + row * (area.height // rows), height=area.height // rows)
            _draw_row(picture, strip, self.exhibits[row * across : (row + 1) * across], across)


def _draw_row(picture: Picture, area: Region, exhibits: tuple[Exhibit, ...], across: int) -> None:
    """All cards are of one size, and a pile gets more room for each covered card."""
    labelled = any(exhibit.label for exhibit in exhibits)
    covered = sum(max(0, len(exhibit.cards) - 1) for exhibit in exhibits)
    room = int((area.width - 2 * across) / (across + 0.56 * covered))
    width, height = card_size(room, min(TALLEST_CARD, 2 * (area.height - labelled)))
    width = max(5, width)
    step = max(4, round(width * 0.54))
    gap = max(1, min(width, (area.width - across * width - covered * step) // across))
    whole = len(exhibits) * (width + gap) + covered * step
    x, y, *_ = centred(area, whole, height // 2 + labelled)
    for label, cards in exhibits:
        fanned = step * max(0, len(cards) - 1)
        if cards:
            draw_fan(picture, x + gap // 2 + fanned, 2 * y, (width, height), cards, step)
        else:
            draw_gap(picture, x + gap // 2, 2 * y, (width, height))
        picture.line(Region(x, y, fanned + width + gap - 1, 1), y + height // 2, label)
        x += fanned + width + gap
