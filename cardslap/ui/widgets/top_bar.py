"""The row above a table: the game, what to watch for, the clock, and the keys that always work."""

from dataclasses import dataclass
from itertools import product

from rich.cells import cell_len
from textual.geometry import Region

from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import ACCENT, Ink, contrast
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.words import Span, Words, hints, quiet, strong, width_of

_KEY_NAMES = {"Esc": "escape"}
Keys = tuple[tuple[str, str], ...]


class TopBar(Painted):
    """Shows a `Heading`, or an `Advice` in its place. A click on a key's name is reported as that key."""


@dataclass(frozen=True)
class Heading:
    title: str
    summaries: tuple[str, ...] = ()
    """The first of these that fits is shown."""
    notes: Words = ()
    keys: Keys = ()
    more_keys: tuple[Keys, ...] = ()
    """The first of these that fits in the room that is left is shown."""

    def draw(self, picture: Picture) -> None:
        right = _draw_keys(picture, self.keys, picture.width - 1) - width_of(self.notes)
        picture.write(right, 0, self.notes)
        x = picture.write(1, 0, [strong(self.title, ACCENT)]) + 2
        summary = next((each for each in self.summaries if cell_len(each) < right - x), "")
        left = picture.write(x, 0, [quiet(summary)]) + 2 * bool(summary)
        right -= 2 * bool(self.notes)
        for keys, gap in product(self.more_keys, (2, 1)):
            if sum(width_of(hints(pair)) + gap for pair in keys) - gap <= right - left:
                _draw_keys(picture, keys, right, gap)
                break


def _draw_keys(picture: Picture, keys: Keys, right: int, gap: int = 2) -> int:
    """They end at `right`. Returns where the next words to their left may end."""
    for key, does in reversed(keys):
        width = width_of(hints((key, does)))
        picture.write(right - width, 0, hints((key, does)))
        picture.spot(Region(right - width, 0, width, 1), _KEY_NAMES.get(key, key.lower()))
        right -= width + gap
    return right


@dataclass(frozen=True)
class Advice:
    text: str
    key: str = ""
    """A click on the advice presses this."""
    ink: Ink = ACCENT

    def draw(self, picture: Picture) -> None:
        picture.fill(0, 0, picture.width, picture.height, self.ink)
        picture.paragraph(picture.area, [Span(self.text, contrast(self.ink), True)])
        if self.key:
            picture.spot(picture.area, self.key)
