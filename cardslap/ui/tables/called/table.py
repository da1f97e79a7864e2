"""What the tables of all games with a spoken count share."""

from collections.abc import Sequence
from dataclasses import replace

from cardslap.engine.cards import RANK_LABELS, Card
from cardslap.engine.race import RaceFacts
from cardslap.kit.count import CountFacts
from cardslap.kit.facts import SlapOnFacts
from cardslap.ui.art.fonts import TEN
from cardslap.ui.art.picture import Drawing
from cardslap.ui.inks import ACCENT, MUTED, Ink
from cardslap.ui.scene import Scene
from cardslap.ui.tables.called.call import SpokenCall
from cardslap.ui.tables.pile import PileTable, strips
from cardslap.ui.tables.talk import open_race
from cardslap.ui.widgets.arranged import SideBySide
from cardslap.ui.widgets.briefing import Cards
from cardslap.ui.widgets.bubble import Bubble
from cardslap.ui.widgets.hands import Hands
from cardslap.ui.widgets.pile import Fan, Spread
from cardslap.ui.words import Words, quiet, strong


class CalledTable(PileTable):
    has_imprint = False
    call_ink: Ink = ACCENT
    call_share = 0.85
    """The call's room, in cards' widths."""
    widest_sign = TEN

    def scenery(self, scene: Scene, spread: Spread, *, has_band: bool) -> Drawing | None:
        """`has_band` says that the rows above the cards are free."""
        raise NotImplementedError

    def summaries(self, scene: Scene) -> tuple[str, ...]:
        return (
            super().summaries(scene) if len(scene.facts(SlapOnFacts)["slap-on"]) > 1 else ("slap the match",)
        )

    def spread(self, scene: Scene) -> Spread:
        return Spread(strips(scene), self.call_share)

    def pile_layers(self, scene: Scene, spread: Spread) -> list[Drawing | None]:
        pile, *over = super().pile_layers(scene, spread)
        if not isinstance(pile, Fan):
            return [pile, *over]
        # Hands need a clear ground, and arms pass behind the call.
        has_band = self.banner(scene, spread) is None
        scenery = None if open_race(scene) else self.scenery(scene, spread, has_band=has_band)
        arms = [layer for layer in over if isinstance(layer, Hands)]
        return [scenery, pile, *arms, self.call(scene, spread), *(each for each in over if each not in arms)]

    def fan(self, scene: Scene, spread: Spread) -> Fan:
        """The size of the pile would give a silent count away, so then it neither thickens nor is told."""
        fan = super().fan(scene, spread)
        return fan if scene.facts(CountFacts)["call"] else replace(fan, count=len(fan.cards))

    def caption(self, scene: Scene, cards: Sequence[Card]) -> Words:
        if scene.facts(CountFacts)["call"] or scene.facts(RaceFacts).get("racing"):
            return super().caption(scene, cards)
        return tuple(strong(card.pretty) for card in cards[-1:])

    def call(self, scene: Scene, spread: Spread) -> SpokenCall:
        call, notes = scene.facts(CountFacts)["call"], self.call_notes(scene)
        if call is None:
            return SpokenCall(spread, "?", "keep count", MUTED, self.widest_sign, notes)
        label = RANK_LABELS[call["rank"]]
        word = call["word"].upper() + f" = {label}" * (label != call["sign"])
        if not call["made"]:
            return SpokenCall(
                spread, call["sign"], word, MUTED, self.widest_sign, ((quiet("next call"),), *notes)
            )
        return SpokenCall(spread, call["sign"], word, self.call_ink, self.widest_sign, notes)

    def call_notes(self, scene: Scene) -> tuple[Words, ...]:
        """What goes under the call."""
        return ()

    def turn_words(self, scene: Scene) -> Words:
        turn, words = scene.view.turn, super().turn_words(scene)
        if not words or turn is None:
            return words
        call = scene.facts(CountFacts)["call"]
        bare = (quiet(" to call"),) * (not scene.view.count("stack", turn))
        if call and not call["made"] and self.haul(scene):
            return *words, *bare, quiet("  next call "), strong(call["word"])
        return *words, *bare

    def called(self, cards: str, call: str) -> Drawing:
        """A lesson's picture of a card with its call."""
        return SideBySide(replace(Cards.parse(cards), right=True), Bubble(call, self.call_ink), 0.4)
