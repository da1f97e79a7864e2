"""Rat Slap's table: the shared pile, with a lesson on challenges and the scramble of a Texas grab."""

from collections.abc import Sequence
from dataclasses import replace

from cardslap.engine.cards import Card, parse_cards
from cardslap.games.ratslap.game import RatSlapFacts
from cardslap.games.ratslap.options import PENALTY, REVERSE, reversing_rank
from cardslap.kit.events import Fouled
from cardslap.records.races import Finish
from cardslap.ui.art.picture import Drawing
from cardslap.ui.inks import ACCENT, BAD
from cardslap.ui.scene import Scene
from cardslap.ui.tables.pile import PileTable
from cardslap.ui.widgets.briefing import Cards, Lesson
from cardslap.ui.widgets.pile import Fan, Shout, Spread
from cardslap.ui.words import Span, Words, badge, chips, quiet, strong


class RatSlapTable(PileTable):
    def lessons(self, scene: Scene) -> tuple[Lesson, ...]:
        letters = Lesson(
            "J Q K or A", Cards.parse("JC QD KS"), "play", "Answer with a letter or lose the pile"
        )
        if rank := reversing_rank(scene.view.rules):
            card = Cards(((Card(rank, "D"),),))
            return *super().lessons(scene), letters, Lesson("Reverse", card, "", "Play goes the other way")
        return *super().lessons(scene), letters

    def rule_notes(self, scene: Scene) -> list[str]:
        rules = scene.view.rules
        return [f"{rules[REVERSE]} reverses"] * bool(reversing_rank(rules)) + super().rule_notes(scene)

    def banner(self, scene: Scene, spread: Spread) -> Drawing | None:
        """A foul that has moved the pile is shouted, since no race explains it."""
        latest = [event for event in scene.events_since(scene.view.revised_ms) if isinstance(event, Fouled)]
        if latest and scene.view.rules[PENALTY] == "pile" and self.haul(scene):
            return Shout(spread, (f"Foul by {scene.names[latest[0].seat]}!", "Foul!"), BAD)
        return super().banner(scene, spread)

    def fan(self, scene: Scene, spread: Spread) -> Fan:
        """A grab drags the combination away first, so no card is marked as part of it."""
        fan = super().fan(scene, spread)
        return replace(fan, marked=()) if _is_grab(scene) else fan

    def caption(self, scene: Scene, cards: Sequence[Card]) -> Words:
        if slapped := scene.facts(RatSlapFacts).get("grabbed-on"):
            return quiet("on "), *chips(parse_cards(slapped)[-4:]), quiet(f"  {scene.view.owned(None)} left")
        return super().caption(scene, cards)

    def cry(self, scene: Scene, race: Finish) -> str:
        return "Grab!" if _is_grab(scene) else super().cry(scene, race)

    def headline_words(self, scene: Scene) -> Words:
        if _is_grab(scene) and not scene.view.result:
            return (badge("GRAB! Keep slapping" if scene.view.owned(None) else "All grabbed", ACCENT),)
        words, direction = super().headline_words(scene), scene.facts(RatSlapFacts).get("direction")
        if not direction or scene.view.turn is None:
            return words
        way = quiet("↻ clockwise") if direction > 0 else strong("↺ reversed", ACCENT)
        return way, Span("  "), *words


def _is_grab(scene: Scene) -> bool:
    return scene.facts(RatSlapFacts)["grab"]


TABLE = RatSlapTable
