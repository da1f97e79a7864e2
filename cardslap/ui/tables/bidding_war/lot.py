"""The middle of the table: two cards as a sum, and the auctioneer's hammer."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import cos, radians, sin

from textual.geometry import Region

from cardslap.engine.cards import Card
from cardslap.ui.art.cards import card_size
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.art.turning import draw_turning
from cardslap.ui.inks import ACCENT, BROWN, GOLD, MUTED, TEXT, WHITE, Ink, light, seat_ink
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
        # The cry takes the caption's rows, so that it hides no card. Whole cells leave it only one.
        band, area = picture.area.split_horizontal(
            1 if picture.look.ascii_only else max(3, picture.rows // 5)
        )
        width, height = size = card_size(
            int(area.width * CARD_SHARE), 2 * area.height - 2 * (area.height > 12)
        )
        sign = max(5, width // 3)
        row = centred(area, min(area.width - 2, 2 * width + sign + max(15, height * 3 // 4)), height // 2)
        for seat, card in enumerate(self.cards):
            x = row.x + seat * (width + sign)
            draw_turning(picture, x, 2 * row.y, size, card, self.turned, seat_ink(seat))
        _write_large(picture, Region(row.x + width, row.y, sign, row.height).shrink((0, 1, 0, 1)), "+", TEXT)
        _, beside = row.split_vertical(2 * width + sign)
        answer, block = beside.shrink((0, 0, 0, 1)).split_horizontal(row.height * 2 // 5)
        _write_large(picture, answer, f"={self.total or '?'}", TEXT if self.total else MUTED)
        side = min(block.width, 2 * block.height)
        hammer = _hammer(side, round(1 - self.struck**2, 1), picture.look.has_color)
        picture.stamp(hammer, block.x + (block.width - side) // 2, 2 * block.bottom - side)
        if not self.cry:
            picture.paragraph(band, self.caption)
        elif not picture.shout(band, self.cry, self.ink, high=True):
            picture.paragraph(band, [badge(self.cry.upper(), self.ink)])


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
