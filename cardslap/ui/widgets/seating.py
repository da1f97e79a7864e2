"""Felt with a column of seats on either side, all of one size.

Textual would share out the odd rows and columns, and a seat that is one larger may be drawn unlike the rest.
"""

from collections.abc import Sequence

from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.layouts.horizontal import HorizontalLayout
from textual.widget import Widget

from cardslap.ui.keyboards import sides
from cardslap.ui.widgets.felt import Felt


class _EqualSides(HorizontalLayout):
    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        placements = super().arrange(parent, children, size, greedy)
        if placements and isinstance(placements[-1].widget, Side):
            right, width = placements[-1].region, placements[0].region.width
            placements[-1] = placements[-1]._replace(
                region=right._replace(x=right.right - width, width=width)
            )
        return placements


class _EqualHeights(Layout):
    def __init__(self, most: int) -> None:
        self._most = most

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        height, pitch = size.height // self._most, size.height // max(1, len(children))
        top = (size.height - height - pitch * (len(children) - 1)) // 2
        return [
            WidgetPlacement(
                Region(0, top + place * pitch, size.width, height),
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


class Seating(Felt):
    def __init__(self, seats: Sequence[Widget], *middle: Widget) -> None:
        left, right = ([seats[seat] for seat in side] for side in sides(len(seats)))
        most = max(len(left), len(right))
        super().__init__(Side(left, most), *middle, Side(right, most))
        self._widths = _EqualSides()

    @property
    def layout(self) -> Layout:
        return self._widths
