"""The questions that somebody answers to add a rule, under a picture of that rule."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from cardslap.ui.art.picture import Drawing, Picture, centred
from cardslap.ui.inks import ACCENT, MUTED, TEXT, contrast, seat_ink
from cardslap.ui.words import SPACE, Span, Words, badge, hints, quiet, strong, width_of, wrap

WIDEST_FORM = 72
TALLEST_PREVIEW = 18


class FormChoice(NamedTuple):
    """What a click on a form means. With no `place`, it only goes to the question."""

    question: int
    place: int | None = None


class FormField(NamedTuple):
    heading: str
    labels: tuple[str, ...] = ()
    """A field with no labels is typed."""
    picked: int = 0
    about: str = ""
    """What the picked label means, or the text on offer while none has been typed."""
    typed: str = ""


def label_places(labels: Sequence[str], columns: int) -> list[Region]:
    """Where each label lies in a form so many columns wide. The arrow keys go by this too."""
    rows: list[list[int]] = [[]]
    for width in (cell_len(label) + 2 for label in labels):
        if rows[-1] and sum(rows[-1]) + width > min(columns, WIDEST_FORM):
            rows.append([])
        rows[-1].append(width)
    return [
        Region((columns - sum(row)) // 2 + sum(row[:place]), y, width, 1)
        for y, row in enumerate(rows)
        for place, width in enumerate(row)
    ]


@dataclass(frozen=True)
class RuleForm:
    seat: int
    name: str
    reason: str
    fields: tuple[FormField, ...] = ()
    """Those who only watch get none."""
    current: int = 0
    preview: Drawing | None = None

    def draw(self, picture: Picture) -> None:
        title = wrap((badge(self.name, seat_ink(self.seat)), SPACE, strong(self.reason)), picture.width - 2)
        heights = [_height(field, picture.width) for field in self.fields]
        spare = picture.rows - len(title) - sum(heights) - 1
        gap = int(spare >= len(heights) + 6)
        spare -= gap * (len(heights) + 2)
        banner = min(8, spare // 3) if spare >= 11 else 0
        preview = max(0, min(TALLEST_PREVIEW, spare - banner)) if self.preview else 0
        area = picture.area
        top, rest = centred(
            area, area.width, area.height - max(0, spare - banner - preview)
        ).split_horizontal(banner)
        picture.shout(top, "New rule!", seat_ink(self.seat))
        picture.lines(rest, title)
        y = rest.y + len(title) + gap
        if self.preview and preview >= 2:
            picture.inset(self.preview, Region(0, y, area.width, preview))
        y += preview + gap
        for place, height in enumerate(heights):
            self._draw_field(picture, Region(0, y, area.width, height), place)
            y += height + gap
        self._draw_hints(picture, y)

    def _draw_field(self, picture: Picture, area: Region, question: int) -> None:
        field, is_current = self.fields[question], question == self.current
        picture.spot(area, FormChoice(question))
        picture.line(area, area.y, [Span(field.heading, ACCENT if is_current else MUTED, is_current)])
        if not field.labels:
            caret = Span("▏" if is_current else " ", ACCENT)
            text = (strong(field.typed), caret) if field.typed else (caret, quiet(field.about))
            picture.line(area, area.y + 1, text)
            return
        for place, spot in enumerate(label_places(field.labels, area.width)):
            label, spot = field.labels[place], spot.translate((0, area.y + 1))
            picked = Span(f"▶{label} ", contrast(ACCENT), True, ACCENT) if is_current else badge(label, TEXT)
            picture.write(spot.x, spot.y, [picked if place == field.picked else Span(f" {label} ")])
            picture.spot(spot, FormChoice(question, place))
        if field.about:
            picture.line(area, area.bottom - 1, [quiet(field.about)])

    def _draw_hints(self, picture: Picture, row: int) -> None:
        if not self.fields:
            picture.line(picture.area, row, [quiet("Picking a rule…")])
            return
        moves = (
            (picture.look.keys("←↑↓→"), "pick")
            if self.fields[self.current].labels
            else (picture.look.keys("↑↓"), "back")
        )
        enter: Words = (
            badge("Enter", ACCENT),
            Span(" add it" if self.current == len(self.fields) - 1 else " next"),
        )
        end = picture.line(picture.area, row, (*hints(moves), Span("   "), *enter))
        picture.spot(Region(end - width_of(enter), row, width_of(enter), 1), "enter")


def _height(field: FormField, columns: int) -> int:
    return 1 + label_places(field.labels, columns)[-1].bottom + bool(field.about) if field.labels else 2
