"""Rock, paper and scissors, as hands."""

from dataclasses import dataclass
from functools import lru_cache

from textual.geometry import Region

from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import ACCENT, GOOD, SKIN, Ink, dark, dim, seat_ink
from cardslap.ui.words import SPACE, Words, badge, flow, ordinal, quiet, shorten, strong

SHAPES = ("rock", "paper", "scissors")
NAME_ROWS = 7
_SMALL = """
    ....... ..#.#.# #...#..
    ....... ..#.#.# ##.##..
    .#-#-#. ..#.#.# .#.#...
    ##-#-## #.##### .###-#.
    #---### #.##### #---##.
    ####-## ####### ######.
    .#####. .#####. .####..
    ..www.. ..www.. ..www..
"""
_LARGE = """
    ............. ......##..... .##....##....
    ............. ...##.##.##.. .##....##....
    ............. ...##.##.##.. .###..###....
    ............. ...##.##.##.# ..##..##.....
    ..##.##.##... ...##.##.##.# ..##..##.....
    .###-##-##-#. ...##.##.##.# ..######.....
    .###-##-##-## ##.########## ...####-##-#.
    .###-##-##-## ##.########## ..#####-##-#.
    ##-----#--### ###-######### .##----###-#.
    #######-##### .###-######## .######---##.
    .###---#####. ..##########. .###########.
    ..#########.. ...########.. ..#########..
    ...wwwwwww... ...wwwwwww... ...wwwwwww...
    ...wwwwwww... ...wwwwwww... ...wwwwwww...
"""
_SHEETS = {(7, 8): _SMALL, (13, 14): _LARGE}


@dataclass(frozen=True)
class Throw:
    """One hand, as large as fits."""

    shape: str
    ink: Ink = SKIN

    def draw(self, picture: Picture) -> None:
        hand = _hand(self.shape, self.ink, picture.width, picture.height)
        x, y = (picture.width - hand.width) // 2, (picture.height - hand.height) // 2
        if picture.look.pale_felt and picture.look.has_shades:
            hand, x, y = hand.outlined(dark(self.ink)), x - 1, y - 1
        picture.stamp(hand, x, y)


@dataclass(frozen=True)
class AllThrows:
    """As many of the three as fit side by side, as a lesson's picture."""

    def draw(self, picture: Picture) -> None:
        shapes = SHAPES if picture.width > len(SHAPES) * (min(_SHEETS)[0] + 1) else SHAPES[1:]
        width = picture.width // len(shapes)
        for place, shape in enumerate(shapes):
            picture.inset(Throw(shape), Region(place * width, 0, width, picture.rows))


@lru_cache(64)
def _hand(shape: str, ink: Ink, width: int, height: int) -> Sprite:
    drawn = max((size for size in _SHEETS if size[0] <= width and size[1] <= height), default=min(_SHEETS))
    rows = _SHEETS[drawn].split()[SHAPES.index(shape) :: len(SHAPES)]
    halves = max(2, min(2 * width // drawn[0], 2 * height // drawn[1]))
    hand = Sprite.parse(" ".join(rows), {"#": ink, "-": dark(ink)})
    return hand if drawn == min(_SHEETS) else hand.resized(drawn[0] * halves // 2, drawn[1] * halves // 2)


@dataclass(frozen=True)
class Showing:
    """The three shapes, and under each the players who threw it."""

    thrown: tuple[tuple[int, str, str], ...] = ()
    """Each is a seat, its player's name and a shape. There are none until all have thrown."""
    best: str = ""
    cry: tuple[str, ...] = ()
    """The first of these that fits is in large letters."""
    cry_ink: Ink = ACCENT
    has_keys: bool = False
    """Whether to say which key throws each shape, for which a crowded seat has no room."""

    def draw(self, picture: Picture) -> None:
        band, rest = picture.area.split_horizontal(max(4, picture.rows // 4))
        any(picture.shout(band.shrink((0, 0, 1, 0)), wording, self.cry_ink) for wording in self.cry)
        width = rest.width // len(SHAPES)
        tall = min(rest.height * 3 // 5, max(7, (width - 1) * 2 // 13 * 7 // 2))
        rest = rest.shrink((max(0, rest.height - tall - NAME_ROWS) // 2, 0, 0, 0))
        for place, shape in enumerate(SHAPES):
            column = Region(rest.width % len(SHAPES) // 2 + place * width, rest.y, width, rest.height)
            art, words = column.split_horizontal(tall + (rest.height > 20))
            throwers = [(seat, name) for seat, name, thrown in self.thrown if thrown == shape]
            lost = self.thrown and (not throwers or self.best not in ("", shape))
            picture.inset(Throw(shape, dim(SKIN) if lost else SKIN), art)
            title = (
                badge(f"★ {shape}", GOOD) if shape == self.best else quiet(shape) if lost else strong(shape)
            )
            key = [(quiet(f"{ordinal(place + 1)} key"),)] * self.has_keys
            picture.lines(words, [(title,), *key, *_names(throwers, width - 1, words.height - 1)])


def _names(throwers: list[tuple[int, str]], width: int, rows: int) -> tuple[Words, ...]:
    if len(throwers) <= rows:
        return tuple((strong(shorten(name, width), seat_ink(seat)),) for seat, name in throwers)
    return flow(
        [(strong(shorten(name, (width - 1) // 2), seat_ink(seat)),) for seat, name in throwers], width, SPACE
    )
