"""The middle of the table: two cards as a sum, and the auctioneer's hammer."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import cos, radians, sin

from textual.geometry import Region

from cardslap.engine.cards import Card
from cardslap.ui.art.cards import card_size
from cardslap.ui.art.inks import ACCENT, BROWN, GOLD, MUTED, TEXT, WHITE, Ink, contrast, light, seat_ink
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.art.turning import draw_turning
from cardslap.ui.words import Words, badge, strong

CARD_SHARE = 0.3
RAISED_DEGREES = 28
LEAST_SWUNG = 22


@dataclass(frozen=True)
class Lot:
    cards: tuple[Card | None, ...]
    caption: Words
    total: int | None = None
    turned: float = 1
    struck: float = 0
    """The hammer is raised at 0, and down at 1."""
    cry: str = ""
    ink: Ink = ACCENT

    def draw(self, picture: Picture) -> None:
        area = picture.area.shrink((0, 0, 1, 0))
        width, height = size = card_size(
            int(area.width * CARD_SHARE), 2 * area.height - 2 * (area.height > 12)
        )
        sign = max(5, width // 3)
        row = centred(area, min(area.width - 2, 2 * width + sign + height * 3 // 4), height // 2)
        picture.line(area, min(area.bottom, row.bottom + 1), self.caption)
        for seat, card in enumerate(self.cards):
            x = row.x + seat * (width + sign)
            draw_turning(picture, x, 2 * row.y, size, card, self.turned, seat_ink(seat))
        _write_large(picture, Region(row.x + width, row.y, sign, row.height).shrink((0, 1, 0, 1)), "+", TEXT)
        both, beside = row.split_vertical(2 * width + sign)
        answer, block = beside.shrink((0, 0, 0, 1)).split_horizontal(row.height * 2 // 5)
        _write_large(picture, answer, f"={self.total or '?'}", TEXT if self.total else MUTED)
        side = min(block.width, 2 * block.height)
        hammer = _hammer(side, round(1 - self.struck**2, 1), picture.look.has_color)
        picture.stamp(hammer, block.x + (block.width - side) // 2, 2 * block.bottom - side)
        if self.cry:
            self._draw_cry(picture, both)

    def _draw_cry(self, picture: Picture, cards: Region) -> None:
        """It is stuck across the foot of the cards, below their ranks."""
        rows = max(3, cards.height // 4)
        ribbon = Region(cards.x - 1, cards.bottom - rows, cards.width + 2, rows)
        if picture.look.ascii_only or not picture.look.has_color:
            picture.line(
                ribbon, ribbon.bottom - 1, [strong(f"  {self.cry.upper()}  ")._replace(paper=contrast(TEXT))]
            )
            return
        picture.fill(ribbon.x, 2 * ribbon.y, ribbon.width, 2 * rows + 1, self.ink)
        if not picture.shout(ribbon, self.cry, contrast(self.ink)):
            picture.paragraph(ribbon, [badge(self.cry.upper(), self.ink)])


def _write_large(picture: Picture, area: Region, text: str, ink: Ink) -> None:
    if not picture.shout(area, text, ink):
        picture.paragraph(area, [strong(text, ink)])


@lru_cache(32)
def _hammer(side: int, raised: float, has_color: bool) -> Sprite:
    """It swings about the end of its handle onto a block. A small one would smudge, so it only lifts."""
    sprite = Sprite(side, side)
    turn, lift = (radians(RAISED_DEGREES * raised), 0.0) if side >= LEAST_SWUNG else (0.0, 0.3 * raised)
    wood, band = (BROWN, GOLD) if has_color else (WHITE, WHITE)
    for y, x in product(range(side), repeat=2):
        left, up = 1 - (x + 0.5) / side, 0.6 - lift - (y + 0.5) / side
        along, across = left * cos(turn) + up * sin(turn), abs(up * cos(turn) - left * sin(turn))
        if 0.5 < along < 0.85 and across < 0.26:
            sprite.pixels[y][x] = band if 0.11 < across < 0.19 else light(wood)
        elif 0 < along < 0.6 and across < 0.06:
            sprite.pixels[y][x] = light(wood)
    sprite.fill(0, side - max(1, side // 7), side * 2 // 3, side, wood)
    return sprite
