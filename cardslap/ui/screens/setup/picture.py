"""A game's picture, which follows the game that is chosen."""

from collections.abc import Callable

from cardslap.engine.spec import Spec
from cardslap.ui.widgets.controls import Bound
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.widgets.poster import Poster


class GamePicture(Painted, Bound):
    def __init__(self, spec: Callable[[], Spec]) -> None:
        super().__init__(Poster(spec().picture, spec().cry))
        self._spec = spec

    def sync(self) -> None:
        self.show(Poster(self._spec().picture, self._spec().cry))
