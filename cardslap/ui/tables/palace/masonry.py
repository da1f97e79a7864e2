"""Walls, towers and flags, from which the castles and the palace are built."""

from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import CLEAR, GOLD, SILVER, Ink, dark, dim
from cardslap.ui.look import Look
from cardslap.ui.tables.hands.sketching import is_sketched
from cardslap.ui.words import Span


def stone_of(look: Look) -> Ink:
    """The theme's text can be read on it. Without shades there is only the felt between the towers."""
    if is_sketched(look) or not look.has_shades:
        return CLEAR
    return SILVER if look.pale_felt else dark(SILVER)


def draw_battlements(picture: Picture, x: int, y: int, width: int, unit: int, ink: Ink) -> None:
    """Merlons `unit` pixels high, with one at each end, on a course of stone one pixel high."""
    if is_sketched(picture.look):
        merlons = "__".join(["[]"] * ((width + 2) // 4))
        picture.write(x, (y + unit) // 2, [Span(merlons.center(width, "_"), ink)])
        return
    picture.fill(x, y + unit, width, 1, ink)
    wide = unit + 1
    count = max(2, (width + wide) // (2 * wide))
    for place in range(count):
        picture.fill(x + round(place * (width - wide) / (count - 1)), y, wide, unit, ink)


def draw_bricks(picture: Picture, x: int, y: int, width: int, height: int, ink: Ink) -> None:
    """A few stones that stand out from a wall, on whole rows so that they cost few bytes."""
    for course, down in enumerate(range(y + y % 2 + 2, y + height - 1, 6)):
        for across in range(x + 1 + course % 2 * 6, x + width - 3, 13):
            picture.fill(across, down, 3, 2, ink)


def draw_roof(picture: Picture, x: int, y: int, width: int, height: int, ink: Ink) -> None:
    """A cone, lit from the left."""
    for down in range(height):
        cut = round((width - 1) // 2 * (1 - down / max(1, height - 1)))
        picture.fill(x + cut, y + down, width - 2 * cut, 1, ink)
        if picture.look.has_shades and width > 4:
            picture.fill(x + width // 2 + 1, y + down, width - width // 2 - 1 - cut, 1, dim(ink))


def draw_flag(picture: Picture, x: int, y: int, size: int, ink: Ink) -> None:
    """A pennant `size` pixels high, on a pole at `x` that is a little taller."""
    if is_sketched(picture.look):
        picture.write(x, (y + size) // 2, [Span("│>", ink)])
        return
    picture.fill(x, y, 1, size + 2, GOLD)
    for down in range(size):
        picture.fill(x + 1, y + down, 2 * min(down + 1, size - down) + 1, 1, ink)


def draw_tower(picture: Picture, x: int, y: int, width: int, height: int, roof: Ink, stone: Ink) -> int:
    """The roof is `width` wide, and overhangs a wide tower. Returns the `y` of the eaves."""
    if is_sketched(picture.look):
        return 2 * _sketch_tower(picture, x, range(y // 2, (y + height) // 2), width, roof)
    eaves = y + min(height // 2, width + 1) // 2 * 2
    inset = int(width > 4)
    if stone:
        picture.fill(x + inset, eaves, width - 2 * inset, y + height - eaves, stone)
    else:
        for across in {x + inset, x + width - 1 - inset} if inset else {x + width // 2}:
            picture.fill(across, eaves, 1, y + height - eaves, roof)
    draw_roof(picture, x, y, width, eaves - y, roof)
    return eaves


def _sketch_tower(picture: Picture, x: int, rows: range, width: int, ink: Ink) -> int:
    cone = ["^", *(f"/{' ' * inside}\\" for inside in range(1, width - 1, 2))]
    cone[-1] = cone[-1].replace(" ", "_")
    for place, row in enumerate(rows):
        text = cone[place] if place < len(cone) else f"│{' ' * (width - 2)}│" if width > 3 else "│"
        picture.write(x + (width - len(text)) // 2, row, [Span(text, ink)])
    return rows.start + len(cone)
