"""The line of sums, with a flag on each one that somebody has claimed."""

from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Region

from cardslap.games.bidding_war.game import CALL, SUMS
from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.inks import ACCENT, CLEAR, CRIMSON, MUTED, PANEL, TEXT, Ink, contrast, seat_ink, wash
from cardslap.ui.words import Span, quiet, strong

LETTERED_ROWS = 10
"""A line with so many rows has its sums in large figures, if it is wide enough too."""
LOW_SUM, HIGH_SUM = 8, 15
"""Flags beyond these reach the ends of the line."""


class Flag(NamedTuple):
    seat: int
    name: str
    number: int
    planted: bool = True
    """One that is not is the cursor."""


@dataclass(frozen=True)
class SumLine:
    """A click on a sum is reported as that number, and one on the button as `CALL`."""

    flags: tuple[Flag, ...] = ()
    allowed: tuple[int, ...] = ()
    total: int | None = None
    can_call: bool = False
    calling: bool = False
    """The cursor is on the button."""
    ink: Ink = ACCENT
    """This is the colour of whoever chooses."""

    def draw(self, picture: Picture) -> None:
        pitch = picture.width // len(SUMS)
        is_large = picture.rows >= LETTERED_ROWS and pitch >= 9 and not picture.look.ascii_only
        line = centred(picture.area, pitch * len(SUMS), picture.rows)
        sky, scale = line.split_horizontal(-4 if is_large else -1)
        if picture.look.has_shades:
            picture.fill(scale.x, 2 * scale.y, scale.width, 2 * scale.height, PANEL)
        for place, number in enumerate(SUMS):
            cell = Region(scale.x + place * pitch, scale.y, pitch, scale.height)
            self._draw_sum(picture, cell, number)
            picture.spot(cell._replace(y=0, height=picture.rows), number)
        for flag in self.flags:
            _draw_flag(picture, sky, flag, pitch, flies_left=self._flies_left(flag))
        if self.can_call:
            self._draw_call(picture, sky, pitch)

    def _flies_left(self, flag: Flag) -> bool:
        """Two flags fly away from each other."""
        others = [other.number for other in self.flags if other is not flag]
        return flag.number < others[0] if others else flag.number > SUMS[len(SUMS) // 2]

    def _draw_sum(self, picture: Picture, cell: Region, number: int) -> None:
        """While somebody chooses, a sum that they may not have is only a dot."""
        flag = next((flag for flag in self.flags if flag.number == number), None)
        is_choosing = bool(self.allowed) or self.can_call
        lit = TEXT if number == self.total else self.ink if flag and not flag.planted else None
        if is_choosing and not (flag or lit or number in self.allowed):
            picture.line(cell, cell.y + cell.height // 2, [quiet("·")])
            return
        ink = contrast(lit) if lit else seat_ink(flag.seat) if flag else TEXT if is_choosing else MUTED
        if lit:
            picture.fill(cell.x, 2 * cell.y, cell.width, 2 * cell.height, lit)
        if cell.height > 1:
            picture.shout(cell._replace(height=3), str(number), ink)
        mark = "=" if number == self.total else "▶" if lit else ""
        picture.line(cell, cell.bottom - 1, [Span(f"{mark}{number}", ink, ink != MUTED)])

    def _draw_call(self, picture: Picture, sky: Region, pitch: int) -> None:
        """The button stands over the sums that are too low to bid or, failing that, clear of the flags."""
        width = max(13, 3 * pitch + 2)
        numbers = [flag.number for flag in self.flags]
        spare = sky.width - width
        x = sky.x + (0 if min(numbers) > LOW_SUM else spare if max(numbers) < HIGH_SUM else spare // 2)
        button = Region(x, sky.y, width, sky.height - 1)
        paper = self.ink if self.calling else CRIMSON
        ink = contrast(paper)
        picture.panel(button, paper, CLEAR if picture.look.has_color else TEXT)
        words = "▶ Call!" if self.calling else "C  Call!"
        if button.height > 4 and picture.shout(button.shrink((1, 1, 2, 1)), "Call!", ink):
            picture.line(button, button.bottom - 2, [strong(words, ink)])
        else:
            picture.paragraph(button, [strong(words, ink)])
        picture.spot(button, CALL)


def _draw_flag(picture: Picture, sky: Region, flag: Flag, pitch: int, *, flies_left: bool) -> None:
    look, ink = picture.look, seat_ink(flag.seat)
    pole = sky.x + SUMS.index(flag.number) * pitch + pitch // 2
    rows = max(1, sky.height - 1)
    width = max(11, rows * 5 // 2 + 1)
    left = max(0, min(picture.width - width, pole + 1 - width if flies_left else pole))
    cloth = Region(left, sky.y, width, rows)
    is_solid = flag.planted or not look.has_shades
    picture.fill(pole, 2 * sky.y, 1, 2 * sky.height, ink)
    picture.fill(left, 2 * sky.y, width, 2 * rows, ink if is_solid else wash(ink))
    pen = contrast(ink) if is_solid else ink
    figure = f"{flag.number}{'' if flag.planted else '?'}"
    inside = width - 2, 2 * rows - 2 - 2 * (rows > 6)
    if not look.ascii_only and (letters := lettering(str(flag.number), pen, *inside)):
        picture.stamp(letters, left + (width - letters.width) // 2, 2 * sky.y + rows - letters.height // 2)
    else:
        picture.paragraph(cloth, [strong(figure, pen)])
    if flag.planted:
        before, after = sky.split_vertical(pole - sky.x)
        room = before.shrink((0, 1, 0, 0)) if flies_left else after.shrink((0, 0, 0, 2))
        picture.line(room, sky.bottom - 1, [strong(flag.name, ink)], "right" if flies_left else "left")
