"""A face-down stack, which is as thick as it has cards."""

from math import ceil

from cardslap.ui.art.cards import back_sprite, draw_gap
from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import CARD, Ink, dark, dim

LEAST_BORDERED = 5


def draw_stack(picture: Picture, x: int, y: int, width: int, height: int, ink: Ink, share: float) -> None:
    """It stands on the bottom of its room, and fills it when `share` is 1."""
    if width < LEAST_BORDERED and share > 0:
        picture.fill(x, y, width, height - 1, ink)
        picture.fill(x, y + height - 1, width, 1, CARD)
        return
    step = 1 + picture.look.ascii_only
    most = height * 3 // 10 // step
    face = height - most * step
    if share <= 0:
        draw_gap(picture, x, y + height - face, (width, face))
        return
    layers = ceil(min(1, share) * most)
    top = y + height - face - layers * step
    back = back_sprite(width, face, ink, picture.look)
    for layer in range(layers, 0, -1):
        edge = CARD if layer % 2 == 0 else dim(dim(CARD)) if picture.look.pale_felt else dark(CARD)
        picture.rounded(x, top + face + layer * step - 3, width, 3, edge, int(step == 1))
    picture.stamp(back, x, top)
