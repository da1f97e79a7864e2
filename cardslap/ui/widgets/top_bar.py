"""The row above a table: the game, what to watch for, the clock, and the keys that always work."""

from dataclasses import dataclass

from rich.cells import cell_len
from textual.geometry import Region

from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import ACCENT, Ink, contrast
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.words import Span, Words, hints, quiet, strong, width_of

_KEY_NAMES = {"Esc": "escape"}


class TopBar(Painted):
    """Shows a `Heading`, or an `Advice` in its place. A click on a key's name is reported as that key."""


@dataclass(frozen=True)
class Heading:
    title: str
    summaries: tuple[str, ...] = ()
    """The first of these that fits is shown."""
    notes: Words = ()
    keys: tuple[tuple[str, str], ...] = ()

    def draw(self, picture: Picture) -> None:
        right = picture.width - 1
        for key, does in reversed(self.keys):
            width = width_of(hints((key, does)))
            picture.write(right - width, 0, hints((key, does)))
            picture.spot(Region(right - width, 0, width, 1), _KEY_NAMES.get(key, key.lower()))
            right -= width + 2
        right -= width_of(self.notes)
        picture.write(right, 0, self.notes)
        x = picture.write(1, 0, [strong(self.title, ACCENT)]) + 2
        picture.write(
            x, 0, [quiet(next((each for each in self.summaries if cell_len(each) < right - x), ""))]
        )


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
