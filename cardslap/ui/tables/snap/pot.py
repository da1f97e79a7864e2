"""Snap's pot, with its top card standing in it."""

from dataclasses import dataclass
from functools import lru_cache

from textual.geometry import Region

from cardslap.engine.cards import Card
from cardslap.ui.art.cards import LEAST_LETTERED, card_size, draw_card
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.small_cards import LEAST_HEIGHT, draw_small_piles
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import CLEAR, TEXT
from cardslap.ui.look import Look
from cardslap.ui.tables.own_piles.layout import Places
from cardslap.ui.tables.own_piles.piles import FaceUp, draw_face_up
from cardslap.ui.words import quiet

_POT = """
    gggggggggggggg
    .OOOOOOOOOOOO.
    gooooooooooOOg
    gowooooooooOOg
    .owooooooooOO.
    .ooooooooooOO.
    ..ooooooooOO..
    ...OOOOOOOO...
    ...O......O...
"""
_STEAM = """
    ......V.......
    ...V..V...V...
    ..V....V...V..
    ..V....V...V..
    ...V..V...V...
    ...V..V...V...
"""
POT_SHARE = 9 / 14


@dataclass(frozen=True)
class Pot:
    places: Places
    pile: FaceUp

    def draw(self, picture: Picture) -> None:
        layout = self.places.layout(picture)
        room = layout.middle
        card = card_size(
            room.width - 2 * (room.width > 14), min(2 * layout.piles[0].height, room.height * 4 // 3)
        )
        width = card[0] + 2 + card[0] // 12 * (card[0] > 14) * 2
        width = min(width, room.width - 2 * (room.width > 13 or not picture.look.has_color))
        pot = _sprite(_POT, width, round(width * POT_SHARE), picture.look)
        # The card sinks into the pot only where that hides none of its suit.
        sunk = card[1] // 16 * (card[1] > 16)
        rows = 1 + card[1] // 2 - sunk + (pot.height + 1) // 2
        top = room.y + 1 + max(0, room.height - rows) // 2
        area = Region(room.x + (room.width - card[0]) // 2, top, card[0], card[1] // 2)
        x, y = area.x - (width - card[0]) // 2, 2 * (area.bottom - sunk)
        if self.pile.card:
            draw_face_up(picture, area, self.pile)
        else:
            steam = _sprite(_STEAM, width, width * 3 // 7, picture.look)
            picture.stamp(steam, x, y - steam.height - 1)
            picture.line(room, (y - steam.height) // 2 - 2, [quiet("no pot")])
        picture.stamp(pot, x, y + (picture.look.ascii_only and 2))


@dataclass(frozen=True)
class PotLesson:
    """A card beside its match in the pot."""

    card: Card
    in_pot: Card

    def draw(self, picture: Picture) -> None:
        if self._draw_small(picture):
            return
        width, height = card_size(picture.width // 3, picture.height)
        width = max(5, width)
        x = picture.width - width - 1
        draw_card(picture, x - width - 2, 0, (width, height), self.card)
        draw_card(picture, x, 0, (width, height - 2), self.in_pot)
        sunk = max(2, height // 8 * 2)
        picture.stamp(_sprite(_POT, width + 2, sunk + 1, picture.look), x - 1, height - sunk - 1)

    def _draw_small(self, picture: Picture) -> bool:
        """Returns whether small cards suit the picture."""
        height, piles = min(12, picture.height), ((self.card,), (self.in_pot,))
        if (
            picture.look.ascii_only
            or not LEAST_HEIGHT < picture.height < LEAST_LETTERED
            or picture.width < 18
        ):
            return False
        draw_small_piles(picture, piles, height, right=True)
        bottom = (picture.height - height) // 4 * 2 + height
        picture.stamp(_sprite(_POT, 10, 4, picture.look), picture.width - 9, bottom - 4)
        return True


@lru_cache(16)
def _sprite(pixel_map: str, width: int, height: int, look: Look) -> Sprite:
    inks = {} if look.has_color else dict.fromkeys("goOV", TEXT) | {"w": CLEAR}
    return Sprite.parse(pixel_map, inks).resized(width, height)
