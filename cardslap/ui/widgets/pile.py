"""The middle of the table: the pile, and what is said over it and under it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from cardslap.engine.cards import Card
from cardslap.engine.events import counted
from cardslap.ui.art.cards import (
    LEAST_LETTERED,
    LEAST_LETTERED_STRIP,
    PROPORTION,
    blank_card,
    draw_card,
    draw_gap,
)
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.sprite import Point
from cardslap.ui.inks import ACCENT, BAD, CARD, CLEAR, MUTED, Ink, dark, dim, wash
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.words import SPACE, Words, badge, chip, width_of

STRIP_SHARE = 0.53
"""This much of a covered card shows, if there is room."""
TALLEST_CARD = 60
_UNTIDINESS = (1, -1, 0, 1, 0, -1, 1, -1)
_slip = lru_cache(32)(blank_card)


class Pile(Painted):
    """Shows a `Fan`, with layers such as `Hands` and a `Shout` over it."""


class PileLayout(NamedTuple):
    """The top card lies in the same place all game. `x`, `y` and `size` are its own, in pixels."""

    x: int
    y: int
    size: tuple[int, int]
    step: int
    band: Region
    """These rows above the cards are for large words."""
    caption: Region

    def on_top_card(self, across: float, down: float) -> Point:
        return self.x + across * self.size[0], self.y + down * self.size[1]


@dataclass(frozen=True)
class Spread:
    """How a pile uses its widget. Every layer over one pile has the same."""

    strips: int = 2
    """How many covered cards show."""
    aside: float = 0
    """Room is kept to the right of the top card, of so many cards' widths."""
    share: float = STRIP_SHARE

    def layout(self, picture: Picture) -> PileLayout:
        return _layout(self, picture.width, picture.rows)


