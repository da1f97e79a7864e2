"""What happens to the pile: it burns, it falls on somebody, or a blind card turns over it."""

from dataclasses import dataclass
from math import cos, pi, sin

from textual.geometry import Region

from cardslap.engine.cards import Card
from cardslap.ui.art.cards import back_sprite, card_size, draw_card
from cardslap.ui.art.flames import draw_flames
from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Sprite, between
from cardslap.ui.inks import (
    ACCENT,
    BAD,
    BLACK,
    CARD,
    CARD_BACK,
    CLEAR,
    FELT,
    Ink,
    seat_ink,
)
from cardslap.ui.tables.hands.sketching import draw_sketch, is_sketched
from cardslap.ui.tables.palace.court import Grounds, banner_of
from cardslap.ui.tables.palace.faces import wincing
from cardslap.ui.tables.palace.sketches import WINCING, draw_sketched_fire
from cardslap.ui.widgets.hands import seat_edge
from cardslap.ui.words import strong

MOST_FLYING = 7
FLICKERS = 12


@dataclass(frozen=True)
class Blaze:
    """Flames at the foot of the fan, which stay under its ranks."""

    cards: int
    progress: float = 1

    def draw(self, picture: Picture) -> None:
        grounds = Grounds.of(picture)
        (width, height), left = grounds.size, grounds.fan_left(self.cards)
        span, bottom = grounds.x + width - left, grounds.y + height
        flicker = round(self.progress * FLICKERS)
        if is_sketched(picture.look):
            rows = min(4, height // 4)
            picture.panel(Region(left - 1, bottom // 2 - rows, span + 2, rows), FELT)
            draw_sketched_fire(picture, Region(left, bottom // 2 - rows, span, rows), flicker, BAD)
            return
        charred = height * 0.22 * min(1, 2 * self.progress)
        for column in range(span):
            burnt = round(charred * (1 + 0.2 * sin(column * 18 / height)))
            picture.fill(left + column, bottom - burnt, 1, burnt, BLACK)
        tall = round(height * (0.4 + 0.12 * sin(pi * self.progress)))
        fire = Sprite(span + 2, tall)
        draw_flames(fire, 0, tall, fire.width, tall, flicker)
        draw_flames(fire, 0, tall, fire.width, tall * 3 // 5, flicker + 2)
        picture.stamp(fire, left - 1, bottom - tall)


@dataclass(frozen=True)
class Ouch:
    """Whoever picks up, under the cards that have landed on their head."""

    seat: int
    cards: int
    progress: float = 1

    def draw(self, picture: Picture) -> None:
        grounds, look, ink = Grounds.of(picture), picture.look, seat_ink(self.seat)
        yard = grounds.yard.grow((0, 1, 0, 1))
        if is_sketched(look):
            words, sketch = grounds.yard.split_horizontal(1 - WINCING.count("\n"))
            draw_sketch(picture, sketch, WINCING, ink)
            if not picture.shout(words, f"+{self.cards}", BAD):
                picture.paragraph(words, [strong(f"+{self.cards}", BAD)])
            return
        face = wincing(ink, yard.width * 3 // 5, 2 * yard.height * 2 // 3)
        number = banner_of(f"+{self.cards}", BAD, yard.width - face.width + 4, face.height, look)
        width = face.width + (number.width if number else 0)
        scale = face.height // 13
        x = yard.x + (yard.width - width) // 2
        y = 2 * yard.bottom - face.height
        picture.stamp(face, x, y)
        for layer in range(min(self.cards + 1, y // scale)):
            fallen = min(1, 0.3 + 3 * self.progress - layer * scale / picture.height)
            lean = round(scale * (1.4 * sin(layer * 1.9) + sin(self.progress * 4 * pi) * layer / 4))
            top = round((y - (layer + 1) * scale + scale) * max(0, fallen))
            picture.fill(x + 2 * scale + lean, top, 11 * scale, scale, CARD_BACK if layer % 2 else CARD)
        if number:
            picture.stamp(number, x + face.width, y + (face.height - number.height) // 2 - 3 * scale)


@dataclass(frozen=True)
class Avalanche:
    """Cards on their way from the pile to a seat."""

    seat: int
    seats: int
    cards: int
    progress: float

    def draw(self, picture: Picture) -> None:
        grounds = Grounds.of(picture)
        width, height = card_size(picture.width, grounds.size[1] // 2)
        back = back_sprite(width, height, CARD_BACK, picture.look)
        x, y = seat_edge(picture, self.seat, self.seats)
        start = grounds.x + grounds.size[0] / 2, grounds.y + grounds.size[1] / 2
        for trailing in reversed(range(min(MOST_FLYING, self.cards))):
            way = 2 * self.progress - trailing / MOST_FLYING
            if 0 < way < 1:
                across, down = between(start, (x + (width if x > 0 else -width) / 2, y), way)
                arc = sin(pi * way) * height * (trailing % 3 - 1)
                picture.stamp(back, round(across - width / 2), round(down + arc - height / 2))


@dataclass(frozen=True)
class Turning:
    """A card that turns on its upright axis: its back narrows to an edge, and then its face widens."""

    card: Card | None
    """It is None until the card is known."""
    progress: float
    edge: Ink = CLEAR

    def draw(self, picture: Picture) -> None:
        grounds = Grounds.of(picture)
        width, height = grounds.size
        side = Picture(width, height // 2, picture.look)
        draw_card(side, 0, 0, grounds.size, self.card, edge=self.edge)
        if self.card is None:
            mark = lettering("?", ACCENT, width - 4, height - 4, picture.look.ascii_only)
            if mark:
                side.stamp(
                    mark.outlined(BLACK), (width - mark.width) // 2 - 1, (height - mark.height) // 2 - 1
                )
        turned = 1 - self.progress if self.card else self.progress
        narrow = max(1, round(width * cos(turned * pi / 2)))
        lift = round(min(grounds.y, height // 6) * sin(turned * pi / 2))
        thin = side.stretched(narrow, height)
        x = grounds.x + (width - narrow) // 2
        picture.shadow(thin, x - 1 - lift // 2, grounds.y)
        picture.stamp(thin, x, grounds.y - lift)
