"""The characters' faces: in pixels, small, and typed. Each map is the left half and the middle column."""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from textual.geometry import Region

from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import CLEAR, MUTED, PAINTS, TEXT, Ink, dark
from cardslap.ui.look import Look
from cardslap.ui.words import strong


class Mood(Enum):
    """The values are the parts of the mouth that show, and the mouth as it is typed."""

    CALM = "14", "\\_/"
    GLAD = "124", "\\O/"
    SORE = "23", "/~\\"


_ORDER = ("Chip", "Dot", "Gizmo", "Pixel", "Bolt", "Widget", "Cog", "Byte", "Servo", "Tin")
_FACE_AND_LIPS = ("lk", "pr", "ok", "ky", "gk", "yk", "gk", "vk", "wb", "Vk")
# A mouth has two rows: 1 and 2 are the upper corner and middle, and 3 and 4 are the lower ones.
_LARGE = """
    ....rrrrg ..rrr.... .gg...... ........r ........r .....w... .....hhhh ..g..g..g ........g ........v
    ........v .rwrrrr.. .gg...... ....rrrrr w......rr ......w.w .....hhhh ..gg.g.gg ....vvvvv .......vv
    .....bbgr .rrrwrrRR ...v..... ..rrrrrrr ww...gggr .....w... .....rrrr ..ggggggr ..vvvvvvv .......vv
    ....bbggr ..rrrrrRR ....v.... .RRRRRRRR www.ggggr .......rr ...hhhhhh ..GGGGGGG .VVVVVVVV .....vvvv
    ..BBBBBBB ....ppppp ..ooooooo .wwwwwwww .wwgggggr ....YYYYY .GG.ggggg ..vvvvvvv ....wwwww ...vvvvvv
    ..lllllll ...pppppp .oohhhhoo .wkkkkkkk .wwgggggg ...yyyyyy .GGgggggg .vvkkvvvv ...wwwwww ..hhhhhhh
    ggllwwwll ..pkpkppp .ohwwwwho .wkkyykkk ..wkkkkkk ..yyyyyyy ...gwwwgg .vvkrkkvv ..wwwwbbb ..VVVVVVV
    ..llwkkll ..pwwwwpp hhhwkwwhh .wkykkykk ...kwwkkk g.ybbbbyy GGggwkwgg rvvkrrrkv bbwwwbyyk ..VgggVVV
    ggllwkkll vvpwkkwpp hhhwwwwhh .wkkkkkkk ...kkwwwk ggywkkwyy GGggwwwgg rvvvkkkvv bbwwwbyyk vvVgkgVVV
    ..lppllll vvpwkkwpp .oohhhhoo .wkppkkkk ...gkkkkg g.yywwyyy ...gggggh .Vvvvvvvk ..wwwwbbb vvVgggVVr
    gglll1222 ..pPPpppp .oooooooo .wkkk1222 ...gggggg ggyyyyyyy .GGhghhhh ..Vvvvvvv ..wwwwwww ..VVVVVVV
    ..lll3444 ..pppp122 ..ooo1222 .wkkk3444 ...gg1222 ..yyyy122 .GGghh122 ..Vvv1222 ...www122 ..Vhh1222
    gglllllll ...ppp344 ..ooo3444 .wkkkkkkk ....g3444 ..yyyy344 ....gg344 ...Vv3444 ....ww344 ..VhV3444
    ..LLLLLLL ....PPPPP ...OOOOOO .WWWWWWWW .....GGGG ...YYYYYY ...GG.GGG rr..VVVVV .....rrww ..VVVVVVV
    ......vvv .....wvwv ......vvv ......vvv ......vvv ...o.go.g ......vww rrrr..kkk ...bbrrrr ..vvvvvvv
    ...ooooww ...yyyyyy ...bbbbbg ..rooggly ..rrrrrww ..rogrogr ...hhhhwr rlklklklk ..bbbrrww ....hh...
"""
_SMALL = """
    ..rg rr.. g... ...r w..r ..w. ..hh g.gg ...g ...v
    ..bb rrrR .v.. .rrr wggr ...r ..rr gggr .vvv ..vv
    .BBB .ppp oooo wwww .ggg .yyy .hhh vvvv .www hhhh
    glll pppp hwwh wkkk .kkk ybby Gggg vkvv wwbb VVVV
    .kll pkpp hwkh wkyk .kwk ykky gkgg vrrv wwbk VgVV
    glll pppp oooo wkkk .ggg yyyy Gghh vvvv wwww VVVr
    .lkk .ppr .okk wkyy .gkk .yyk .ggk .vkk .wwb VVkk
    .lll ..pp .ooo wwww ..gg rogo .G.G r.vv ..rr vvvv
"""
# The mouth goes where `###` is.
_TYPED = (
    r"""
    |   --+--   |  |>o<|    | o       o |   __,__   |<\  _|_  />|
    |  __/_\__  |  .-----.  |  \_____/  | (_______) | \\/ | \// |
    |=|  o o  |=| ( @   @ ) | |(O)-(O)| | | ^   ^ | |  |=>=<=|  |
    |=|  ###  |=| (  ###  ) | |  ###  | | |  ###  | |  | ### |  |
    |=|_______|=|  'o-o-o'  |  \_____/  | |_______| |   \___/   |
    """,
    r"""
    |   ) ( )   |    ___    | \/\/^\/\/ |   __o__   |     A     |
    |   _(o)_   |  _|___|_  |  |_____|  |  /_____\  |   _/_\_   |
    |(| -   - |/|[( o   Q )]| [ \> </ ] |  ( (O) )  | [ o   o ] |
    |(|  ###  | |[( ~###~ )]|  | ### |  |  ( ### )  | [  ###  ] |
    |  \_____/  |  'U-U-U'  |  \|||||/  |   |>o<|   | [_______] |
    """,
)
WIDTH, ROWS = 17, 8
SMALL_WIDTH, SMALL_ROWS = 7, 4
TYPED_WIDTH, TYPED_ROWS = 11, 5