@lru_cache(64)
def _layout(spread: Spread, columns: int, rows: int) -> PileLayout:
    band = max(3, rows // 5) if rows >= 16 else 1
    thickness = 1 + rows // 30
    height = min(TALLEST_CARD, 2 * (rows - band - thickness - 1))
    while True:
        width = round(height * PROPORTION)
        spare = columns - 1 - round(width * (1 + spread.aside))
        step = min(round(width * spread.share), spare // max(1, spread.strips))
        if (
            step >= max(_least_step(width, height), width * int(spread.share))
            if spread.strips
            else spare >= 0
        ) or height <= 8:
            break
        height -= 2
    used = spread.strips * step + round(width * (1 + spread.aside))
    top = band + (rows - band - height // 2 - thickness - 1) // 2
    x = (columns - used + 1) // 2 + spread.strips * step
    caption = Region(0, top + height // 2 + thickness, columns, 1)
    return PileLayout(x, 2 * top, (width, height), step, Region(0, top - band, columns, band), caption)


def _least_step(width: int, height: int) -> float:
    return max(LEAST_LETTERED_STRIP if height >= LEAST_LETTERED else 4, width * 0.36)


@dataclass(frozen=True)
class Fan:
    spread: Spread
    cards: tuple[Card, ...]
    """The top cards, with the very top one last."""
    count: int = 0
    """How many cards the pile has in all."""
    caption: Words = ()
    marked: tuple[int, ...] = ()
    """The cards that made a combination, counted back from the top one, which is 0."""
    mark: Ink = CLEAR

    def draw(self, picture: Picture) -> None:
        layout = self.spread.layout(picture)
        x, y, size, step = layout[:4]
        picture.line(layout.caption, layout.caption.y, self.caption)
        if not self.cards:
            draw_gap(picture, x, y, size)
            return
        self._draw_buried(picture, layout)
        for back, card in reversed(list(enumerate(reversed(self.cards)))):
            askew = _UNTIDINESS[card.rank % len(_UNTIDINESS)] * (1 + size[1] // 40)
            down = max(askew, 1 - layout.band.height // 3) * (back > 0 and not picture.look.ascii_only)
            edge = self.mark if back in self.marked and picture.look.has_color else CLEAR
            draw_card(picture, x - back * step, y + down, size, card, shown=step if back else 0, edge=edge)

    def _draw_buried(self, picture: Picture, layout: PileLayout) -> None:
        """The more cards there are under those on show, the more edges stick out below them."""
        buried, (width, height), look = self.count - len(self.cards), layout.size, picture.look
        room = 2 * layout.caption.y - layout.y - height
        layers = min(2 * room, (buried + 2) // 3) if buried > 0 else 0
        reach = (len(self.cards) - 1) * layout.step
        for layer in range(layers, 0, -1):
            paper = dark(CARD) if layer % 2 and look.has_color else dim(CARD)
            slip = _slip(width + reach - 3, 6, look, paper)
            across = 1 + _UNTIDINESS[layer % len(_UNTIDINESS)] * (1 + layer // 3)
            picture.stamp(slip, layout.x - reach + across, layout.y + height - 6 + (layer + 1) // 2)


@dataclass(frozen=True)
class Aside:
    """One small card beside the pile, such as its bottom one. With no room there, it is a chip."""

    spread: Spread
    title: Words
    card: Card | None

    def draw(self, picture: Picture) -> None:
        layout = self.spread.layout(picture)
        left = layout.x + layout.size[0] + 1
        width = min(picture.width - left, round(layout.size[0] * self.spread.aside) - 1)
        if width < width_of(self.title):
            row = min(picture.rows - 1, layout.caption.y + 1)
            picture.line(
                layout.caption,
                row,
                (*self.title, SPACE, chip(self.card)),
                "right" if row == layout.caption.y else "center",
            )
            return
        height = round(width / PROPORTION / 2) * 2
        top = layout.y + layout.size[1] - height
        picture.line(Region(left, 0, picture.width - left, 1), top // 2 - 1, self.title, "left")
        if self.card:
            draw_card(picture, left, top, (width, height), self.card)
        else:
            draw_gap(picture, left, top, (width, height))


@dataclass(frozen=True)
class Shout:
    """Large words above the pile: the first of `wordings` that fits, or failing that a badge."""

    spread: Spread
    wordings: tuple[str, ...]
    ink: Ink

    def draw(self, picture: Picture) -> None:
        if not _letter_band(picture, self.spread, self.wordings, self.ink):
            badges = [[badge(wording.upper(), self.ink)] for wording in self.wordings]
            fitting = (words for words in badges if width_of(words) <= picture.width)
            picture.paragraph(self.spread.layout(picture).band, next(fitting, badges[-1]))


@dataclass(frozen=True)
class Imprint:
    """The game's name, printed faintly on the felt above the pile while nothing is being shouted."""

    spread: Spread
    title: str

    def draw(self, picture: Picture) -> None:
        words = self.title.split()
        if picture.look.has_shades and not picture.look.ascii_only:
            _letter_band(picture, self.spread, (self.title, " ".join(words[-2:])), wash(ACCENT))


def _letter_band(picture: Picture, spread: Spread, wordings: tuple[str, ...], ink: Ink) -> bool:
    band = spread.layout(picture).band
    band = band.shrink((band.height > 5, 0, band.height > 4, 0))
    return any(picture.shout(band, wording, ink, high=True) for wording in wordings)


@dataclass(frozen=True)
class Tries:
    """A challenge's tries, as counters above the pile. The last one is shouted."""

    spread: Spread
    left: int
    price: int

    def draw(self, picture: Picture) -> None:
        band, last = self.spread.layout(picture).band, self.left == 1
        if band.height < 3 or picture.look.ascii_only:
            picture.paragraph(band, [badge("LAST TRY", BAD)] if last else [])
            return
        if last and picture.shout(centred(band, band.width, min(band.height, 5)), "Last try!", BAD):
            return
        size = min(10, 2 * band.height - 2)
        left, top = (band.width - (size + 2) * self.price + 2) // 2, 2 * band.y + band.height - size // 2
        for place in range(self.price):
            x, radius = left + place * (size + 2), size // 3
            picture.rounded(x, top, size, size, ACCENT if place < self.left else MUTED, radius)
            if place >= self.left:
                picture.rounded(x + 1, top + 1, size - 2, size - 2, CLEAR, radius - 1)


@dataclass(frozen=True)
class Haul:
    """Who took the pile and how many cards it had, where the pile lay."""

    name: str
    cards: int
    ink: Ink

    def draw(self, picture: Picture) -> None:
        area = centred(picture.area, picture.width - 2, picture.rows * 5 // 8)
        upper, lower = area.split_horizontal(area.height * 3 // 5)
        if not picture.shout(upper, self.name, self.ink):
            picture.paragraph(upper, [badge(self.name, self.ink)])
        if not picture.shout(lower, counted(self.cards), self.ink):
            picture.shout(lower, str(self.cards), self.ink)
