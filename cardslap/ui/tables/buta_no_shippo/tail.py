"""The pig and its tail, on which the ring's cards lie. It goes bare as they are taken."""

from dataclasses import dataclass
from functools import lru_cache
from math import cos, sin, tau

from textual.geometry import Region

from cardslap.engine.cards import RANK_LABELS, Card
from cardslap.games.buta_no_shippo.ring import FULL
from cardslap.ui.art.cards import LEAST_LETTERED, blank_card, draw_card, draw_gap
from cardslap.ui.art.fonts import TEN
from cardslap.ui.art.lettering import lettering
from cardslap.ui.art.picture import Drawing, Picture
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.art.suits import suit_sprite
from cardslap.ui.inks import ACCENT, CARD, CLEAR, PINK, Ink, contrast, dark, dim, light, suit_ink
from cardslap.ui.look import Look
from cardslap.ui.tables.buta_no_shippo.curl import LEAST_STRIP, Curl, InsideTheTail, curl_for
from cardslap.ui.tables.buta_no_shippo.pig import HEIGHT, SKETCH, pig_sprite
from cardslap.ui.widgets.pile import Fan
from cardslap.ui.words import Span, badge, strong

CARDS_AN_EDGE = 3
LESSON_CARDS = 12
SUIT_WORDS = {"S": "SPADES", "H": "hearts", "D": "diamonds", "C": "CLUBS", "": "JOKER"}


