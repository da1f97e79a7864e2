"""The table itself: felt inside a wooden rail. Its children lie on it."""

from dataclasses import dataclass

from rich.color import ColorSystem
from textual.widget import Widget

from cardslap.ui.art.picture import Picture
from cardslap.ui.inks import FELT, RAIL, ROOM, dim
from cardslap.ui.widgets.painted import Painted


@dataclass(frozen=True)
class Rail:
    def draw(self, picture: Picture) -> None:
        width, height, look = picture.width, picture.height, picture.look
        if look.ascii_only and not look.has_color:
            picture.frame(picture.area, RAIL)
            return
        thick = 2 if look.has_shades or look.ascii_only else 1
        radius = 0 if look.ascii_only else 3
        picture.fill(0, 0, width, height, ROOM)
        picture.rounded(0, 0, width, height, RAIL, radius)
        side = thick if width > 100 else 1
        if look.system is ColorSystem.TRUECOLOR and look.has_shades and not look.ascii_only:
            picture.rounded(side, 1, width - 2 * side, height - 2, dim(RAIL), radius - 1)
        picture.rounded(side, thick, width - 2 * side, height - 2 * thick, FELT, max(0, radius - 2))


class Felt(Painted):
    def __init__(self, *children: Widget, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(Rail(), id=id, classes=classes)
        for child in children:
            self.compose_add_child(child)
