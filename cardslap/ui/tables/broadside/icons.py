"""A small picture for each thing that a card can be."""

from functools import lru_cache

from cardslap.games.broadside.orders import (
    BECALMED,
    BRIBE,
    ESCORT,
    EVADE,
    FAIR_WIND,
    KRAKEN,
    PATROL,
    SHOTS,
    VETERAN,
    WET_POWDER,
)
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import ROYAL, SKY
from cardslap.ui.look import Look

_RANKS = (SHOTS[0], BRIBE, KRAKEN, BECALMED, WET_POWDER, VETERAN, FAIR_WIND, EVADE, PATROL, ESCORT)
_SHEET = """
    .....kk.o .gg...... ..rrrrr.. bbbb..... ..VVVV... ..kkwkk.. .....bb.. ......l.. kkkkkkkkk ...w.....
    ..kkkkkog gGgg..... .rrrrrrr. ..b...... .VVVVVVV. kkkkkkkkk bbbbbb.b. ......ll. k.ksksk.k ..ww.w...
    kkkkkkk.o gGgg..kk. .rwkrwkr. .b...bbbb VVVVVVVVV ..kksss.. ........b ..lllllll k.kbkbk.k .www.ww..
    khhhk.... gGgg.kwkk .rrrrrrr. bbbb...b. ......... ..kksks.. bbbbbbbb. .ll...ll. k.ksksk.k ....h....
    .hgh..... .gg..kkkk r.r.r.r.r ......b.. .b..b..b. ..VVrVV.. ......... .l.kk.l.. k.krkrk.k lllllllll
    .hhh..... ......kk. rr.r.r.rr .....bbbb b..b..b.. ...VVV... .bbbbb... .l.kk.... kkkkkkkkk .lllllll.
"""
WIDTH, HEIGHT = 9, 6


@lru_cache(64)
def icon(rank: int, scale: int = 1) -> Sprite:
    """It is drawn for a card's white."""
    rows = _SHEET.split()[_RANKS.index(rank) if rank in _RANKS else 0 :: len(_RANKS)]
    return Sprite.parse(" ".join(rows)).resized(WIDTH * scale, HEIGHT * scale)


@lru_cache(64)
def icon_at_sea(rank: int, scale: int, look: Look) -> Sprite:
    sprite = icon(rank, scale)
    return sprite if look.pale_felt else sprite.recoloured({ROYAL: SKY})
