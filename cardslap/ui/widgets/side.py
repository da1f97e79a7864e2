"""A column of seats along one side of the table."""

from collections.abc import Sequence

from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.widget import Widget

from cardslap.ui.keyboards import sides


class _EqualHeights(Layout):
    """Textual would share out the odd rows, and a seat one row taller may be drawn unlike the rest."""

    def __init__(self, most: int) -> None:
        self._most = most

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        height = size.height // self._most
        return [
            WidgetPlacement(
                Region(0, (size.height * (2 * place + 1) // len(children) - height) // 2, size.width, height),
                NULL_OFFSET,
                NULL_SPACING,
                child,
            )
            for place, child in enumerate(children)
        ]


class Side(Widget):
    def __init__(self, seats: Sequence[Widget], most: int) -> None:
        super().__init__(*seats, classes="side")
        self._heights = _EqualHeights(most)

    @property
    def layout(self) -> Layout:
        return self._heights


def both_sides(seats: Sequence[Widget]) -> tuple[Side, Side]:
    left, right = ([seats[seat] for seat in side] for side in sides(len(seats)))
    most = max(len(left), len(right))
    return Side(left, most), Side(right, most)
