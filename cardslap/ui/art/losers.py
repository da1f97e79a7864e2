"""What becomes of a loser: a snail if they were slow, and a dunce if they were wrong."""

from functools import lru_cache
from typing import Literal

from textual.geometry import Region

from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import BLACK, CLEAR, Ink, dark
from cardslap.ui.words import strong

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
_SMALL_MAPS = {
    "snail": """
        .......www.www
        .ccccc.wkw.wkw
        ccdddccwww.www
        cdcccdc.sssss.
        cdcddcc.sskss.
        .cdcccssskskss
        sssssssssssss.
    """,
    "dunce": """
        ....c....
        ...ccc...
        ...cdc...
        ..ccccc..
        .ccccccc.
        .sksssks.
        .psskssp.
        ..sksks..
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
_TYPED = {
    "snail": ("  .---.  o o", " / .-. \\ | |", "| ( @ ) /:( )", " \\_____/___/"),
    "dunce": ("   /\\   ", "  /D \\  ", " /____\\ ", " (o  o) ", "  \\ ~/  "),
}
TINY_TYPED = {"snail": "@_oo", "dunce": "<:("}


def draw_loser(picture: Picture, sprite: Sprite, x: int, y: int, shame: Shame, ink: Ink) -> None:
    """Without colour it needs a clear ground, and without half blocks it is typed."""
    area = Region(x, y // 2, sprite.width, (sprite.height + 1) // 2)
    if picture.look.ascii_only:
        rows = _TYPED[shame] if area.height >= len(_TYPED[shame]) else (TINY_TYPED[shame],)
        width = max(map(len, rows))
        area = centred(area, width + 2, len(rows))._replace(y=area.bottom - len(rows))
        picture.panel(area.grow((0, 1, 0, 1)), CLEAR)
        picture.lines(area, [[strong(row.ljust(width), ink)] for row in rows])
        return
    if not picture.look.has_color:
        picture.panel(area.grow((0, 1, 0, 1)), CLEAR)
    picture.stamp(sprite, x, y)


@lru_cache(32)
def loser_sprite(shame: Shame, ink: Ink, width: int, height: int, faces_left: bool = False) -> Sprite:
    """As large as fits, in whole or half steps of size, which keep its lines even."""
    inks = {"c": ink, "d": dark(ink)}
    sprite = Sprite.parse(_MAPS[shame], inks)
    scale = int(2 * min((width - 2) / sprite.width, (height - 2) / sprite.height)) / 2
    if width < sprite.width - 4 or height < sprite.height:
        sprite = Sprite.parse(_SMALL_MAPS[shame], inks).outlined(BLACK)
        if width < sprite.width or height < sprite.height:
            sprite = Sprite.parse(_TINY_MAPS[shame], inks)
    else:
        scale = max(1, scale)
        sprite = sprite.resized(int(sprite.width * scale), int(sprite.height * scale)).outlined(BLACK)
    return sprite.flipped() if faces_left else sprite
