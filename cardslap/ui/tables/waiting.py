"""The table before the deal: every seat with its keys, round the game's lessons."""

from collections.abc import Collection
from dataclasses import replace

from cardslap.kit.pace import AUTO_FLIP
from cardslap.ui.art.inks import GOOD
from cardslap.ui.scene import Scene
from cardslap.ui.tables.base import Table
from cardslap.ui.tables.ring import RingTable, stack_seats
from cardslap.ui.widgets.briefing import Briefing
from cardslap.ui.widgets.painted import Lines
from cardslap.ui.widgets.poster import SeatMark
from cardslap.ui.widgets.seat import SeatState
from cardslap.ui.words import Span, Words, badge, strong


class WaitingTable(RingTable):
    def wait_for(self, game: Table, scene: Scene, ready: Collection[int], prompt: tuple[Words, ...]) -> None:
        """The seats that are `ready` light up, if people here have keys to press."""
        has_keys = any(scene.keys.values())
        ask = (
            "all at once"
            if scene.spec.every_key_counts and len(scene.keys) > 1
            else "press a key"
            if len(self.seats) > 6
            else "press your key"
        )
        self.show_seats(
            [
                replace(state, marker="★", status=(badge("READY", GOOD),))
                if has_keys and state.seat in ready
                else replace(state, marker="", status=(Span(ask),) * bool(state.keys))
                for state in map(_with_picture, stack_seats(scene))
            ]
        )
        goal = game.goal(scene) + " Cards turn by themselves." * scene.view.rules.on(AUTO_FLIP.name)
        resumed = (strong("Where you left off. ", GOOD),) * bool(scene.view.now)
        self.centre.show(Briefing(game.lessons(scene), (*resumed, Span(goal))))
        self.talk.show(Lines(prompt))


def _with_picture(state: SeatState) -> SeatState:
    """A seat with no stack would be an empty panel."""
    return replace(state, extra=SeatMark(state.seat)) if state.cards is None else state
