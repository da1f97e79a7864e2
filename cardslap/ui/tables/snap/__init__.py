"""Snap's own table: faces that yell, round a pot."""

from collections.abc import Sequence
from pathlib import Path

from cardslap.engine.cards import parse_cards
from cardslap.engine.spec import Setup
from cardslap.kit import kids
from cardslap.kit.events import Fouled
from cardslap.kit.first_wins import TIE
from cardslap.kit.matches import OwnPilesFacts
from cardslap.ui.art.picture import Drawing
from cardslap.ui.art.picture_cards import as_shown
from cardslap.ui.inks import ACCENT, CLEAR
from cardslap.ui.keyboards import sides
from cardslap.ui.scene import Scene
from cardslap.ui.tables.own_piles.layout import Places
from cardslap.ui.tables.own_piles.piles import FaceUp
from cardslap.ui.tables.own_piles.table import OwnPilesTable, calls, hauls, winners_ink
from cardslap.ui.tables.snap.faces import Caller, Face, Mood
from cardslap.ui.tables.snap.pot import Pot, PotLesson
from cardslap.ui.widgets.briefing import Cards, Lesson


class SnapTable(OwnPilesTable):
    STYLES = (Path(__file__).with_name("snap.tcss"),)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        # Without dead heats there is never a pot, and a child need not wonder what it is for.
        self.has_pot = bool(setup.rules.or_off(TIE)) or not kids.is_illustrated(setup.rules)

    def summaries(self, scene: Scene) -> tuple[str, ...]:
        return (f"two piles of one {kids.likeness(scene.view.rules)}",)

    def lessons(self, scene: Scene) -> tuple[Lesson, ...]:
        return (
            Lesson("Your turn", Cards.parse("? / 5D"), "play", "Turn up a card"),
            Lesson("Two alike", Cards.parse("QS / QH"), "snap", "Take both piles"),
            Lesson("Like the pot", PotLesson(*parse_cards("9S 9D")), "pot", "Take the pot too"),
            Lesson("No match", Cards.parse("QS / KH"), "", "A call costs a card to each player"),
        )

    def seat_drawings(self, scene: Scene) -> Sequence[Drawing]:
        """A face stands where the count would, since large numbers would pass for ranks."""
        said, glad, on_right = calls(scene), hauls(scene), sides(scene.view.seats)[1]
        sorry = {e.seat for e in scene.events_since(scene.view.revised_ms) if isinstance(e, Fouled)}
        seats = []
        for state in self.seat_states(scene):
            seat = state.seat
            mood: Mood = "sorry" if state.out or seat in sorry else "glad" if seat in glad else "watching"
            face = Face(state.ink, "yelling" if seat in said else mood, seat in on_right, said.get(seat, ""))
            seats.append(Caller(state, face))
        return seats

    def middle_drawing(self, scene: Scene, places: Places) -> Drawing | None:
        if not self.has_pot:
            return None
        cards = as_shown(scene.view.rules, scene.view.cards("pot"))
        won_by = winners_ink(scene) if scene.facts(OwnPilesFacts)["middle-at-stake"] else CLEAR
        return Pot(places, FaceUp("POT", ACCENT, cards[-1] if cards else None, len(cards), won_by))


TABLE = SnapTable