@dataclass(frozen=True)
class Tail:
    places: str
    """From the rump to the tip, whether each place still has its card."""
    squealing: bool = False

    def draw(self, picture: Picture) -> None:
        curl = curl_for(picture.width, picture.rows)
        if picture.look.ascii_only:
            self._type(picture, curl)
        else:
            picture.stamp(_tail(self.places, picture.width, picture.rows, picture.look), 0, 0)
        if curl.pig_halves < (4 if picture.look.ascii_only else 2 if picture.look.has_color else 3):
            corner = Region(0, picture.rows - 1 - len(SKETCH), picture.width, len(SKETCH))
            picture.fill(
                picture.width - len(SKETCH[0]), 2 * corner.y, len(SKETCH[0]), 2 * corner.height, CLEAR
            )
            picture.lines(corner, [(strong(row, PINK),) for row in SKETCH], "right")
            return
        pig = pig_sprite(curl.pig_halves, self.squealing, picture.look)
        picture.stamp(pig, picture.width - pig.width, picture.height - 2 - pig.height)

    def _type(self, picture: Picture, curl: Curl) -> None:
        """In whole cells a solid tail would outshine the pile."""
        for x, y in curl.path:
            picture.write(round(x), round(y) // 2, [Span(".", PINK)])
        for x, y in curl.path[curl.carded :]:
            picture.write(round(x), round(y) // 2, [Span("o", PINK)])
        wide, rows = curl.card[0], max(1, curl.card[1] // 2 - 1)
        for place, state in enumerate(self.places):
            x, y = _spot(curl, place, len(self.places))
            for row in range(rows if state == FULL else 0):
                picture.write(x - wide // 2, (y - rows + 1) // 2 + row, [strong("#" * wide, PINK)])


@dataclass(frozen=True)
class TailLesson:
    """A small ring of cards, with one of them marked."""

    def draw(self, picture: Picture) -> None:
        size = 1 + picture.height // 8
        across, down = min(picture.width // 2 - 2, picture.height), (picture.height - size) / 2
        for place in range(1, LESSON_CARDS):
            turn = tau * place / LESSON_CARDS
            x, y = picture.width // 2 + across * cos(turn), down * (1 + sin(turn))
            picture.fill(round(x - size / 2), round(y), size, size, PINK)
        picture.write(picture.width // 2 + across - 1, picture.rows // 2, [badge("?", ACCENT)])


@dataclass(frozen=True)
class Marker:
    """The card that the next play takes. It is larger than the others, and has a mark."""

    place: int
    places: int
    ink: Ink

    def draw(self, picture: Picture) -> None:
        curl = curl_for(picture.width, picture.rows)
        width, height = curl.card[0] // 2 * 2 + 3, curl.card[1] // 4 * 4 + 2
        x, y = _spot(curl, self.place, self.places)
        row = min(max(y // 2, height // 4), picture.rows - 2 - height // 4)
        x = min(max(x, width // 2), picture.width - 1 - width // 2)
        picture.stamp(
            _card(width, height, self.ink, picture.look, 0), x - width // 2 - 1, 2 * (row - height // 4) - 1
        )
        face = Region(x - width // 2, row - height // 4, width, height // 2).shrink((0, 1, 0, 1))
        if face.height < 5 or not picture.shout(face, "?", contrast(self.ink)):
            picture.write(x, row, [strong("?", contrast(self.ink))])


@dataclass(frozen=True)
class LastTwo(Fan):
    """The top card and the one before it, with the rest as edges below them."""

    def draw(self, picture: Picture) -> None:
        layout = self.spread.layout(picture)
        x, y, size, step = layout[:4]
        picture.line(layout.caption, layout.caption.y, self.caption)
        if not self.cards:
            draw_gap(picture, x, y, size)
            return
        if not picture.look.has_color:
            # In one tone, the cards would run into the tail.
            picture.fill(x - step - 1, y - 1, size[0] + step + 2, size[1] + 2, CLEAR)
        edges = min(size[1] // 10, self.count // CARDS_AN_EDGE) * (not picture.look.ascii_only)
        for edge in range(edges, 0, -1):
            slip = blank_card(size[0] + step - 2, 6, picture.look, dark(CARD) if edge % 2 else dim(CARD))
            picture.stamp(slip, x - step + edge % 3, y + size[1] - 6 + edge)
        *before, top = self.cards
        for card in before:
            _draw_face(picture, x - step, y, size, card, shown=step)
        _draw_face(picture, x, y, size, top)


@dataclass(frozen=True)
class Inside:
    """Another drawing, kept within the tail's loop and above the pig."""

    drawing: Drawing

    def draw(self, picture: Picture) -> None:
        curl = curl_for(picture.width, picture.rows)
        above_pig = picture.rows - 1 - HEIGHT * curl.pig_halves // 4
        picture.inset(self.drawing, curl.inside._replace(height=above_pig - curl.inside.y))


@dataclass(frozen=True)
class AttackBanner:
    """Large words, for which the top of the tail makes way."""

    words: Drawing

    def draw(self, picture: Picture) -> None:
        picture.fill(0, 0, picture.width, 2 * InsideTheTail().layout(picture).band.bottom, CLEAR)
        self.words.draw(picture)


def _draw_face(picture: Picture, x: int, y: int, size: tuple[int, int], card: Card, shown: int = 0) -> None:
    """Suits match too, so in whole cells even a covered card spells its suit out, under a large rank."""
    width, height = size
    if not picture.look.ascii_only or height < LEAST_LETTERED:
        draw_card(picture, x, y, size, card, shown=shown)
        return
    ink, face = suit_ink(card.suit), blank_card(width, height, picture.look)
    picture.shadow(face, x - 1, y)
    picture.stamp(face, x, y)
    room = max(LEAST_STRIP - 3, width * 2 // 5), max(10, height // 2)
    label = {0: "★", 10: TEN}.get(card.rank) or RANK_LABELS[card.rank]
    rank = lettering(label, ink, *room, True)
    if rank:
        picture.stamp(rank, x + 1, y + 2)
    below = room[1] + 6
    if card.suit and (suit := suit_sprite(card.suit, room[0], height - below - 2, picture.look)):
        picture.stamp(suit, x + 1, y + below + below % 2)
    word = SUIT_WORDS[card.suit]
    picture.write(
        x + (len(word) < (shown or width) - 1),
        (y + room[1]) // 2 + 2,
        [Span(word if rank else card.pretty, ink)],
    )


def _spot(curl: Curl, place: int, places: int) -> tuple[int, int]:
    first = curl.card[1]
    x, y = curl.path[first + (curl.carded - 1 - first) * place // max(1, places - 1)]
    return round(x), round(y)


@lru_cache(8)
def _bare_tail(columns: int, rows: int, look: Look) -> Sprite:
    curl, sprite = curl_for(columns, rows), Sprite(columns, 2 * rows)
    thickest = curl.card[1] * (0.26 if look.has_color else 0.15)
    for step, point in enumerate(curl.path):
        tapering = 1 - 0.45 * step / len(curl.path)
        sprite.disc(point, max(0.75, thickest * tapering), PINK)
    return sprite


@lru_cache(4)
def _tail(places: str, columns: int, rows: int, look: Look) -> Sprite:
    curl, sprite = curl_for(columns, rows), Sprite.of(_bare_tail(columns, rows, look).pixels)
    for place, state in enumerate(places):
        if state == FULL:
            card = _card(*curl.card, PINK, look, place % 2)
            x, y = _spot(curl, place, len(places))
            sprite.stamp(card, x - card.width // 2, y - card.height // 2)
    return sprite


@lru_cache(64)
def _card(width: int, height: int, ink: Ink, look: Look, odd: int) -> Sprite:
    """Cards that are too small for a border are told apart by their shades."""
    if width < 4:
        return Sprite(width, height, light(ink) if odd else dim(ink))
    card = Sprite(width, height, CARD)
    card.fill(1, 1, width - 2, height - 2, ink)
    return card.outlined(dark(ink))
