"""A face-down stack, which is as thick as it has cards."""

from math import ceil

from textual.geometry import Region

from cardslap.ui.art.cards import back_sprite, draw_gap
from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import CARD, Ink, dark, dim
from cardslap.ui.words import Span

LEAST_BORDERED = 5


def draw_stack(picture: Picture, x: int, y: int, width: int, height: int, ink: Ink, share: float) -> None:
    """It stands on the bottom of its room, and fills it when `share` is 1."""
    if width < LEAST_BORDERED and share > 0:
        picture.fill(x, y, width, height - 1, ink)
        picture.fill(x, y + height - 1, width, 1, CARD)
        return
    if not picture.look.has_color:
        _type_stack(picture, Region(x, (y + 1) // 2, width, height // 2), ink, share)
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


def _type_stack(picture: Picture, area: Region, ink: Ink, share: float) -> None:
    """In black and white a small back would pass for a nought beside the count, so it is thin lines."""
    most = max(0, area.height - 3) // 2
    layers = ceil(min(1, share) * most)
    face = Region(area.x, area.y + most - layers, area.width, area.height - most)
    picture.frame(face, ink)
    inside = face.shrink((1, 1, 1, 1))
    picture.lines(inside, [[Span("▒" * inside.width * (share > 0), ink)]] * inside.height)
    for row in range(face.bottom, face.bottom + layers):
        picture.write(area.x, row, [Span(f"╰{'─' * inside.width}╯", ink)])
