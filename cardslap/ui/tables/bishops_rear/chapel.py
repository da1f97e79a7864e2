"""Stained glass beside the pile: a window for each answer, with the rank that asks for it."""

from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Region

from cardslap.engine.cards import Card
from cardslap.ui.art.cards import card_size
from cardslap.ui.art.picture import Drawing, Picture, centred
from cardslap.ui.tables.bishops_rear.gestures import TYPED, gesture_size, on_pane, pane_sprite
from cardslap.ui.widgets.briefing import Cards
from cardslap.ui.widgets.pile import Spread
from cardslap.ui.words import Words, quiet, strong, width_of


class Window(NamedTuple):
    answer: str
    rank: str
    label: str
    keys: Words
    """Everybody's key for it, in their colour. They are left out if they do not fit."""


@dataclass(frozen=True)
class Windows:
    """They are the same whatever card is on top."""

    spread: Spread
    windows: tuple[Window, ...]
    caption: Words
    """This goes under the card, since the windows reach into the pile's own caption."""

    def draw(self, picture: Picture) -> None:
        layout = self.spread.layout(picture)
        left, top = layout.x + layout.size[0] + 1, layout.band.bottom
        picture.line(Region(0, 0, left + layout.x - 1, 1), layout.caption.y, self.caption)
        width = min(picture.width - left, round(layout.size[0] * self.spread.aside)) // 2
        rows = min(picture.rows - top, layout.size[1] // 2 + 4) // 2
        for place, window in enumerate(self.windows):
            area = Region(left + place % 2 * width, top + place // 2 * rows, width, rows)
            _draw_window(picture, area, window)


def _draw_window(picture: Picture, area: Region, window: Window) -> None:
    caption = [(quiet(window.rank),), (on_pane(f" {window.label} ", window.answer),)]
    keys = [window.keys] * (0 < width_of(window.keys) < area.width)
    art, words = area.split_horizontal(area.height - 2 - len(keys) - (area.height > 9))
    if size := gesture_size(art.width - 1, 2 * art.height, picture.look):
        width, rows = min(art.width - 1, size[0] + 2 + size[0] // 7 * 2), min(art.height, size[1] * 3 // 4)
        width -= (width - size[0]) % 2
        pane = pane_sprite(window.answer, width, 2 * rows, arched=2 * rows > size[1])
        picture.stamp(pane, art.x + (art.width - width) // 2, 2 * (art.bottom - rows))
    else:
        _type_gesture(picture, art.shrink((max(0, art.height - 3), 0, 0, 0)), window.answer)
    picture.lines(words, [*caption, *keys])


def _type_gesture(picture: Picture, area: Region, answer: str) -> None:
    picture.lines(centred(area, area.width, min(3, area.height)), [(strong(row),) for row in TYPED[answer]])


@dataclass(frozen=True)
class Gesture:
    """One answer's picture alone, for a lesson or a new rule."""

    answer: str

    def draw(self, picture: Picture) -> None:
        if size := gesture_size(picture.width - 1, picture.height, picture.look):
            area = centred(picture.area, min(picture.width - 1, size[0] + 2), size[1] // 2)
            picture.stamp(pane_sprite(self.answer, area.width, size[1]), 1, 2 * area.y)
        else:
            _type_gesture(picture, picture.area, self.answer)


@dataclass(frozen=True)
class Cue:
    """A card, and close beside it the answer that it asks for."""

    card: Card
    answer: str

    def draw(self, picture: Picture) -> None:
        width = min(picture.width // 2, max(7, card_size(picture.width, picture.height)[0] + 1))
        width -= picture.width < 2 * width + 2
        size = gesture_size(picture.width - width - 1, picture.height, picture.look)
        pane = min(picture.width - width, (size[0] if size else 6) + 1 + 2 * (picture.width > 20))
        left, right = centred(picture.area, width + pane, picture.rows).split_vertical(width)
        picture.inset(Cards(((self.card,),), right=True), left)
        picture.inset(Gesture(self.answer), right)


@dataclass(frozen=True)
class Decree:
    """A new rule, where the pile will lie."""

    rule: Drawing

    def draw(self, picture: Picture) -> None:
        picture.inset(self.rule, picture.area.shrink((picture.rows // 4 + 1, 0, 1, 0)))
