"""Cards for those who cannot read: one picture, or the dots of a die, and no rank or suit."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from cardslap.engine.cards import Card
from cardslap.engine.options import Rules
from cardslap.kit.kids import DOTS, PICTURE_NAMES, PICTURES
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import BLACK, PAINTS, Ink
from cardslap.ui.look import Look

C = TypeVar("C", bound=Card | None)
PICTURED, DOTTED = "picture", "dots"
SIDE = 10
LEAST_DIE = 14
"""A narrow card's dots spread over this many pixels downwards, to keep three rows apart."""
# Outlines differ as much as colours do, and each shape is still itself with every other row gone.
_SHEETS = {
    ("heart", "fish", "tree", "moon", "house", "star"): """
        .rr....rr. .......... ....ll.... ...ooooo.. ....hh.... ....gg....
        rrrr..rrrr ..bbbb...b ...llll... .ooooo.... ...hhhh... ....gg....
        rrrrrrrrrr .bbbbbb.bb ..llllll.. .oooo..... .hhhhhhhh. ...gggg...
        rrrrrrrrrr bb.bbbbbbb ...llll... oooo...... hhhhhhhhhh gggggggggg
        rrrrrrrrrr bbbbbbbbb. ..llllll.. oooo...... .yyyyyyyy. .gggggggg.
        .rrrrrrrr. bbbbbbbbb. .llllllll. oooo...... .yyyyy..y. ..gggggg..
        .rrrrrrrr. bbbbbbbbbb llllllllll ooooo..... .y..yy..y. ..gggggg..
        ..rrrrrr.. .bbbbbb.bb llllllllll .ooooo...o .y..yyyyy. .gggggggg.
        ...rrrr... ..bbbb...b ....hh.... .oooooooo. .y..yyyyy. .ggg..ggg.
        ....rr.... .......... ....hh.... ...ooooo.. .y..yyyyy. .gg....gg.
    """,
    ("apple", "boat", "flower", "key", "kite", "umbrella", "crown"): """
        .....hh... ....y..... ...pppp... .......... ....yy.... ...bbbb... g...gg...g
        ....hh.... ....yy.... ...pppp... .......... ...yyyy... .bbbbbbbb. g...gg...g
        .lllhllll. ....yyy... pppggggppp GGGG...... ..yyyyyy.. bbbbbbbbbb gg.gggg.gg
        llllllllll ....yyyy.. pppggggppp GGGG...... .yyyyyyyy. bbbbbbbbbb gg.gggg.gg
        llllllllll ....yyyyy. ...pppp... G..GGGGGGG ..yyyyyy.. ....hh.... gggggggggg
        llllllllll ....h..... ...pppp... G..GGGGGGG ...yyyy... ....hh.... gggggggggg
        llllllllll hhhhhhhhhh ll..ll..ll GGGG..G.GG ....yy.... ....hh.... gggggggggg
        llllllllll hhhhhhhhhh .llllllll. GGGG..G.GG ....r..... .h..hh.... gggggggggg
        .llllllll. .hhhhhhhh. ....ll.... .......... .....rr... .hhhhh.... rrrrrrrrrr
        ..ll..ll.. ..hhhhhh.. ....ll.... .......... .......rr. ..hhh..... rrrrrrrrrr
    """,
}
_MAPS = {
    name: " ".join(sheet.split()[place :: len(names)])
    for names, sheet in _SHEETS.items()
    for place, name in enumerate(names)
}
_DICE = ("4", "26", "246", "0268", "02468", "023568")
"""The dots lie on these of nine places, which are counted row by row."""
_DOT_PAINTS = "rblhok"
_MARKS = dict(zip(PICTURE_NAMES[1:], "@V>AC#U%FX*TW", strict=True))


class PictureCard(Card):
    """This is a card as a child's table shows it. Its suit says how it is drawn."""

    __slots__ = ()

    @property
    def pretty(self) -> str:
        return PICTURE_NAMES[self.rank] if self.suit == PICTURED else str(self.rank)

    @property
    def mark(self) -> str:
        """One character stands for it where there is no room to draw."""
        return _MARKS[self.pretty] if self.suit == PICTURED else self.pretty


def as_shown(rules: Rules, cards: Iterable[C]) -> list[C | Card]:
    """A Joker, and a card too high for a die, stay as they are."""
    suit, highest = (PICTURED, 13) if rules.or_off(PICTURES) else (DOTTED, len(_DICE) * rules.or_off(DOTS))
    return [
        PictureCard(card.rank, suit) if isinstance(card, Card) and 0 < card.rank <= highest else card
        for card in cards
    ]


@lru_cache(128)
def emblem(card: PictureCard, width: int, height: int, look: Look) -> Sprite | None:
    """What is on the card, as large as fits. It is None where it could not be made out."""
    side = min(width, height)
    if card.suit == DOTTED:
        return _dice(card.rank, width - width // 7, min(height, max(width, LEAST_DIE)), look)
    if side < 5 or (look.ascii_only and height < 8):
        return None
    sprite = Sprite.parse(
        _MAPS[card.pretty], {letter: _paint(letter, look) for letter in PAINTS if letter != "."}
    )
    if look.ascii_only:
        return _in_whole_cells(sprite, side, min(height, max(side, SIDE)))
    side -= side % 2 * (side > SIDE)
    return sprite.resized(side, side)


def _paint(letter: str, look: Look) -> Ink:
    return PAINTS[letter] if look.has_color else BLACK


def _in_whole_cells(sprite: Sprite, width: int, height: int) -> Sprite:
    rows = sprite.resized(width, height // 2 * 2).pixels[1::2]
    return Sprite.of([row for row in rows for _ in range(2)])


def _dice(count: int, width: int, height: int, look: Look) -> Sprite | None:
    size = min((width + 1) // 4, (height + 1) // 4)
    tall = max(2, size // 2 * 2) if look.ascii_only else size
    across, down = (width - size) // 2, (height - tall) // 2
    down -= down % 2 * look.ascii_only
    if size < 1 or down <= tall:
        return None
    sprite = Sprite(2 * across + size, 2 * down + tall)
    ink, radius = _paint(_DOT_PAINTS[count - 1], look), (size > 3 and not look.ascii_only) + (size > 6)
    for place in map(int, _DICE[count - 1]):
        sprite.rounded(place % 3 * across, place // 3 * down, size, tall, ink, radius)
    return sprite
