"""The curtain as it is drawn: a theatre's, in the colour of whoever may lift it."""

from dataclasses import dataclass

from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.inks import GOLD, PANEL, dark, dim, seat_ink
from cardslap.ui.words import Words, badge, hints, quiet, width_of, wrap

LETTERED_ROWS = 11


@dataclass(frozen=True)
class Lift:
    """The meaning of a click on the curtain."""


@dataclass(frozen=True)
class Drapes:
    seat: int
    name: str
    why: Words = ()

    def draw(self, picture: Picture) -> None:
        area, ink = picture.area, seat_ink(self.seat)
        self._draw_cloth(picture)
        rows = [
            (badge(f"Pass the keyboard to {self.name}", ink),),
            *(wrap(self.why, area.width - 8) if self.why else ()),
            (quiet("Everybody else, look away.   "), *hints(("Enter", "show my cards"))),
        ]
        large = (area.height - 7) // 2 + 2 if area.height >= LETTERED_ROWS else 0
        width = min(area.width, max(area.width // 3, *(width_of(row) + 6 for row in rows)))
        sign = centred(area, width, min(area.height, len(rows) + large + 2))
        picture.panel(sign, PANEL, GOLD if picture.look.has_color and not picture.look.ascii_only else PANEL)
        name, words = sign.shrink((1, 2, 1, 2)).split_horizontal(large)
        if not (large and picture.shout(name, self.name, ink)):
            words = centred(sign, sign.width, len(rows))
        picture.lines(words, rows)
        picture.spot(area, Lift())

    def _draw_cloth(self, picture: Picture) -> None:
        ink, look = seat_ink(self.seat), picture.look
        shades = (ink, ink, dim(ink), dark(ink), dim(ink)) if look.has_shades else (ink, ink, ink, PANEL, ink)
        pleat = 1 + picture.width // 110
        for x in range(0, picture.width, pleat):
            fold = x // pleat % len(shades)
            hem = picture.height - (fold > 1) * (not look.ascii_only)
            picture.fill(x, 0, pleat, hem, shades[fold])
            if look.has_shades and not look.ascii_only:
                picture.fill(x, hem - 1, pleat, 1, GOLD)
        if look.has_shades:
            picture.fill(0, 0, picture.width, 1, GOLD)
