"""Pictures for the menus: the game's own emblem, and each game's cards."""

from dataclasses import dataclass
from math import ceil

from textual.geometry import Region

from cardslap.ui.art.cards import LEAST_LETTERED_STRIP, card_size, draw_fan
from cardslap.ui.art.hands import draw_arm
from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.stacks import draw_stack
from cardslap.ui.inks import ACCENT, seat_ink
from cardslap.ui.widgets.briefing import Cards
from cardslap.ui.widgets.felt import Rail
from cardslap.ui.words import Span, badge, named, strong

_EMBLEM_CARDS = Cards.parse("7C QS QH").piles[0]


@dataclass(frozen=True)
class Emblem:
    """The name, and a hand on its way to a pair."""

    def draw(self, picture: Picture) -> None:
        Rail().draw(picture)
        width, height = card_size(picture.width * 3 // 16, picture.height - 6)
        step, reach = (
            max(LEAST_LETTERED_STRIP, round(width * 0.5)),
            round(width * (0.75 if picture.width >= 110 else 0.35)),
        )
        x, y = picture.width - 3 - reach - width, (picture.rows - height // 2) // 2 * 2
        draw_fan(picture, x, y, (width, height), _EMBLEM_CARDS, step)
        if not picture.look.ascii_only:
            palm = x + width + reach * 0.45, y + height * 0.62
            draw_arm(picture, [(picture.width + width, palm[1]), palm], round(height * 0.6), seat_ink(1))
        room = picture.area._replace(x=2, width=x - 2 * step - 3)
        name, motto = centred(room, room.width, max(7, picture.rows // 2)).split_horizontal(-2)
        if not picture.shout(name, "cardslap", ACCENT):
            picture.paragraph(name, [strong("C A R D S L A P", ACCENT)])
        picture.line(motto, motto.y + 1, [Span("Seventeen card games for a crowd")])


@dataclass(frozen=True)
class Poster:
    """A game's cards, and what is heard at the table when they show."""

    cards: str
    cry: str = ""

    def draw(self, picture: Picture) -> None:
        cry_rows = (4 if picture.rows > 16 else 1) * bool(self.cry)
        area = picture.area.shrink(
            (picture.rows > 11, picture.width > 34, picture.rows > 11, picture.width > 34)
        )
        cards, cry = area.split_horizontal(area.height - cry_rows)
        # In a narrow place, fewer cards leave room for larger ones.
        piles = Cards.parse(self.cards).piles
        picture.inset(Cards(tuple(pile[-3:] for pile in piles) if cards.width < 44 else piles), cards)
        if self.cry and not (cry_rows > 1 and picture.shout(cry, self.cry, ACCENT)):
            picture.paragraph(cry, [badge(self.cry, ACCENT)])


@dataclass(frozen=True)
class Lineup:
    """Those who will play, as stacks in their seats' colours."""

    names: tuple[str, ...]

    def draw(self, picture: Picture) -> None:
        across = min(5, len(self.names))
        down = ceil(len(self.names) / max(1, across))
        width, height = min(20, picture.width // max(1, across)), min(12, picture.rows // max(1, down))
        block = centred(picture.area, width * across, height * down)
        for seat in range(len(self.names) * (height > 3)):
            place = Region(block.x + seat % across * width, block.y + seat // across * height, width, height)
            stack, label = place.split_horizontal(-2)
            picture.inset(SeatMark(seat), stack)
            picture.line(label.shrink((0, 1, 0, 0)), label.y, [named(seat, self.names)])


@dataclass(frozen=True)
class SeatMark:
    """A stack in a seat's colour."""

    seat: int

    def draw(self, picture: Picture) -> None:
        width = min(picture.width - 1, max(3, picture.rows * 4 // 3 + 1))
        draw_stack(picture, (picture.width - width) // 2, 0, width, picture.height, seat_ink(self.seat), 1)
