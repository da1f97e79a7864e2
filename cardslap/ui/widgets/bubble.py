"""A speech bubble."""

from dataclasses import dataclass
from typing import Literal

from textual.geometry import Region

from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.inks import Ink, contrast
from cardslap.ui.words import strong, width_of, wrap

Tail = Literal["left", "right", "up", "down"]


@dataclass(frozen=True)
class Bubble:
    """As large as its words, which are lettered where there is room. It lies against its tail's side."""

    words: str
    ink: Ink
    """The bubble's own colour."""
    tail: Tail = "left"
    """The side that the speaker is on."""

    def draw(self, picture: Picture) -> None:
        room, ink = bubble_room(picture.area, self.tail), contrast(self.ink)
        margin = 1 + (room.height > 5)
        letters = lettering(
            self.words, ink, room.width - 2 * margin, 2 * room.height - margin - 1, picture.look.ascii_only
        )
        if letters and room.height * 2 >= letters.height + 2 + 2 * picture.look.ascii_only:
            rows = min(room.height, (letters.height + 1) // 2 + margin + picture.look.ascii_only)
            body = self._placed(room, min(room.width, letters.width + 2 * margin + 2), rows)
            draw_bubble(picture, body, self.ink, self.tail)
            x = body.x + (body.width - letters.width) // 2
            picture.stamp(letters, x, 2 * body.y + (2 * rows - letters.height) // 2)
            return
        lines = wrap([strong(self.words, ink)], room.width - 2)
        padding = 2 * (room.height >= len(lines) + 2)
        width = min(room.width, max(map(width_of, lines)) + 2 + padding)
        body = self._placed(room, width, min(room.height, len(lines) + padding))
        draw_bubble(picture, body, self.ink, self.tail)
        picture.lines(body.shrink((padding // 2, 0, padding // 2, 0)), lines)

    def _placed(self, room: Region, width: int, height: int) -> Region:
        body = centred(room, width, height)
        x = {"left": room.x, "right": room.right - width}.get(self.tail, body.x)
        y = {"up": room.y, "down": room.bottom - height}.get(self.tail, body.y)
        return Region(x, y, width, height)


def bubble_room(area: Region, tail: Tail) -> Region:
    """What is left of an area for a bubble's body, beside its tail."""
    across, down = 2 + area.height // 10, (area.height > 1) + area.height // 12
    margins = {
        "left": (0, 0, 0, across),
        "right": (0, across, 0, 0),
        "up": (down, 0, 0, 0),
        "down": (0, 0, down, 0),
    }
    return area.shrink(margins[tail])


def draw_bubble(picture: Picture, body: Region, ink: Ink, tail: Tail) -> None:
    """An empty bubble. Its tail sticks out of `body`."""
    picture.panel(body, ink)
    if body.height < 3:
        # Words take whole cells, which would leave notches beside rounded corners.
        picture.fill(body.x, 2 * body.y, body.width, 2 * body.height, ink)
    sideways = tail in ("left", "right")
    length = 2 + body.height // 10 if sideways else 2 + body.height // 11 * 2
    for step in range(length):
        thick = min(2 * body.height, length - step + (length > 2))
        if sideways:
            x = body.x - 1 - step if tail == "left" else body.right + step
            foot = 2 * body.y + min(2 * body.height, body.height + length + 1)
            picture.fill(x, foot - thick - picture.look.ascii_only, 1, thick + picture.look.ascii_only, ink)
        else:
            y = 2 * body.y - 1 - step if tail == "up" else 2 * body.bottom + step
            picture.fill(body.x + body.width // 3, y, thick + 1, 1, ink)
