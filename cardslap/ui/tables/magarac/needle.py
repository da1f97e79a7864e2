"""The needle on its dial. It is drawn anew for every frame of a swing, so it uses only plain fills."""

from dataclasses import dataclass
from typing import NamedTuple

from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import BAD, CRIMSON, GOOD, LEAF, ORANGE, TEXT, WHITE, dim
from cardslap.ui.words import Span, Words, strong

_CARROT = Sprite.parse("l.l .ll ooo Ooo .oo ..o", mirror=True)
CARROT_ROWS = _CARROT.height // 2


class Press(NamedTuple):
    at: float
    missed: bool


@dataclass(frozen=True)
class Dial:
    """Places on it run from -1 to 1."""

    at: float
    steady: float
    last: Press | None = None
    news: Words = ()

    def draw(self, picture: Picture) -> None:
        look, area = picture.look, picture.area
        foot = 2 if self.news else 0
        reach, centre = area.width * 7 // 16, area.width // 2
        has_carrot = area.height - foot > CARROT_ROWS + 1 and look.has_color and not look.ascii_only
        top = CARROT_ROWS if has_carrot else 1
        rows = max(1, min(3, area.height - foot - top))
        steady = round(self.steady * reach)
        if look.has_shades:
            for share, ink in ((1, dim(CRIMSON)), (0.45, dim(ORANGE))):
                half = round(reach * share) + 1
                picture.rounded(centre - half, 2 * top, 2 * half + 1, 2 * rows, ink, share == 1)
            picture.fill(centre - steady, 2 * top, 2 * steady + 1, 2 * rows, LEAF)
        for row in () if look.has_shades else range(top, top + rows):
            picture.write(centre - reach - 1, row, [Span(f"├{'─' * (2 * reach + 1)}┤", BAD)])
            picture.write(centre - steady, row, [Span("▒" * (2 * steady + 1), GOOD)])
        x = centre + round(self.at * reach)
        picture.stamp(Sprite(1, 2 * rows, WHITE if look.has_shades else TEXT), x, 2 * top)
        if has_carrot:
            picture.stamp(_CARROT, x - _CARROT.width // 2, 0)
        else:
            picture.write(x, top - 1, [strong("▼")])
        if self.last:
            mark = strong("✗ miss", BAD) if self.last.missed else strong("✓ steady", GOOD)
            picture.write(centre + round(self.last.at * reach), top + rows, [mark])
        if self.news:
            picture.line(area, area.bottom - 1, self.news)
