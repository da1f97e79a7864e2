"""Rat Slap's table: the shared pile, with a lesson on challenges and the scramble of a Texas grab."""

from collections.abc import Sequence
from dataclasses import replace

from cardslap.engine.cards import Card, parse_cards
from cardslap.games.ratslap.game import RatSlapFacts
from cardslap.records.races import Finish
from cardslap.ui.inks import ACCENT
from cardslap.ui.scene import Scene
from cardslap.ui.tables.pile import PileTable
from cardslap.ui.widgets.briefing import Cards, Lesson
from cardslap.ui.widgets.pile import Fan, Spread
from cardslap.ui.words import Words, badge, chips, quiet


class RatSlapTable(PileTable):
    def lessons(self, scene: Scene) -> tuple[Lesson, ...]:
        letters = Lesson(
            "J Q K or A", Cards.parse("JC QD KS"), "play", "Answer with a letter or lose the pile"
        )
        return *super().lessons(scene), letters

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
        return super().headline_words(scene)


def _is_grab(scene: Scene) -> bool:
    return scene.facts(RatSlapFacts)["grab"]


TABLE = RatSlapTable
