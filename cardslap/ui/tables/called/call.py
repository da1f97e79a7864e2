"""The call, in a speech bubble beside the top card."""

from dataclasses import dataclass

from textual.geometry import Region

from cardslap.ui.art.fonts import TEN
from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import CLEAR, Ink, contrast
from cardslap.ui.widgets.bubble import bubble_room, draw_bubble
from cardslap.ui.widgets.pile import Spread
from cardslap.ui.words import Span, Words, strong, wrap

LETTERED_WORD_ROWS = 14


@dataclass(frozen=True)
class SpokenCall:
    """The sign is always level with the card's rank, so that one glance takes in both."""

    spread: Spread
    sign: str
    word: str
    ink: Ink
    widest: str = TEN
    """The widest sign of this game sets the size of them all."""
    notes: tuple[Words, ...] = ()
    """These go under the bubble."""

    def draw(self, picture: Picture) -> None:
        layout, plain = self.spread.layout(picture), picture.look.ascii_only
        (width, height), left = layout.size, layout.x + layout.size[0]
        rows = max(7 + 2 * plain, height * 3 // 10) if height >= 16 else 3
        area = Region(left, layout.y // 2, min(picture.width - left, round(width * self.spread.aside)), rows)
        body = bubble_room(area, "left").shrink((0, area.width // 16, 0, 0))
        draw_bubble(picture, body, self.ink, "left")
        ink = contrast(self.ink)
        words = wrap([strong(self.word, ink)], body.width)
        foot = 5 if rows >= LETTERED_WORD_ROWS and not plain else len(words)
        sign, word = body.split_horizontal(rows - foot - (rows > 7))
        self._draw_sign(picture, sign)
        lettered = foot > len(words) and picture.shout(
            word._replace(height=4).shrink((0, 1, 0, 1)), self.word, ink
        )
        picture.lines(word.shrink((4 * lettered, 0, 0, 0)), words)
        notes = [row for note in self.notes for row in wrap(note, area.width - 1)]
        picture.lines(Region(area.x + 1, body.bottom + (rows > 7), area.width - 1, len(notes)), notes)

    def _draw_sign(self, picture: Picture, area: Region) -> None:
        plain, ink = picture.look.ascii_only, contrast(self.ink)
        room = area.width - 2, 2 * area.height - 2
        model = lettering(self.widest, CLEAR, *room, plain)
        sign = TEN if self.sign == "10" and self.widest == TEN else self.sign
        if letters := model and lettering(sign, ink, room[0], model.height, plain):
            y = 2 * area.y + 2 + (room[1] - letters.height) // 2
            picture.stamp(letters, area.x + (area.width - letters.width) // 2, y)
        else:
            picture.paragraph(area, [Span(self.sign, ink, True)])
