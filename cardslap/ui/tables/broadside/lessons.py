"""Broadside in four pictures."""

from dataclasses import dataclass

from cardslap.engine.cards import Card
from cardslap.games.broadside.orders import EVADE, PATROL, SHOTS, SINKING_HITS
from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import CARD, seat_ink, suit_ink
from cardslap.ui.tables.broadside import icons
from cardslap.ui.tables.broadside.ships import ship_sprite
from cardslap.ui.tables.broadside.sketches import sketch_ship
from cardslap.ui.tables.hands.sketching import is_sketched
from cardslap.ui.widgets.briefing import Lesson
from cardslap.ui.words import strong


@dataclass(frozen=True)
class Order:
    card: Card

    def draw(self, picture: Picture) -> None:
        scale = max(1, min(picture.height // icons.HEIGHT, (picture.width - 6) // icons.WIDTH))
        icon = icons.icon(self.card.rank, scale)
        box = picture.area._replace(x=picture.width - icon.width - 6, width=icon.width + 5)
        picture.panel(box, CARD)
        picture.stamp(icon, box.x + 4, (picture.height - icon.height) // 2)
        picture.write(box.x + 1, picture.rows // 4, [strong(self.card.pretty, suit_ink(self.card.suit))])


@dataclass(frozen=True)
class Wreck:
    def draw(self, picture: Picture) -> None:
        width = min(picture.width - 1, max(15, picture.height * 3 // 2))
        if is_sketched(picture.look):
            area = picture.area._replace(x=picture.width - width - 1, width=width)
            sketch_ship(picture, area, seat_ink(1), SINKING_HITS - 1)
            return
        ship = ship_sprite(width, picture.height, seat_ink(1), SINKING_HITS - 1, furled=False)
        picture.stamp(ship, picture.width - width - 1, 0)


LESSONS = (
    Lesson("Fire", Order(Card(SHOTS[1], "S")), "Enter", "A 2 to 5 is one hit"),
    Lesson("Evade", Order(Card(EVADE, "H")), "Enter", "An 8 dodges a Shot"),
    Lesson("Patrol", Order(Card(PATROL, "C")), "Enter", "An Ace jails the one who hit you"),
    Lesson("Sink", Wreck(), "", "Three hits sink a ship"),
)
