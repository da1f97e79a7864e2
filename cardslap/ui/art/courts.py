"""Portraits of the Jack, Queen, King and Joker. Each map is the left half and the middle column."""

from functools import lru_cache

from cardslap.engine.cards import JACK, KING, QUEEN, Card
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import CRIMSON, ROYAL, dim

# In these maps `c` is the robe, in the suit's colour, and `t` is its trim.
_ORDER = (JACK, QUEEN, KING, 0)
_SMALL = """
    .....g ..g..g .g.g.g g....g
    ...ccg ..gg.g .g.g.g rr...l
    ..cccc ..gggg .ggggg .rr.ll
    .ccccc ..grgr .grgbg .rrrll
    .ggggg .hgggg .ggggg ..gggg
    .oosss .hhsss .Vssss .ossss
    .oskss hhskss .Vskss ooskss
    .ossss hhssss .Vssss .osssr
    .ossss hhpsss .VVVVs ..srss
    ..sssr hhssrr .VVVrr ..ssrr
    ...sss hh.sss ..VVVV ...sss
    ..ttts h...ss .ccVVV .glglg
    .ccctt .ccgsg cctcVV .rrrbb
    ccccct cctcgg cctccV rrrrbg
    ctcccg cctccg cctccg rrrrbb
"""
_LARGE = """
    ..........g ....w.....w ..........g gg.......gg
    .........gg ....g.....g ..g...g..gg gg.......gg
    ......cccgg ....gg...gg ..g...g...g .rr.......l
    ....cccccgg ....ggg.ggg ..gg.ggg.gg .rrrr....ll
    ...cccccccg ....ggggggg ..ggggggggg ..rrrr..lll
    ..ccccccccg ....grggbgr ..ggrrggbbg ..Rrrrrllll
    ..CCccccccc ...hggggggg ..ggrrggbbg ...Rrrrllll
    ...gggggggg ..hhGGGGGGG ..GGGGGGGGG ....ggggggg
    ...oooooooo ..hhhhhhsss ..VVsssssss ...oossssss
    ..ooossssss .hhhhhsssss ..VVsVVVsss ..ooosshsss
    ..oosshhsss .hhhsshhsss ..VVsssssss ..oosshshss
    ..ooswkksss .hhhswkksss ..VVswkksss ...oswkksss
    ..ooswkksss .hhhswkksss ..VVswkksss ...sswkkssr
    ..oossssssS .hhhssssssS ..VVssssssS ...sppsssrr
    ..oosppsssS .hhhsppsssS ..VVspssssS ...sprssssr
    ..Oosssssss .hhhsppssss ..VVVssVVVV ....ssrssss
    ...Ossssrss .hhhgssssrr ..VVVVVVVVs ....sssrwww
    .....ssssrr .hhhgsssssr ...VVVVVvrr .....sssrrr
    ......sssss .hhhh.sssss ...VVvVVVVV ......sssss
    ....tttSSSS hhhh....SSS ..wwVVvVVVV ..g.llglSSS
    ..ccttttsss hhhcccsssss .wkwwVVVvVV ..lllglllgl
    .cccctttttS .hccccgssss cwwwkwVVVVv .rrlrrlrblb
    cccccccgttt .ccttccggss ccwwwwwVVVV rrrgrrgrbgb
    cctcccccgtt ccctttcccgg ccccwkwwVVV rrrrrrrrbbb
    cctccccccgg cCcttttccgb cCcccwwwtVV rRrrrrrrbbg
    cctcccccccg cCcctttcccg cCccccwwttg rRrrrrrrbbb
    cctcccccccg cCccctttccg cCccccwkttg rRrrrrrrbbg
"""
SMALLEST = (11, 15)
_LARGE_FROM = 19


@lru_cache(64)
def portrait(card: Card, width: int, height: int) -> Sprite:
    sheet = _LARGE if width >= _LARGE_FROM else _SMALL
    robe, trim = (CRIMSON, ROYAL) if card.red else (ROYAL, CRIMSON)
    rows = sheet.split()[_ORDER.index(card.rank) :: len(_ORDER)]
    face = Sprite.parse(" ".join(rows), {"c": robe, "C": dim(robe), "t": trim}, mirror=True)
    # A slight change of size would only smudge it.
    return face if -2 <= width - face.width <= 3 else face.fitted(width - 1 | 1, height)
