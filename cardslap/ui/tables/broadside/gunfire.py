"""What flies between the ships, and what it does when it comes down."""

from dataclasses import dataclass
from math import cos, pi, sin, tau

from textual.geometry import Region

from cardslap.engine.cards import Card
from cardslap.games.broadside.orders import LASTING, NAMES
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Point, between
from cardslap.ui.inks import (
    ACCENT,
    BAD,
    BLACK,
    CRIMSON,
    GOLD,
    ORANGE,
    PINK,
    SILVER,
    SKY,
    TEXT,
    WHITE,
    Ink,
)
from cardslap.ui.tables.broadside import sketches
from cardslap.ui.tables.broadside.icons import icon_at_sea
from cardslap.ui.tables.broadside.sea import Berth, chart
from cardslap.ui.tables.broadside.ships import LEAST_DRAWN
from cardslap.ui.tables.hands.sketching import draw_sketch, is_sketched
from cardslap.ui.widgets.briefing import Cards
from cardslap.ui.words import Span, badge

_RAYS = 9
LEAST_CARD_ROWS = 11


@dataclass(frozen=True)
class _AtShip:
    seats: int
    target: int

    def berth(self, picture: Picture) -> Berth:
        return chart(picture.area, self.seats).berths[self.target]

    def sketched(self, picture: Picture, sketch: str, along: float, ink: Ink) -> bool:
        """Returns whether the terminal wants this line drawing, and not pixels."""
        if is_sketched(picture.look):
            berth = self.berth(picture)
            draw_sketch(picture, berth.cells._replace(x=round(berth.at(along, 1)[0]), width=1), sketch, ink)
        return is_sketched(picture.look)


