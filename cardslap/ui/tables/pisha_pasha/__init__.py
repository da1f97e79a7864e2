"""Pisha Pasha's table: cards of different suits build a house, and two of one suit bring it down."""

from collections.abc import Sequence

from cardslap.kit.events import Captured
from cardslap.ui.art.picture import Drawing
from cardslap.ui.scene import Scene
from cardslap.ui.tables.flip.spoils import spoils
from cardslap.ui.tables.flip.table import phase, play_key
from cardslap.ui.tables.pisha_pasha.house import House, Yard
from cardslap.ui.tables.showdown.table import TURN_MS, RoundOnShow, ShowdownTable
from cardslap.ui.widgets.briefing import Cards, Lesson

FALL_MS = 420


class PishaPashaTable(ShowdownTable):
    def lessons(self, scene: Scene) -> tuple[Lesson, ...]:
        return (
            Lesson("Two suits", Cards.parse("4C / 9D"), play_key(scene), "Nobody wins yet, so play again"),
            Lesson("The stakes", House(6), "", "The cards pile up"),
            Lesson("One suit", Cards.parse("6H / JH"), "", "The higher card takes them all"),
        )

    def middle(self, scene: Scene) -> Sequence[Drawing | None]:
        shown = RoundOnShow.of(scene.view)
        lanes = shown.lane(scene, 0), shown.lane(scene, 1)
        if shown.turned(scene) < 1:
            return [Yard(lanes, House(len(shown.reveals) - 1))]
        if not isinstance(shown.ending, Captured):
            return [Yard(lanes, House(len(shown.reveals)))]
        fallen = phase(scene, shown.ending.ms + TURN_MS, FALL_MS)
        house = House(len(shown.reveals), fallen)
        return [Yard(lanes, house, shown.ending.count), spoils(scene, shown.ending)]


TABLE = PishaPashaTable
