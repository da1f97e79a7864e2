"""A seat with four answers, each a picture beside its key, and what its player has just said."""

from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import BAD, PANEL, TEXT, contrast
from cardslap.ui.look import Look
from cardslap.ui.tables.bishops_rear.gestures import SIZES, clear_sizes, gesture_size, on_pane, pane_sprite
from cardslap.ui.widgets.bubble import Bubble
from cardslap.ui.widgets.seat import SeatState, draw_key_cap, seat_box
from cardslap.ui.words import Span, badge, quiet, shorten, strong, width_of

LEAST_SEAT_ROWS = 3
"""With fewer rows above its answers, a seat's name, count and play key share one."""
LABEL_WIDTH, CAP_WIDTH, LEAST_BUBBLE_WIDTH = 5, 7, 18
WIDEST_CHIP = 12


class Answer(NamedTuple):
    do: str
    key: str
    label: str


class Speech(NamedTuple):
    answer: str
    words: str
    is_wrong: bool = False


class Pad(NamedTuple):
    """How four answers are laid out."""

    size: tuple[int, int] | None
    """That of a picture. A small seat has room for none."""
    across: int
    rows: int


@dataclass(frozen=True)
class Pew:
    state: SeatState
    """Its only key is that for play."""
    answers: tuple[Answer, ...] = ()
    speech: Speech | None = None

    def draw(self, picture: Picture) -> None:
        area = picture.area
        pad = _pad(area.width, area.height, picture.look)
        if not self.answers and area.height > LEAST_SEAT_ROWS + 1:
            self.state.draw(picture)
            box = seat_box(area)
            self._draw_speech(picture, box.shrink((1 if box.height < 10 else box.height // 2, 0, 0, 0)))
            return
        above = min(area.height - pad.rows - (area.height > 7), area.width * 3 // 5)
        above = above if above >= LEAST_SEAT_ROWS else 1
        head, foot = centred(area, area.width, above + pad.rows).split_horizontal(above)
        if above > 1:
            # A seat leaves its own last row empty, and the answers close that gap.
            picture.inset(self.state, head._replace(height=above + 1))
        else:
            self._draw_header(picture, head)
        picture.stamp(Sprite(foot.width, 2 * foot.height, PANEL), foot.x, 2 * foot.y)
        if self.speech:
            self._draw_speech(picture, foot)
            return
        if pad.size:
            self._draw_pictures(picture, foot, pad, pad.size)
        elif above > 1:
            self._draw_chips(picture, foot)
        else:
            self._draw_words(picture, foot)
        if above == 1 and self.state.status:
            # A status may take the place of labels, but that of keys only if there is no row under them.
            is_bare = pad.size is not None and pad.rows == pad.size[1] // 2 + 1
            row = Region(foot.x, min(foot.bottom + is_bare, area.bottom) - 1, foot.width, 1)
            picture.panel(row, PANEL)
            picture.line(row, row.y, self.state.status)

    def _draw_header(self, picture: Picture, area: Region) -> None:
        state = self.state
        ink = contrast(state.ink) if state.marker else state.ink
        picture.fill(area.x, 2 * area.y, area.width, 2, state.ink if state.marker else PANEL)
        play = [span for key, does in state.keys for span in (badge(key, state.ink), Span(does, ink))]
        picture.plates[state.seat] = Region(area.x, area.y, area.width - width_of(play), 1)
        count = f" {state.cards} "
        name = shorten(f"{state.marker or ' '}{state.name}", area.width - width_of(play) - len(count))
        picture.write(area.x, area.y, [strong(name, ink), Span(count, ink if state.marker else TEXT)])
        picture.line(area, area.y, play, "right")

    def _draw_chips(self, picture: Picture, area: Region) -> None:
        """They lie two by two, as the windows beside the card do."""
        width = min(area.width // 2, WIDEST_CHIP)
        left = area.x + (area.width - 2 * width + 1) // 2
        for place, (do, key, label) in enumerate(self.answers):
            cap = badge(key, self.state.ink)
            words = cap, on_pane(f" {label}".ljust(width - 1 - width_of([cap])), do)
            picture.write(left + place % 2 * width, area.y + place // 2, words)

    def _draw_words(self, picture: Picture, area: Region) -> None:
        if not self.answers:
            picture.line(area, area.y, [quiet(self.state.tag)])
            return
        spare = area.width - sum(cell_len(answer.label) + 1 for answer in self.answers) + 1
        extra, odd = divmod(max(0, spare), len(self.answers))
        x = area.x + odd // 2
        for answer in self.answers:
            tile = Region(x, area.y, cell_len(answer.label) + extra, 2)
            key, label = (on_pane(text.center(tile.width), answer.do) for text in (answer.key, answer.label))
            picture.lines(tile, [(key,), (label._replace(bold=False),)])
            x = tile.right + 1

    def _draw_pictures(self, picture: Picture, area: Region, pad: Pad, size: tuple[int, int]) -> None:
        each, rows = area.width // pad.across, size[1] // 2
        for place, answer in enumerate(self.answers):
            x = area.x + (area.width - each * pad.across) // 2 + place % pad.across * each
            y = area.y + place // pad.across * rows
            if pad.across == len(self.answers):
                picture.stamp(pane_sprite(answer.do, each - (each > size[0]), size[1], lit=False), x, 2 * y)
                key = Region(x, y + rows, each - (each > size[0]), area.height - rows)
            else:
                picture.stamp(pane_sprite(answer.do, *size, lit=False), x, 2 * y)
                key = Region(x + size[0], y + (rows - 2) // 2, LABEL_WIDTH, 2)
            self._draw_key(picture, key, answer)

    def _draw_key(self, picture: Picture, area: Region, answer: Answer) -> None:
        ink, key = self.state.ink, answer.key
        if area.height >= 5 and area.width >= CAP_WIDTH and not picture.look.ascii_only:
            draw_key_cap(picture, centred(area._replace(height=4), CAP_WIDTH, 4), key, ink)
            picture.line(area, area.y + 4, [strong(f"{key} ", ink), Span(answer.label)])
            return
        cap = badge(key, ink) if cell_len(key) + 2 <= area.width else strong(key, ink)
        # A label that cannot lie in the very middle leans right, which parts Ma'am from Rear.
        label = " " * ((area.width - len(answer.label)) % 2) + answer.label
        picture.lines(area, [(cap,), (Span(label),)])

    def _draw_speech(self, picture: Picture, area: Region) -> None:
        """Where there is room, the gesture itself does the talking."""
        if not self.speech:
            return
        ink = BAD if self.speech.is_wrong else self.state.ink
        words = "✗ " * self.speech.is_wrong + self.speech.words
        size = gesture_size(area.width - LEAST_BUBBLE_WIDTH, 2 * area.height, picture.look)
        if area.height <= 2:
            picture.stamp(Sprite(area.width, 2 * area.height, ink), area.x, 2 * area.y)
            picture.paragraph(area, [strong(words, contrast(ink))])
            return
        picture.panel(area, PANEL)
        if size:
            art, area = centred(area, area.width, max(size[1] // 2, min(5, area.height))).split_vertical(
                size[0] + 1
            )
            picture.stamp(
                pane_sprite(self.speech.answer, *size), art.x + 1, 2 * art.y + art.height - size[1] // 2
            )
        picture.inset(Bubble(words, ink, "left" if size else "up"), area)


def _pad(columns: int, rows: int, look: Look) -> Pad:
    """The largest pictures that leave the seat its share of the rows: side by side, or else two by two."""
    for size in clear_sizes(look):
        if size == SIZES[-1]:
            # Four of the smallest would run together.
            break
        width, tall = size[0], size[1] // 2
        room = rows - max(LEAST_SEAT_ROWS, rows * 2 // 5)
        if 4 * (width + 1) <= columns and tall + 1 <= room:
            caps = tall + 5 <= room and columns >= 4 * (CAP_WIDTH + 2)
            return Pad(size, 4, tall + (5 if caps else min(2, room - tall)))
        if 2 * (width + LABEL_WIDTH) <= columns and 2 * tall <= room:
            return Pad(size, 2, 2 * tall)
    return Pad(None, 4, 2)
