"""Keeps hands secret where several people share one screen.

A table calls `follow` first in `present`, `press` and `click`, and takes secrets and offers only from the
view that it returns. While the curtain is `down`, the table shows its `drawing` and hands it the keys and
clicks. While it `has_just_risen`, the table ignores Enter and every click. `HandsTable` does all of this.
"""

from collections.abc import Hashable, Sequence

from cardslap.engine.view import View
from cardslap.kit.hands import OPEN_HANDS
from cardslap.ui.input import Key
from cardslap.ui.scene import Scene
from cardslap.ui.tables.hands.drapes import Drapes, Lift
from cardslap.ui.words import sentence

DEAF_MS = 300
"""A double press must neither show the next person's hand, nor play from a hand that has just shown."""


class Curtain:
    def __init__(self) -> None:
        self.down = False
        self._seat: int | None = None
        self._cleared: int | None = None
        """The seat for which it has been lifted."""
        self._fell_ms = 0
        self._rose_ms = -DEAF_MS

    def follow(self, scene: Scene, *, secrets: bool = True, deciding: Sequence[int] | None = None) -> View:
        """The view that may be drawn now.

        `secrets` is false while the game has none to keep. `deciding` are the seats here that want the
        keyboard: by default, those that have offers.
        """
        people = people_in_play(scene)
        if len(people) == 1:
            self.down, self._seat, self._cleared = False, None, None
            return scene.own_views[people[0]]
        guarded = secrets and not scene.view.rules.or_off(OPEN_HANDS)
        if deciding is None:
            deciding = [seat for seat, view in scene.own_views.items() if view.offers()]
        # Where several must decide, whoever has the keyboard finishes first.
        seat = next((seat for seat in (self._seat, scene.view.turn, *deciding) if seat in deciding), None)
        if seat != self._seat or not guarded:
            self._seat, self._cleared, self._fell_ms = seat, None, scene.now
        was_down, self.down = self.down, guarded and seat != self._cleared
        if self.down and not was_down:
            self._fell_ms = scene.now
        elif was_down and not self.down and seat is not None:
            self._rose_ms = scene.now
        return scene.view if seat is None or self.down else scene.own_views[seat]

    def press(self, key: Key, scene: Scene) -> None:
        if key.name in ("enter", "space") and self._is_listening(scene):
            self._cleared = self._seat

    def click(self, meaning: Hashable, scene: Scene) -> None:
        if isinstance(meaning, Lift) and self._is_listening(scene):
            self._cleared = self._seat

    def _is_listening(self, scene: Scene) -> bool:
        return scene.now - self._fell_ms >= DEAF_MS

    def has_just_risen(self, scene: Scene) -> bool:
        return scene.now - self._rose_ms < DEAF_MS

    def drawing(self, scene: Scene, why: str = "") -> Drapes:
        """It wants five rows or more. `why` is a public sentence, with `who(seat)`, on the decision."""
        assert self._seat is not None
        return Drapes(self._seat, scene.names[self._seat], sentence(why, scene.names))


def people_in_play(scene: Scene) -> list[int]:
    """The seats at this keyboard that are still in, or all of them if none is."""
    gone = set(scene.view.out) - {scene.view.turn}
    return [seat for seat in scene.own_views if seat not in gone] or list(scene.own_views)
