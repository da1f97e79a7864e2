"""The face-up cards at one moment of a game, laid out to be argued over."""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from textual.geometry import Region

from cardslap.engine.cards import Card
from cardslap.ui.art.cards import LEAST_LETTERED, card_size, draw_fan, draw_gap
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.words import Words, flow, quiet

TALLEST_CARD = 52
LEAST_PLACE = 8
NARROWEST_LETTERED = 9


class Exhibit(NamedTuple):
    label: Words
    cards: tuple[Card, ...]
    """The top card is last. With none, an empty place shows."""


@dataclass(frozen=True)
class Evidence:
    exhibits: tuple[Exhibit, ...]
    caption: tuple[Words, ...]

    def draw(self, picture: Picture) -> None:
        area = picture.area.shrink((int(picture.rows > 12), 1, int(picture.rows > 12), 1))
        caption = flow(self.caption, area.width, quiet(" · "))
        area, foot = area.split_horizontal(max(0, area.height - len(caption)))
        picture.lines(foot, caption)
        area = area.shrink((0, 0, int(area.height > 9), 0))
        rows = ceil(len(self.exhibits) / max(1, area.width // LEAST_PLACE))
        for row in range(rows):
            across = ceil(len(self.exhibits) / rows)
            strip = area._replace(y=area.y + row * (area.height // rows), height=area.height // rows)
            _draw_row(picture, strip, self.exhibits[row * across : (row + 1) * across], across)


def _draw_row(picture: Picture, area: Region, exhibits: tuple[Exhibit, ...], across: int) -> None:
    """All cards are of one size, and a pile gets more room for each covered card."""
    labelled = any(exhibit.label for exhibit in exhibits)
    covered = sum(max(0, len(exhibit.cards) - 1) for exhibit in exhibits)
    room = int((area.width - across) / (across + 0.56 * covered))
    tallest = min(TALLEST_CARD, 2 * (area.height - labelled))
    width, height = card_size(room, tallest)
    if height < LEAST_LETTERED <= tallest and width >= NARROWEST_LETTERED:
        # A slim card with a large rank reads better than a well-shaped one with a small rank.
        width, height = room, LEAST_LETTERED
    width = max(5, width)
    step = max(4, round(width * 0.54))
    gap = max(1, min(width, (area.width - across * width - covered * step) // across))
    whole = len(exhibits) * (width + gap) + covered * step
    x, top, *_ = centred(area, whole, height // 2 + labelled)
    y = top + labelled
    for label, cards in exhibits:
        fanned = step * max(0, len(cards) - 1)
        if cards:
            draw_fan(picture, x + gap // 2 + fanned, 2 * y, (width, height), cards, step)
        else:
            draw_gap(picture, x + gap // 2, 2 * y, (width, height))
        picture.line(Region(x, top, fanned + width + gap - 1, 1), top, label)
        x += fanned + width + gap
