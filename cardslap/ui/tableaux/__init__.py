"""How each kind of game is laid out. A spec names the module here whose `TABLEAU` draws it."""

from collections.abc import Sequence
from importlib import import_module

from cardslap.engine.spec import Control, Spec
from cardslap.ui.canvas import Canvas, Rect
from cardslap.ui.input import Key
from cardslap.ui.scene import Scene


class Tableau:
    """One for each screen and game. It may remember a cursor or a curtain, but never the game's state."""

    def paint(self, canvas: Canvas, area: Rect, scene: Scene) -> None:
        """`area` is all but the top row: 80x23 at the least."""
        raise NotImplementedError

    def on_key(self, key: Key, scene: Scene) -> None:
        """A key that is none of the seats' own."""

    def is_typing(self, scene: Scene) -> bool:
        """While somebody types a text, the seats' own keys go to `on_key` too."""
        return False

    def summary(self, scene: Scene) -> str:
        """A few words for the top row."""
        return ""

    def controls(self, scene: Scene, seat: int, declared: Sequence[Control]) -> Sequence[Control]:
        """What a seat's keys do now, where that changes during a game. Positions stay as declared."""
        return declared


def make_tableau(spec: Spec) -> Tableau:
    tableau: Tableau = import_module(f"{__name__}.{spec.tableau}").TABLEAU()
    return tableau
