"""The faces of those whom the game has treated badly. Each map is the left half and the middle column."""

from functools import lru_cache

from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import Ink, dim

# In these maps `c` is the player's colour.
_WINCING = """
    ...hhhhh
    ..hhhhhh
    .hhsssss
    .hskksss
    ssssskss
    ssskksss
    .sppssss
    .ssskkkk
    .sskwkwk
    ..sskkkk
    ...sssss
    .ccCCsss
    cccccCCC
"""
_FOOL = """
    ........c
    .......ww
    .......cc
    ......www
    ......ccc
    .....cccc
    ..hhhhhhh
    ..hssskss
    .sskkssss
    .sswwksss
    .ssykksss
    ..sysssSr
    ..syssssS
    ..sssskkk
    ...sskSss
    ....sssss
"""
FOOL_HEIGHT = len(_FOOL.split())
_HAND = ".kk kss sss sSs s.s"


def dangling_hand(scale: int) -> Sprite:
    hand = Sprite.parse(_HAND, mirror=True)
    return hand.stretched(hand.width * scale, hand.height * scale)


@lru_cache(16)
def wincing(ink: Ink, width: int, height: int) -> Sprite:
    return _scaled(_WINCING, ink, width, height)


@lru_cache(16)
def fool(ink: Ink, width: int, height: int) -> Sprite:
    """The loser weeps under a dunce's cap."""
    return _scaled(_FOOL, ink, width, height)


def _scaled(pixel_map: str, ink: Ink, width: int, height: int) -> Sprite:
    """It grows in whole steps, since anything between would smudge the eyes."""
    face = Sprite.parse(pixel_map, {"c": ink, "C": dim(ink)}, mirror=True)
    scale = max(1, min(width // face.width, height // face.height))
    return face.resized(face.width * scale, face.height * scale)
