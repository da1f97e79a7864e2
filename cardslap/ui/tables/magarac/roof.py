"""The two cards that stand on the heap, and how far they lean."""

from dataclasses import dataclass

from cardslap.engine.cards import Card
from cardslap.games.magarac.heap import ROW_LENGTHS, Spot
from cardslap.games.magarac.needle import FALLS_AT
from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.art.suits import suit_sprite
from cardslap.ui.inks import ACCENT, BAD, CARD, CARD_BACK, CARD_EDGE, GOOD, MUTED, Ink, dim, suit_ink
from cardslap.ui.tables.magarac.slabs import HeapLayout
from cardslap.ui.words import Span, badge, strong

TOP = len(ROW_LENGTHS) - 1
SHAKY, PERILOUS = 40, 75
_PERCENT = "##..# ##.#. ..#.. .#.## #..##"


def lean_ink(lean: int) -> Ink:
    return GOOD if lean < SHAKY else ACCENT if lean < PERILOUS else BAD


@dataclass(frozen=True)
class Roof:
    """One card shows its face, and the other its back."""

    feet: tuple[int, int]
    """The middles of the two cards that it stands on."""
    face: Card
    tilt: float
    """It runs from -1 to 1, at which the ridge is over one foot."""

    def draw(self, picture: Picture) -> None:
        plan, look = HeapLayout.fit(picture.area), picture.look
        left, right = (plan.slab(Spot(TOP, middle)) for middle in self.feet)
        width = round(left.width * 0.6)
        height = round(min(2 * left.y - 2, 2 * left.width) * (1 - 0.2 * abs(self.tilt)))
        ridge = (left.x + right.right) / 2 + self.tilt * (right.x - left.x) * 0.75
        face, back = Sprite(width, height, CARD), Sprite(width, height, CARD)
        if pip := suit_sprite(self.face.suit, width - 2, height - 2, look):
            face.stamp(pip, (width - pip.width) // 2, (height - pip.height) // 2)
        else:
            face.fill(1, height // 2 - 1, width - 2, 2, suit_ink(self.face.suit))
        margin = int(width > 5 or not look.has_color)
        for y in range(margin, height - margin):
            back.fill(margin, y, width - 2 * margin, 1, dim(CARD_BACK) if y // 2 % 2 else CARD_BACK)
        for sprite, top, foot in ((back, ridge - 1, right.right - width), (face, ridge - width + 1, left.x)):
            for y, row in enumerate(sprite.pixels):
                x, down = round(top + (foot - top) * y / max(1, height - 1)), 2 * left.y - height + y
                if look.pale_felt:
                    picture.fill(x - 1, down - (y == 0), width + 2, 1 + (y == 0), CARD_EDGE)
                if not (look.ascii_only and down % 2):
                    picture.stamp(Sprite.of([row]), x, down)


@dataclass(frozen=True)
class LeanGauge:
    lean: int

    def draw(self, picture: Picture) -> None:
        area, ink, length = picture.area, lean_ink(self.lean), picture.width // 7
        if self.lean >= FALLS_AT:
            picture.line(area, 0, [badge("The roof is down!", BAD)])
            return
        filled = max(self.lean > 0, self.lean * length // FALLS_AT)
        bar = Span("█" * filled, ink), Span("░" * (length - filled), MUTED)
        picture.line(area, 0, [Span("The roof leans "), *bar, strong(f" {self.lean}%", ink)])
        if area.height >= 24:
            numeral = area._replace(x=0, y=3, width=HeapLayout.fit(area).column(17), height=area.height // 7)
            picture.shout(numeral, str(self.lean), ink, "right")
            picture.stamp(Sprite.parse(_PERCENT, {"#": ink}), numeral.right + 1, 2 * numeral.bottom - 6)
