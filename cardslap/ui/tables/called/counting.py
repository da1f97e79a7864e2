"""The tables of Mana Nerviosa and Irish Snap, and what every game with a spoken count shares."""

from collections.abc import Sequence
from dataclasses import replace

from cardslap.engine.cards import RANK_LABELS, Card
from cardslap.kit import count
from cardslap.ui.art.fonts import TEN
from cardslap.ui.art.inks import ACCENT, GOOD, MUTED, Ink
from cardslap.ui.art.picture import Drawing
from cardslap.ui.scene import Scene
from cardslap.ui.tables.called.call import Call
from cardslap.ui.tables.called.scenery import Bunting, Rainbow
from cardslap.ui.tables.last_slap import LastSlapTable
from cardslap.ui.tables.pile import MOST_STRIPS, PileTable
from cardslap.ui.tables.talk import open_race
from cardslap.ui.widgets.arranged import SideBySide
from cardslap.ui.widgets.briefing import Cards, Lesson
from cardslap.ui.widgets.bubble import Bubble
from cardslap.ui.widgets.hand_tower import Shamed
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
        return super().summaries(scene) if len(scene.facts["slap-on"]) > 1 else ("slap the match",)

    def spread(self, scene: Scene) -> Spread:
        return Spread(min(MOST_STRIPS, scene.facts["fan"] - 1), self.call_share)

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
        return fan if scene.facts["call"] else replace(fan, count=len(fan.cards))

    def caption(self, scene: Scene, cards: Sequence[Card]) -> Words:
        if scene.facts["call"] or scene.facts.get("racing"):
            return super().caption(scene, cards)
        return tuple(strong(card.pretty) for card in cards[-1:])

    def call(self, scene: Scene, spread: Spread) -> Call:
        call, notes = scene.facts["call"], self.call_notes(scene)
        if call is None:
            return Call(spread, "?", "keep count", MUTED, self.widest_sign, notes)
        label = RANK_LABELS[call["rank"]]
        word = call["word"].upper() + f" = {label}" * (label != call["sign"])
        if not call["made"]:
            return Call(spread, call["sign"], word, MUTED, self.widest_sign, ((quiet("next call"),), *notes))
        return Call(spread, call["sign"], word, self.call_ink, self.widest_sign, notes)

    def call_notes(self, scene: Scene) -> tuple[Words, ...]:
        """What goes under the call."""
        return ()

    def turn_words(self, scene: Scene) -> Words:
        turn, words = scene.view.turn, super().turn_words(scene)
        if not words or turn is None:
            return words
        call = scene.facts["call"]
        bare = (quiet(" to call"),) * (not scene.view.count("stack", turn))
        is_hauled = call and not call["made"] and self.haul(scene)
        return *words, *bare, *((quiet("  next call "), strong(call["word"])) if is_hauled else ())

    def called(self, cards: str, call: str) -> Drawing:
        """A lesson's picture of a card with its call."""
        return SideBySide(replace(Cards.parse(cards), right=True), Bubble(call, self.call_ink), 0.4)


class ManaNerviosaTable(CalledTable):
    call_share = 1.1
    widest_sign = "10"

    def scenery(self, scene: Scene, spread: Spread, *, has_band: bool) -> Drawing | None:
        call = scene.facts["call"]
        return Bunting(spread, call["rank"] * call["made"]) if has_band else None

    def lessons(self, scene: Scene) -> tuple[Lesson, ...]:
        def said(number: int) -> str:
            return f"{count.spoken(number, scene.view.rules.word('language'))['word']}!"

        return (
            Lesson("Count", self.called("9S", said(1)), "play", "and count"),
            Lesson("Match", self.called("3H", said(3)), "slap", "take the pile"),
            Lesson("J Q K", self.called("QS", said(12)), "slap", "11, 12 and 13"),
            Lesson("No match", self.called("5D", said(4)), "", "a slap burns ten"),
        )


class IrishSnapTable(CalledTable, LastSlapTable):
    call_ink = GOOD

    def scenery(self, scene: Scene, spread: Spread, *, has_band: bool) -> Drawing | None:
        return Rainbow(spread, has_band)

    def lessons(self, scene: Scene) -> tuple[Lesson, ...]:
        how = "and count silently" if scene.view.rules.on("silent") else "and call"
        return (
            Lesson("Count", self.called("9S", "Ace!"), "play", how),
            Lesson("Match", self.called("3H", "Three!"), "slap", "everybody"),
            Lesson("Pair", Cards.parse("9S 9H"), "slap", "everybody"),
            Lesson("Last hand", Shamed("snail"), "", "takes the pile"),
        )

    def goal(self, scene: Scene) -> str:
        spec, rules = scene.spec, scene.view.rules
        return "Get rid of your cards." + spec.aim(rules).removeprefix(spec.goal(rules))
