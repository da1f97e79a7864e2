"""Shows a tableau that still paints a canvas, in one widget."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.geometry import Region

from cardslap.engine.spec import Control, Setup
from cardslap.ui.art.inks import FELT, ROLES, SHADES
from cardslap.ui.art.picture import Picture
from cardslap.ui.canvas import Canvas
from cardslap.ui.input import Key
from cardslap.ui.scene import Scene
from cardslap.ui.tableaux import make_tableau
from cardslap.ui.tables.base import Table
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.words import Span

_INKS = {role: place * SHADES for place, role in enumerate(ROLES)} | {"background": FELT}


@dataclass(frozen=True, eq=False)
class _Canvas:
    canvas: Canvas

    def draw(self, picture: Picture) -> None:
        for row in range(self.canvas.area.height):
            x = 0
            for glyphs, pen in self.canvas.runs(row):
                ink, paper = (pen.paper, pen.ink) if pen.reverse else (pen.ink, pen.paper)
                x = picture.write(x, row, [Span("".join(glyphs), _INKS[ink], pen.bold, _INKS[paper])])
        for area, action in self.canvas.hotspots:
            picture.spot(Region(*area), action)


class AdaptedTable(Table):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._tableau = make_tableau(setup.spec)
        self.centre = Painted(id="adapted")

    def compose(self) -> ComposeResult:
        yield self.centre

    def present(self, scene: Scene) -> None:
        width, height = self.app.size
        look = self.centre.app.look
        canvas = Canvas(max(80, width), max(23, height - 1), ascii_only=look.ascii_only, color=look.has_color)
        self._tableau.paint(canvas, canvas.area, scene)
        scene.redraw_in(canvas.stale_in)
        self.centre.show(_Canvas(canvas))

    def summaries(self, scene: Scene) -> tuple[str, ...]:
        return (self._tableau.summary(scene),)

    def press(self, key: Key, scene: Scene) -> None:
        self._tableau.on_key(key, scene)

    def click(self, meaning: Hashable, scene: Scene) -> None:
        if callable(meaning):
            meaning()

    def is_typing(self, scene: Scene) -> bool:
        return self._tableau.is_typing(scene)

    def controls(self, scene: Scene, seat: int, declared: Sequence[Control]) -> Sequence[Control]:
        return self._tableau.controls(scene, seat, declared)


TABLE = AdaptedTable
