"""A cup for the winner of a game, and a tearful dunce for its loser."""

from functools import lru_cache
from typing import Literal

from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import BLACK, BROWN, GOLD, SKIN, WHITE, Ink, dim
from cardslap.ui.look import Look

Emblem = Literal["trophy", "dunce"]
LEAST_WIDTH = 11

# Each map is the left half and the middle column. In them `c` is the player's colour.
_SMALL_CUP = """
    ..gggg
    gggggg
    g.gggc
    g.gggg
    .ggggg
    ...Ggg
    .....g
    ....Gg
    ...ccc
    ..hhhh
"""
_LARGE_CUP = """
    ...GGGGGG
    ...gggggg
    ggggggggg
    g..gggggc
    g..gggccc
    g..ggggcc
    .g.ggggcg
    ..ggggggg
    ....Ggggg
    .....GGgg
    .......Gg
    .......Gg
    ......Ggg
    ....hhhhh
    ....hhccc
    ...hhhhhh
"""
_SMALL_DUNCE = """
    .....c
    ....cc
    ...www
    ..cccc
    .sssss
    ssksss
    ssysss
    .syskk
    .sskss
    ..ssss
"""
_LARGE_DUNCE = """
    ........w
    ........c
    .......cc
    ......www
    ......ccc
    .....cccc
    ....wwwww
    ...cccccc
    ...ssshss
    y.sshhsss
    .yskkksss
    ..sysssss
    ..sysskkk
    ...yskkkk
    ...sskkpp
    ....sssss
"""
_MAPS = {"trophy": (_SMALL_CUP, _LARGE_CUP), "dunce": (_SMALL_DUNCE, _LARGE_DUNCE)}


@lru_cache(32)
def emblem_sprite(emblem: Emblem, ink: Ink, width: int, height: int, look: Look) -> Sprite | None:
    """As large as fits, if any does, in whole or half steps of size, which keep its lines even."""
    tall = 1 + look.ascii_only
    maps = [Sprite.parse(each, {"c": ink}, mirror=True) for each in _MAPS[emblem]]
    fitting = [each for each in maps if each.width <= width and each.height * tall <= height]
    if not fitting:
        return None
    sprite = fitting[-1]
    if not look.has_color:
        sprite = sprite.recoloured(dict.fromkeys((GOLD, dim(GOLD), BROWN, SKIN), ink) | {WHITE: BLACK})
    scale = int(2 * min(width / sprite.width, height / tall / sprite.height)) / 2
    sprite = sprite.resized(int(sprite.width * scale), int(sprite.height * scale))
    return sprite.stretched(sprite.width, sprite.height * tall)
