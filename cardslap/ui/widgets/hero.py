"""The name that a game ends on, as large as the window allows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from textual.geometry import Region

from cardslap.ui.art.emblems import LEAST_WIDTH, Emblem, emblem_sprite
from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import FELT, ROOM, Ink
from cardslap.ui.widgets.flying_cards import draw_flight, draw_loose_card, flying_size, scatter
from cardslap.ui.words import Span, Words, badge, joined, shorten, width_of, wrap

TWO_LINE_SHAPE = 6
"""With fewer columns than this to a row, the name has a line to itself."""


@dataclass(frozen=True)
class Hero:
    name: str
    verb: str
    """Such as `wins!`."""
    ink: Ink
    emblem: Emblem | None = None
    reason: Words = ()
    flying: float | None = None
    """How far the cards' flight has gone, from 0 to 1. With None they have landed, and lie on both sides."""

    @property
    def headline(self) -> str:
        return f"{self.name} {self.verb}".strip()

    def draw(self, picture: Picture) -> None:
        if self.flying is not None:
            draw_flight(picture, self.flying, self.ink, rain=self.emblem == "dunce")
        room = picture.width - 4
        foot_rows = len(wrap(self.reason, room)) + (picture.rows > 8)
        area, foot = picture.area.split_horizontal(picture.rows - foot_rows)
        area = area.shrink((picture.rows // 16, 1, picture.rows // 22, 1))
        # Plain words say only what the large letters could not.
        unsaid = self.headline.removeprefix(self._draw_headline(picture, area)).strip()
        rows = wrap(joined([[badge(unsaid, self.ink)] * bool(unsaid), self.reason], Span("  ")), room)
        _write_clear(picture, min(foot.y, picture.rows - len(rows)), rows)

    def _draw_headline(self, picture: Picture, area: Region) -> str:
        """Returns as much of it as there was room for."""
        whole_cells = picture.look.ascii_only
        if not _huge(self.name, self.ink, area.width, 2 * area.height, whole_cells):
            upper, lower = area.split_horizontal(1)
            if not self._draw_line(picture, lower, self.verb):
                return ""
            _write_clear(picture, upper.y, [(badge(shorten(self.name, area.width - 2), self.ink),)])
            return self.headline
        if area.height * TWO_LINE_SHAPE >= area.width and self.verb:
            upper, lower = area.split_horizontal(area.height * 5 // 9 + 1)
            name = self._draw_line(picture, upper, self.name, flanked=False)
            return f"{name} {self._draw_line(picture, lower, self.verb)}".rstrip()
        return self._draw_line(picture, area, self.headline, self.name)

    def _draw_line(self, picture: Picture, area: Region, *wordings: str, flanked: bool = True) -> str:
        """Draws and returns the first of the wordings that fits, between two emblems if there is room."""
        look, height = picture.look, 2 * area.height
        has_emblem = (
            flanked and self.emblem and emblem_sprite(self.emblem, self.ink, area.width, height, look)
        )
        flanks = 2 * max(LEAST_WIDTH + 3, min(height * 3 // 4, area.width // 7)) if has_emblem else 0
        tallest = height * 4 // 5 if flanks and height > 18 else height - (height > 10)
        fitting = (
            (wording, sprite)
            for wording in wordings
            for width in (area.width - flanks, area.width)
            if wording and (sprite := _huge(wording, self.ink, width, tallest, look.ascii_only))
        )
        said, letters = next(fitting, ("", Sprite(0, 0)))
        side = (area.width - letters.width) // 2
        if (
            flanks
            and self.emblem
            and (emblem := emblem_sprite(self.emblem, self.ink, side - 2, height, look))
        ):
            gap = min(side - emblem.width, 3 + height // 6)
            side -= emblem.width + gap
            for x in (area.x + side, area.right - side - emblem.width):
                self._stand_out(picture, emblem, x, 2 * area.y + (height - emblem.height + 1) // 2)
        if self.flying is None:
            self._strew(picture, area, side)
        x = area.x + (area.width - letters.width) // 2
        self._stand_out(picture, letters, x, 2 * area.y + (height - letters.height + 1) // 2)
        return said

    def _strew(self, picture: Picture, area: Region, room: int) -> None:
        width, height = flying_size(min(2 * area.height, area.height // 3 * 4, 24), picture.look)
        for place in range(12):
            inward = place // 2 * (width * 2 // 3 + 2 * (not picture.look.has_color)) - width // 3
            if inward + width < room - 1:
                x = picture.width - inward - width if place % 2 else inward
                y = 2 * area.y + round(scatter(place, 1) * (2 * area.height - height))
                draw_loose_card(picture, place, (x + width // 2, y), height, self.ink)

    def _stand_out(self, picture: Picture, sprite: Sprite, x: int, y: int) -> None:
        """A rim, or without colour a clear space, keeps it readable over the cards that fly behind it."""
        look = picture.look
        y -= y % 2 * look.ascii_only
        if not look.has_color or look.ascii_only:
            picture.stamp(Sprite(sprite.width + 4, sprite.height + 4, FELT), x - 2, y - 2)
        elif self.flying is not None or (sprite.height >= 14 and not look.pale_felt):
            picture.stamp(_rim(sprite), x - 1, y - 1)
        picture.stamp(sprite, x, y)


def _write_clear(picture: Picture, y: int, rows: Sequence[Words]) -> None:
    """Bare felt keeps the words apart from the cards behind them."""
    widest = max(map(width_of, rows)) + 2
    picture.fill((picture.width - widest) // 2, 2 * y, widest, 2 * len(rows), FELT)
    picture.lines(Region(0, y, picture.width, len(rows)), rows)


@lru_cache(32)
def _rim(sprite: Sprite) -> Sprite:
    rim = Sprite(sprite.width + 2, sprite.height + 2)
    shape = sprite.recoloured(dict.fromkeys(range(1, 256), ROOM))
    for x, y in product(range(3), repeat=2):
        rim.stamp(shape, x, y)
    return rim


@lru_cache(64)
def _huge(text: str, ink: Ink, width: int, height: int, whole_cells: bool) -> Sprite | None:
    """Where the largest font leaves room to spare, a smaller one is magnified."""
    sizes = [
        (letters.height * scale, -scale, letters)
        for scale in (1, 2, 3)
        if (letters := lettering(text, ink, width // scale, height // scale, whole_cells))
        and (scale == 1 or letters.height >= 14)
    ]
    if not sizes:
        return None
    tall, scale, letters = max(sizes, key=lambda size: size[:2])
    return letters.stretched(letters.width * -scale, tall)
