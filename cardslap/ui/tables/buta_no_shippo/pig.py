"""The pig, seen from the side. Its tail is the ring of cards."""

from functools import lru_cache

from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import BLACK, CLEAR, PINK, WHITE, dark, light
from cardslap.ui.look import Look

_CALM_AND_SQUEALING = """
    .......PP...PP.. ......PP.....PP.
    .......PPp.pPP.. .......PPp.pPP..
    ...ppppPpppppP.. ...ppppPpppppP..
    .pppppppppppppp. .pppppppkpppppk.
    pppppppppkpppkpp pppppppppkpppkpp
    pppppppppkpppkpp pppppppppqqqqqpp
    pppppppppqqqqqpp pppppppppqkqkqpp
    ppppppPppqkqkqpp ppppppPppppppppp
    ppppppPppqqqqqp. ppppppPpppkrkpp.
    .ppppppPpppppp.. .ppppppPppkkkp..
    ..pp.PP.pp.PP... .pp..PP..pp.PP..
    ..hh.hh.hh.hh... hh...hh...hh.hh.
"""
SKETCH = (
    "  .--^---^. ",
    "=(   o   o )",
    " (    (oo) )",
    "  ||-||-||' ",
)
"""This is for sizes at which whole cells or two tones would make it a blob."""
WIDTH, HEIGHT = 16, 12


@lru_cache(16)
def pig_sprite(halves: int, squealing: bool, look: Look) -> Sprite:
    """Its size is in halves of the map's, and it has an outline of one pixel more."""
    rows = " ".join(_CALM_AND_SQUEALING.split()[squealing::2])
    inks = {"q": light(PINK) if look.has_shades else WHITE if look.has_color else BLACK} | (
        {} if look.has_color else {"h": PINK}
    )
    pig = Sprite.parse(rows, inks).resized(WIDTH * halves // 2, HEIGHT * halves // 2)
    return pig.outlined(dark(PINK) if look.has_shades else CLEAR)
