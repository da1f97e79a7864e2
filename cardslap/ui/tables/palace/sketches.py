"""Palace's line drawings."""

from textual.geometry import Region

from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import Ink
from cardslap.ui.words import strong

WINCING = r"""
 *  _______
   [_______]  *
  [_______]
 *  [_______]
   /  > <  \
  |  [|||]  |
   \_______/
"""
FOOL = r"""
          /\
   @     /  \      @
        /_D__\
       / ;  ; \  @
 _____|   __   |_____
|_(m)__\ /  \ /__(m)_|
        \____/
          ||
"""
FIRE = r"""
 )  (    )   (  )
( \ ) ) ( ( ) \( (
 \ \/ /\ \ \/ / ) )
/\/\/\/\/\/\/\/\/\/
"""


def draw_sketched_fire(picture: Picture, area: Region, flicker: int, ink: Ink) -> None:
    for row, text in zip(reversed(area.line_range), reversed(FIRE.strip("\n").splitlines()), strict=False):
        start = flicker * row % 5
        picture.write(area.x, row, [strong((text * area.width)[start : start + area.width], ink)])
