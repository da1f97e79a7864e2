"""The donkey, who stands behind the heap and hopes for the worst."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from textual.geometry import Region

from cardslap.ui.art.picture import Picture, centred
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import BLACK, PANEL, SILVER, TEXT, WHITE, Ink, dark, dim, seat_ink
from cardslap.ui.look import Look
from cardslap.ui.words import strong

Mood = Literal["watching", "grinning", "braying"]

# These are left halves. `c` is the collar, which has the colour of whoever may become the donkey.
_EARS = """
    .VV......
    .VpV.....
    .VpV.....
    .VppV....
    .VppV..hh
    ..VpV.hhh
    ..VVVVVhh
    ...VVVVVh
"""
_FACES: dict[Mood, str] = {
    "watching": """
        ..VVvvvVV
        ..VVwwwVV
        ..VVwkwVV
        ..VVVVVVV
        ...VVVVVV
        ...Vsssss
        ...sskkss
        ...ssssss
        ...ssssss
        ....sskkk
        .....ssss
        ....ccccc
    """,
    "grinning": """
        ..VVwwwVV
        ..VVwkwVV
        ..VVwkwVV
        ..VVVVVVV
        ...Vsssss
        ...sskkss
        ..sssssss
        ..skkkkkk
        ..sskwwwk
        ...sskwwk
        ....sssss
        ....ccccc
    """,
    "braying": """
        ..VVkkVVV
        ..VVVVkVV
        ..VVkkVVV
        ...Vsssss
        ...sskkss
        ..sssssss
        ..skkwwwk
        ..skkwwwk
        ..skkkkkk
        ..sskkrrr
        ...sskrrr
        ...ccssrr
    """,
}
_BODY = """
    ...VVcccg
    ..VVVVVgg
    ..VVVVVVV
    ..VVVVVVV
    ...VVVVVV
    ...VVV...
    ...VVV...
    ...VVV...
    ...hhh...
"""
_IN_LINES = (
    r" (\     /) ",
    r"  \\_w_//  ",
    "  ( {eyes} )  ",
    r"   \   /   ",
    "  ( . . )  ",
    r"   \{mouth}/   ",
)
_EXPRESSIONS: dict[Mood, tuple[str, str]] = {
    "watching": ("- -", "___"),
    "grinning": ("o o", "TTT"),
    "braying": ("> <", "_O_"),
}
_TINY = "VV... Vp... .Vp.h .VVVh .VkVV .VVVV ..sss ..sks"


@lru_cache(32)
def donkey_sprite(mood: Mood, collar: Ink, width: int, height: int, look: Look, *, body: bool) -> Sprite:
    sprite = Sprite.parse(_EARS + _FACES[mood] + _BODY * body, {"c": collar}, mirror=True)
    if min(width - 2, height - 1) < sprite.width:
        sprite = Sprite.parse(_TINY, mirror=True)
        return _visible(sprite.fitted(width, height), look)
    sprite = _visible(sprite.fitted(width - 2, height - 1), look)
    return sprite.outlined(dark(SILVER) if look.has_shades else BLACK)


def _visible(sprite: Sprite, look: Look) -> Sprite:
    """Without colour its coat would be as dark as the table."""
    return sprite if look.has_color else sprite.recoloured({dim(SILVER): TEXT, SILVER: TEXT})


def _draw_in_lines(picture: Picture, area: Region, mood: Mood) -> bool:
    """A small donkey needs colour and half blocks. Returns whether it was written in characters instead."""
    if (picture.look.has_color and not picture.look.ascii_only) or area.width > 36:
        return False
    eyes, mouth = _EXPRESSIONS[mood]
    rows = [[strong(row.format(eyes=eyes, mouth=mouth))] for row in _IN_LINES]
    if area.height < len(rows):
        rows = [rows[0], rows[2], rows[4]]
    picture.lines(centred(area, area.width, len(rows)), rows)
    return True


@dataclass(frozen=True)
class Onlooker:
    mood: Mood
    collar: Ink

    def draw(self, picture: Picture) -> None:
        width, look = picture.width // 4, picture.look
        if not _draw_in_lines(picture, Region(picture.width - width, 0, width, picture.rows // 2), self.mood):
            height = picture.height if look.has_color else picture.height * 3 // 5
            donkey = donkey_sprite(self.mood, self.collar, width, height, look, body=look.has_color)
            picture.stamp(donkey, picture.width - donkey.width, height - donkey.height + 1)


@dataclass(frozen=True)
class Portrait:
    def draw(self, picture: Picture) -> None:
        if _draw_in_lines(picture, picture.area, "braying"):
            return
        head = donkey_sprite("braying", WHITE, picture.width, picture.height, picture.look, body=False)
        picture.stamp(head, (picture.width - head.width) // 2, (picture.height - head.height) // 2)


@dataclass(frozen=True)
class Disgrace:
    """The loser as the donkey, in front of the ruin. `rise` runs from 0, under the table, to 1."""

    seat: int
    name: str
    rise: float

    def draw(self, picture: Picture) -> None:
        ink, area, look = seat_ink(self.seat), picture.area, picture.look
        head = donkey_sprite("braying", ink, area.width // 3, picture.height, look, body=False)
        x = area.width - head.width - area.width // 30
        if not _draw_in_lines(picture, Region(x, 0, head.width, area.height * 2 // 3), "braying"):
            picture.stamp(head, x, picture.height - round((head.height - 1) * self.rise))
        if self.rise < 1:
            return
        bubble = area._replace(x=1, width=x - 5, height=max(7, area.height * 11 // 20))
        picture.panel(bubble, PANEL, ink)
        for step in range(4):
            picture.fill(bubble.right + step, bubble.bottom + step, 1, 4 - step, ink)
        inside, caption = bubble.shrink((1, 2, 1, 2)).split_horizontal(-1)
        cry, name = inside.split_horizontal(inside.height if inside.height < 8 else inside.height // 2 + 1)
        picture.shout(cry, "Hee-haw!", TEXT)
        picture.shout(name, self.name, ink)
        picture.line(
            caption, caption.y, [strong("Hee-haw! "), strong(self.name, ink), strong(" is the donkey")]
        )
