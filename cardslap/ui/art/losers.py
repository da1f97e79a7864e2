"""What becomes of a loser: a snail if they were slow, and a dunce if they were wrong."""

from functools import lru_cache
from typing import Literal

from cardslap.ui.art.inks import Ink, dark
from cardslap.ui.art.sprite import Sprite

Shame = Literal["snail", "dunce"]

# In these maps `c` is the player's colour, and `d` is its dark shade.
_MAPS = {
    "snail": """
        ..............www.www..
        ..............wkw.wkw.y
        ....cccccc....www.www.y
        ..cccccccccc...s...s...
        .cccddddddccc..s...s...
        .ccdccccccdcc..sssss...
        cccdccddccdccc.ssssss..
        cccdcdcccdcccc.psssps..
        cccdccdddccccd.sskkss..
        .cccdcccccccd.sskssks..
        ..cccdddddddsssssssss..
        .sssssssssssssssssss...
        sssssssssssssssssss....
    """,
    "dunce": """
        .......c.......
        ......ccc......
        ......ccc......
        .....ccccc.....
        .....ddccc.....
        ....cdcdccc....
        ....cdcdccc....
        ...ccddccccc...
        ..ccccccccccc..
        ...sssssssss..y
        .s.swwssswws.sy
        .ssswkssskwsss.
        .ssppssssspps..
        ...ssskkksss...
        ...sskssskss...
        ....sssssss....
    """,
}
_TINY_MAPS = {
    "snail": """
        .........w.w
        ..ccccc..s.s
        .ccdddcc.sss
        .ccdcccc.sks
        ..ccdddcssss
        sssssssssss.
    """,
    "dunce": """
        ...c...
        ..ccc..
        .ccccc.
        .sksks.
        .psssp.
        ..sks..
    """,
}


@lru_cache(32)
def loser_sprite(shame: Shame, ink: Ink, width: int, height: int, faces_left: bool = False) -> Sprite:
    """As large as fits, in whole or half steps of size, which keep its lines even."""
    inks = {"c": ink, "d": dark(ink)}
    sprite = Sprite.parse(_MAPS[shame], inks)
    scale = int(2 * min((width - 2) / sprite.width, (height - 2) / sprite.height)) / 2
    if width < sprite.width - 6 or height < sprite.height:
        sprite = Sprite.parse(_TINY_MAPS[shame], inks)
    else:
        scale = max(1, scale)
        sprite = sprite.resized(int(sprite.width * scale), int(sprite.height * scale)).outlined(dark(ink))
    return sprite.flipped() if faces_left else sprite
