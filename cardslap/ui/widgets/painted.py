"""The base of every widget that is drawn in pixels: frozen drawings in, cached strips out."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rich.color import Color
from textual import events, getters
from textual.color import TRANSPARENT
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from cardslap.ui.app import CardslapApp
from cardslap.ui.art.picture import Align, Drawing, Picture, centred
from cardslap.ui.art.strips import strips_of
from cardslap.ui.look import Look
from cardslap.ui.terminal.bridge import mark_changed
from cardslap.ui.words import Words, wrap


class Painting(NamedTuple):
    size: Size
    strips: list[Strip]
    spots: list[tuple[Region, Hashable]]
    plates: dict[int, Region]


@lru_cache(96)
def paint(drawings: tuple[Drawing, ...], size: Size, look: Look, background: Color) -> Painting:
    """Guests with the same size and look share one painting."""
    picture = Picture(*size, look)
    for drawing in drawings if size else ():
        drawing.draw(picture)
    return Painting(size, strips_of(picture, background), picture.spots, picture.plates)


class Painted(Widget):
    """TCSS gives it its place, size and background. It has no TCSS border, and draws over its padding."""

    app = getters.app(CardslapApp)

    @dataclass
    class Clicked(Message):
        meaning: Hashable
        """What a drawing gave to `Picture.spot`."""

    def __init__(self, *drawings: Drawing, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.auto_links = False
        self.drawings = drawings
        self.if_faulty: Callable[[], None] | None = None
        """With this, a drawing that fails during a layout leaves the widget blank, and calls it."""
        self._overlay: tuple[Drawing, ...] = ()
        self._painting: Painting | None = None
        self._background: Color | None = None

    def show(self, *layers: Drawing | None) -> None:
        """Later layers lie over earlier ones. Only the rows that change are sent to the terminal."""
        drawings = tuple(layer for layer in layers if layer is not None)
        if drawings != self.drawings:
            self.drawings = drawings
            self._repaint()

    def lay_over(self, *layers: Drawing) -> None:
        """These stay on top of whatever is shown."""
        if layers != self._overlay:
            self._overlay = layers
            self._repaint()

    @property
    def plates(self) -> dict[int, Region]:
        return self._painting.plates if self._painting else {}

    def _repaint(self) -> None:
        if before := self._painting:
            after = self._paint(before.size)
            rows = enumerate(zip(before.strips, after.strips, strict=True))
            changed = [Region(0, y, before.size.width, 1) for y, (old, new) in rows if old != new]
            mark_changed(self, self.screen, changed)
            self.app.request_frame()

    def _paint(self, size: Size) -> Painting:
        look = self.app.look
        self._background = self._background or look.reduce(self.background_colors[1].rich_color)
        painting = paint(self.drawings + self._overlay, size, look, self._background)
        # The look has already fitted the colours to the terminal, but not the glyphs or the lack of colour.
        for line_filter in self.app.get_line_filters() if look.ascii_only or not look.has_color else ():
            painting = painting._replace(
                strips=[s.apply_filter(line_filter, TRANSPARENT) for s in painting.strips]
            )
        self._painting = painting
        return painting

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._painting = self._background = None
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        painting = self._painting
        if painting is None or painting.size != self.outer_size:
            try:
                painting = self._paint(self.outer_size)
            except Exception:
                if not self.if_faulty:
                    raise
                self.if_faulty()
                return [Strip.blank(crop.width)] * crop.height
        if crop.size == painting.size:
            return painting.strips
        return [strip.crop(crop.x, crop.right) for strip in painting.strips[crop.y : crop.bottom]]

    def on_click(self, event: events.Click) -> None:
        at = event.screen_offset - self.region.offset
        for area, meaning in reversed(self._painting.spots if self._painting else ()):
            if area.contains(*at):
                event.stop()
                self.post_message(self.Clicked(meaning))
                return


@dataclass(frozen=True)
class Lines:
    """Rows of words, each wrapped, in the middle of a widget."""

    rows: tuple[Words, ...]
    align: Align = "center"

    def draw(self, picture: Picture) -> None:
        area = picture.area.shrink((0, 1, 0, 1))
        rows = [line for row in self.rows for line in wrap(row, area.width)]
        picture.lines(centred(area, area.width, min(area.height, len(rows))), rows, self.align)


@dataclass(frozen=True)
class Lettering:
    """A word as large as the widget allows, and plain text where large letters do not fit."""

    words: Words

    def draw(self, picture: Picture) -> None:
        text = "".join(span.text for span in self.words)
        if not (self.words and picture.shout(picture.area, text, self.words[0].ink)):
            picture.paragraph(picture.area, self.words)