def is_typed(look: Look) -> bool:
    return look.ascii_only or not look.has_color


def _column(sheet: str, name: str) -> str:
    return " ".join(sheet.split()[_ORDER.index(name) :: len(_ORDER)])


@lru_cache(64)
def _face(name: str, mood: Mood, scale: int) -> Sprite:
    face, lips = (PAINTS[letter] for letter in _FACE_AND_LIPS[_ORDER.index(name)])
    mouth = {part: lips if part in mood.value[0] else face for part in "1234"}
    sprite = Sprite.parse(_column(_LARGE, name), mouth, mirror=True)
    return sprite.stretched(sprite.width * scale, sprite.height * scale)


@lru_cache(16)
def small_face(name: str) -> Sprite:
    return Sprite.parse(_column(_SMALL, name), mirror=True)


def typed_face(name: str, mood: Mood) -> list[str]:
    sheet, place = divmod(_ORDER.index(name), len(_ORDER) // len(_TYPED))
    start = 1 + place * (TYPED_WIDTH + 1)
    rows = (row.strip()[start : start + TYPED_WIDTH] for row in _TYPED[sheet].strip().splitlines())
    return [row.replace("###", mood.value[1]) for row in rows]


def portrait_rows(width: int, rows: int, look: Look) -> int:
    """How many rows the largest portrait takes that fits this room. It is 0 if none does."""
    if is_typed(look):
        return TYPED_ROWS * (width >= TYPED_WIDTH and rows >= TYPED_ROWS)
    if width < SMALL_WIDTH or rows < SMALL_ROWS:
        return 0
    return ROWS * min(width // WIDTH, rows // ROWS) or SMALL_ROWS


@dataclass(frozen=True)
class Portrait:
    """As large as fits, standing on the bottom of its picture."""

    name: str
    mood: Mood = Mood.CALM
    ink: Ink = TEXT
    """A typed face has this colour."""
    in_shadow: bool = False

    def draw(self, picture: Picture) -> None:
        rows = portrait_rows(picture.width, picture.rows, picture.look)
        top = picture.rows - rows
        if rows and is_typed(picture.look):
            ink = MUTED if self.in_shadow else self.ink
            face = [[strong(row, ink)] for row in typed_face(self.name, self.mood)]
            picture.lines(Region(0, top, picture.width, rows), face)
        elif rows:
            sprite = _face(self.name, self.mood, rows // ROWS) if rows >= ROWS else small_face(self.name)
            if self.in_shadow:
                shade = dark(MUTED) if picture.look.has_shades else MUTED
                sprite = sprite.recoloured({ink: shade for ink in PAINTS.values() if ink != CLEAR})
            picture.stamp(sprite, (picture.width - sprite.width) // 2, 2 * top)