@dataclass(frozen=True)
class Missile(_AtShip):
    """A ball hangs over its target until it is answered. An ailment flies as its own picture."""

    attacker: int
    rank: int
    flown: float

    def draw(self, picture: Picture) -> None:
        berths, sky, _ = chart(picture.area, self.seats)
        gun, target = berths[self.attacker], berths[self.target]
        start, end = gun.at(0.8, 0.75), target.at(0.5, 0.68)
        size = max(2.3, target.ship.height / 13) if target.ship.height >= LEAST_DRAWN else 1.2
        # It stays under the large word in the sky.
        headroom = (start[1] + end[1]) / 2 - 2 * sky.bottom - size - 1
        rise = max(0, min(abs(end[0] - start[0]) / 2, headroom))
        length = max(1, abs(end[0] - start[0]) + abs(end[1] - start[1]))
        way = self.flown * (1 if self.rank in LASTING else max(0.6, 1 - target.ship.width * 0.6 / length))

        def on_arc(share: float) -> Point:
            x, y = between(start, end, share)
            return round(x), round(y - rise * sin(pi * share))

        if is_sketched(picture.look):
            for step in range(0, int(way * length), 2):
                x, y = on_arc(step / length)
                if not gun.ship.contains(int(x), int(y)):
                    picture.write(int(x), int(y) // 2, [Span("-")])
            x, y = on_arc(way)
            ball = badge(NAMES[self.rank] if self.rank in LASTING else "@", WHITE)
            picture.write(int(x) - len(ball.text) // 2, int(y) // 2, [ball])
            return
        if self.rank in LASTING:
            icon, (x, y) = icon_at_sea(self.rank, max(1, target.ship.height // 20), picture.look), on_arc(way)
            picture.stamp(icon, round(x) - icon.width // 2, round(y) - icon.height // 2)
            return
        smoke, dot = SILVER, round(size / 2)
        for puff in range(1, int(way * length / (2 * size))):
            x, y = on_arc(way - puff * 2 * size / length)
            picture.fill(round(x), round(y), dot, dot, smoke if puff > 2 else ORANGE)
        if self.flown < 1:
            picture.disc(start, size * 1.4, smoke)
            picture.disc(start, size, GOLD if self.flown < 0.4 else WHITE)
        x, y = on_arc(way)
        picture.disc((x, y), size + 1, smoke)
        picture.disc((x, y), size, BLACK)
        picture.fill(round(x) - dot, round(y) - dot, dot, dot, WHITE if size > 2 else BLACK)


@dataclass(frozen=True)
class Blast(_AtShip):
    grown: float

    def draw(self, picture: Picture) -> None:
        if self.sketched(picture, sketches.BLAST, 0.62, ACCENT):
            return
        berth = self.berth(picture)
        x, y = berth.at(0.62, 0.6)
        radius = berth.ship.height * (0.3 + 0.25 * self.grown)
        inks = (CRIMSON, ORANGE, GOLD, WHITE)
        for share, ink in zip((1, 0.8, 0.55, 0.25), inks, strict=True):
            picture.disc((x, y), radius * share * 0.6, ink)
            for ray in range(_RAYS):
                reach, turn = radius * share * (1 - ray % 2 * 0.25), tau * ray / _RAYS
                tip = x + reach * cos(turn), y + reach * sin(turn)
                picture.stroke((x, y), between((x, y), tip, 0.7), radius * share / 7, ink)
                picture.stroke((x, y), tip, max(0.5, radius * share / 18), ink)


@dataclass(frozen=True)
class Splash(_AtShip):
    grown: float

    def draw(self, picture: Picture) -> None:
        if self.sketched(picture, sketches.SPLASH, 1.08, TEXT):
            return
        berth = self.berth(picture)
        x, y = map(round, berth.at(1.08, 1))
        tall, half = berth.ship.height * (0.3 + 0.4 * self.grown), max(2, berth.ship.height // 4)
        for across in range(-half, half + 1):
            jet = round(tall * (1 - abs(across) / (half + 1)) ** 1.5 * (0.7 if across % 2 else 1)) + 1
            picture.fill(x + across, y - jet, 1, jet, SKY)
            picture.fill(x + across, y - jet, 1, max(1, jet // 3), WHITE)
            if across % 2 == 0:
                picture.fill(
                    x + across * 3 // 2, y - round(tall * (1 - (across / half) ** 2 / 2)) - 3, 1, 1, WHITE
                )


@dataclass(frozen=True)
class Kraken(_AtShip):
    risen: float

    def draw(self, picture: Picture) -> None:
        if self.sketched(picture, sketches.KRAKEN, 0.5, BAD):
            return
        berth = self.berth(picture)
        box, skin = berth.ship, CRIMSON
        for along, curl, tall in ((0.1, 1, 0.85), (0.3, -1, 0.55), (0.92, -1, 0.7)):
            x, _ = berth.at(along, 1)
            steps = round(box.height * tall * self.risen)
            for ink, extra in ((BLACK, 1), (skin, 0)):
                for step in range(steps):
                    up = step / steps
                    sway = curl * berth.heading * box.height * 0.2 * up * sin(up * 7 - 5)
                    radius = 0.5 + box.height / 13 * (1 - up)
                    picture.disc((x + sway, box.bottom - 2 - step), radius + extra * (box.height > 12), ink)
                    if not extra and step % 3 == 1 and radius > 1.2:
                        picture.fill(round(x + sway), box.bottom - step, 1, 1, PINK)
        x, y = berth.at(0.58, 1)
        head = box.height * 0.26 * self.risen
        picture.disc((x, y - head), head, skin)
        picture.fill(round(x - head), round(y - head), round(2 * head) + 1, round(head), skin)
        for side in (-1, 1):
            eye = round(x + side * head / 2), round(y - head)
            picture.disc(eye, head / 3, GOLD)
            picture.disc(eye, head / 7, BLACK)


@dataclass(frozen=True)
class BattleCry:
    """The latest word of a fight, in the sky, and in a duel its cards as well."""

    seats: int
    text: str
    ink: Ink
    cards: tuple[Card | None, ...]

    def draw(self, picture: Picture) -> None:
        _, sky, room = chart(picture.area, self.seats)
        # Narrow letters of whole cells are harder to read than the badge under the sea.
        if not picture.look.ascii_only or sky.width >= 8 * len(self.text):
            picture.shout(sky, self.text, self.ink)
        if room.height >= LEAST_CARD_ROWS:
            rows = max(LEAST_CARD_ROWS - 1, room.height * 2 // 3)
            picture.inset(Cards((self.cards,)), Region(room.x, room.bottom - rows - 1, room.width, rows))
