"""An animal at any size, on any terminal."""

from functools import lru_cache

from textual.geometry import Region

from cardslap.ui.art.picture import Picture
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import BLACK, CLEAR, MUTED, PAINTS, TEXT, WHITE, Ink, dark
from cardslap.ui.look import Look
from cardslap.ui.tables.animal_snap.sketches import SKETCHES
from cardslap.ui.tables.animal_snap.zoo import ANIMALS, HEIGHT, WIDTH
from cardslap.ui.words import strong


def draw_animal(
    picture: Picture,
    area: Region,
    name: str,
    *,
    noisy: bool = False,
    faces_left: bool = False,
    out: bool = False,
) -> None:
    """It stands in the middle of the area's bottom edge. Its size goes in half steps, which keep it tidy."""
    halves = max(2, min(2 * area.width // WIDTH, 4 * area.height // HEIGHT))
    if halves < (4 if picture.look.ascii_only else 2 if picture.look.has_color else 3):
        _write_sketch(picture, area, name, MUTED if out else TEXT)
        return
    sprite = _sprite(name, halves, noisy, faces_left, out, picture.look)
    x, y = area.x + (area.width - sprite.width) // 2, 2 * area.bottom - sprite.height + 1
    # Without half blocks, the rows that show must be those that the maps were drawn for.
    if picture.look.ascii_only:
        sprite, y = Sprite.of(sprite.pixels[1:]), y + 1
    picture.stamp(sprite, x, y)


@lru_cache(96)
def _sprite(name: str, halves: int, noisy: bool, faces_left: bool, out: bool, look: Look) -> Sprite:
    """It has a margin of one pixel, for an outline."""
    animal = ANIMALS[name]
    rows = " ".join(animal.pixel_map.split()[noisy::2])
    size = WIDTH * halves // 2, HEIGHT * halves // 2
    if look.has_color and not out:
        sprite = Sprite.parse(rows).resized(*size).outlined(BLACK if look.has_shades else CLEAR)
    else:
        lit, unlit = (MUTED, dark(MUTED)) if look.has_color else (WHITE, BLACK)
        tones = {letter: unlit if letter in f"{animal.dark}r" else lit for letter in PAINTS if letter != "."}
        body = Sprite.parse(rows, tones).resized(*size)
        # Dark ears and manes would be lost on a dark ground without a rim.
        sprite = body.recoloured({lit: CLEAR}).outlined(lit)
        sprite.stamp(body, 1, 1)
    return sprite.flipped() if faces_left else sprite


def _write_sketch(picture: Picture, area: Region, name: str, ink: Ink) -> None:
    rows = SKETCHES[name]
    for row, text in enumerate(rows, area.y + (area.height - len(rows) + 1) // 2):
        picture.line(area, row, [strong(text, ink)])
