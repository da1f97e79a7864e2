"""A bot's face at its seat, with what it is saying."""

from dataclasses import dataclass

from textual.geometry import Region

from cardslap.ui.art.picture import Drawing, Picture, centred
from cardslap.ui.art.portraits import ROWS, Mood, Portrait, portrait_rows
from cardslap.ui.inks import TEXT, Ink
from cardslap.ui.widgets.bubble import Bubble
from cardslap.ui.words import Words, badge, width_of

LEAST_SEAT_ROWS = 8
BUBBLE_ROWS = 4


@dataclass(frozen=True)
class Presence:
    name: str
    mood: Mood = Mood.CALM
    remark: str = ""

    def words(self, width: int) -> Words:
        """Gives the remark as one row, or nothing if it would be cut off."""
        padded = badge(self.remark, TEXT)
        spans = (padded, padded._replace(text=self.remark))
        return next(((span,) for span in spans if self.remark and width_of([span]) <= width), ())

    def draw_above(self, picture: Picture, ink: Ink) -> tuple[Region | None, bool]:
        """Returns what is left for the seat if a portrait fits over it, and whether the remark did."""
        spare = picture.rows - max(LEAST_SEAT_ROWS, picture.rows * 4 // 9)
        rows = portrait_rows(picture.width, min(spare, 2 * ROWS), picture.look)
        if not rows:
            return None, False
        talk = min(spare - rows, BUBBLE_ROWS if rows > ROWS else 1)
        seat = min(picture.rows - rows - talk, picture.width * 3 // 5 + 1)
        top = (picture.rows - talk - rows - seat + 1) // 2
        if self.remark and talk > 1:
            picture.inset(Bubble(self.remark, TEXT, "down"), Region(0, top, picture.width, talk))
        elif talk:
            picture.line(picture.area, top, self.words(picture.width))
        picture.inset(Portrait(self.name, self.mood, ink), Region(0, top + talk, picture.width, rows))
        return Region(0, top + talk + rows, picture.width, seat), talk > 0


@dataclass(frozen=True)
class Cameo:
    """A bot's face in the middle of its picture. For a person, or without room, `otherwise` is drawn."""

    presence: Presence | None
    ink: Ink
    otherwise: Drawing | None = None

    def draw(self, picture: Picture) -> None:
        rows = portrait_rows(picture.width, min(picture.rows, 2 * ROWS), picture.look)
        if self.presence and rows:
            face = Portrait(self.presence.name, self.presence.mood, self.ink)
            picture.inset(face, centred(picture.area, picture.width, rows))
        elif self.otherwise:
            picture.inset(self.otherwise, picture.area)
