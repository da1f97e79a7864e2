"""The small signs that a table's screen gives beside the game: a light for a press, and the bell."""

from collections.abc import Collection
from functools import partial

from cardslap.engine.race import RaceFacts
from cardslap.play.match.clock import Alarm
from cardslap.ui.app import CardslapApp
from cardslap.ui.keyboards import label
from cardslap.ui.scene import Scene

PRESS_SHOWS_MS = 150


class Cues:
    def __init__(self, app: CardslapApp) -> None:
        self._app = app
        self._lit: dict[int, tuple[str, Alarm]] = {}
        self._rung_for: object = None

    @property
    def pressed(self) -> dict[int, str]:
        return {seat: key for seat, (key, _) in self._lit.items()}

    def light(self, seat: int, key: str) -> None:
        """A press that turned no card shows at its seat, so that nobody wonders whether the key works."""
        if seat in self._lit:
            self._lit[seat][1].cancel()
        self._lit[seat] = label(key), self._app.after(PRESS_SHOWS_MS, partial(self._lit.pop, seat))

    def ring(self, scene: Scene, seats: Collection[int]) -> None:
        """Rings once for each race, for the end, and in a calm game for each turn of these seats."""
        turn = scene.view.turn
        called = not scene.spec.timed and turn in seats
        cue = scene.view.result or scene.facts(RaceFacts).get("racing") or (called and f"turn {turn}")
        if self._app.session.settings.bell and cue and cue != self._rung_for:
            self._app.bell()
        self._rung_for = cue
