"""The table of Extreme Irish Snap, where players add rules of their own."""

from dataclasses import dataclass, replace
from functools import lru_cache

from cardslap.engine.cards import parse_cards
from cardslap.games.extreme_irish_snap.active_rules import TRIGGERS
from cardslap.games.extreme_irish_snap.game import ExtremeFacts
from cardslap.games.extreme_irish_snap.options import AVOIDANCE, JACKS_REVERSE, RUNS
from cardslap.ui.art.flames import draw_flames
from cardslap.ui.art.picture import Drawing, Picture
from cardslap.ui.art.sprite import Sprite
from cardslap.ui.inks import ACCENT, BAD, BLACK, GOLD, MUTED, WHITE, Ink, dim
from cardslap.ui.scene import Scene
from cardslap.ui.tables.irish_snap import COUNTING, RAINBOW, IrishSnapTable
from cardslap.ui.tables.rule_picker import LawmakingTable, Rule, RuleQuestion
from cardslap.ui.widgets.arranged import SideBySide
from cardslap.ui.widgets.briefing import Cards, Lesson
from cardslap.ui.widgets.bubble import Bubble
from cardslap.ui.widgets.pile import Spread
from cardslap.ui.words import Span, Words, chip, quiet, strong

EFFECTS = {
    "slap": ("Slap!", "Everybody slaps it."),
    "salute": ("Salute!", "Everybody salutes, then slaps."),
    "never": ("Never!", "Nobody may slap it."),
    "reverse": ("Reverse!", "Play changes direction."),
    "silence": ("Shh!", "The calls go silent, or come back."),
}
"""Each effect's cry, and what it means."""


@dataclass(frozen=True)
class Hazard:
    """Warning tape above the cards, and flames behind them."""

    spread: Spread
    is_whole: bool
    """Only the flames stay while large words need the room."""

    def draw(self, picture: Picture) -> None:
        layout, look = self.spread.layout(picture), picture.look
        if look.has_color:
            flames = _flames(picture.width, layout.size[1] * 2 // 5, look.has_shades and not look.pale_felt)
            picture.stamp(flames, 0, 2 * layout.caption.y - flames.height)
        if self.is_whole:
            rows = min(3, max(1, layout.band.height - 1))
            picture.stamp(_tape(picture.width - 2, 2 * rows, GOLD if look.has_color else WHITE), 1, 0)


@lru_cache(4)
def _tape(width: int, height: int, ink: Ink) -> Sprite:
    stripes = bytes([ink] * height + [BLACK] * height) * (width // height + 2)
    return Sprite.of([stripes[y : y + width] for y in range(height)])


@lru_cache(4)
def _flames(width: int, height: int, dimmed: bool) -> Sprite:
    flames = Sprite(width + 40, height)
    draw_flames(flames, 0, height, flames.width, height, 0)
    flames = Sprite.of([row[20:-20] for row in flames.pixels])
    return flames.recoloured({ink: dim(ink) for ink in RAINBOW}) if dimmed else flames


class ExtremeIrishSnapTable(LawmakingTable, IrishSnapTable):
    QUESTIONS = (
        RuleQuestion("trigger", "On what?"),
        RuleQuestion("effect", "What happens?", about=lambda effect: EFFECTS[effect][1]),
    )
    REASON = "was first twice: a new rule!"
    call_ink = BAD

    def scenery(self, scene: Scene, spread: Spread, *, has_band: bool) -> Drawing | None:
        return Hazard(spread, has_band)

    def call_notes(self, scene: Scene) -> tuple[Words, ...]:
        call = scene.facts(ExtremeFacts)["call"]
        is_last_aloud = bool(call and call["made"] and scene.facts(ExtremeFacts)["hushed"])
        notes: list[Words] = [(strong("now silent", ACCENT),)] * is_last_aloud
        if scene.facts(ExtremeFacts)["direction"] < 0:
            notes.append((strong("↺ reversed", ACCENT),))
        elif (
            scene.view.rules[JACKS_REVERSE] or "reverse" in dict(scene.facts(ExtremeFacts)["added"]).values()
        ):
            notes.append((quiet("↻ clockwise"),))
        return tuple(notes)

    def preview(self, rule: Rule) -> Drawing:
        cards = Cards((tuple(parse_cards(TRIGGERS[rule["trigger"]].example)),), right=True)
        return SideBySide(cards, Bubble(EFFECTS[rule["effect"]][0], self.call_ink), 0.55)

    def added_rules(self, scene: Scene) -> tuple[Words, ...]:
        """They are grouped by effect, so that even a rule on every trigger leaves room for the card."""
        added = scene.facts(ExtremeFacts)["added"]
        notes: list[Words] = [
            (Span(f"{effect}: ", ACCENT), strong(", ".join(triggers)))
            for effect in EFFECTS
            if (triggers := [trigger for trigger, its in added if its == effect])
        ]
        if any(trigger == "bottoms-up" for trigger, _ in added):
            notes.append((Span("bottom "), chip(next(iter(scene.view.cards("pile")), None))))
        return tuple(notes)

    def lessons(self, scene: Scene) -> tuple[Lesson, ...]:
        rules = scene.view.rules
        slapped = "Slap runs too" if rules[RUNS] else "Don't be last"
        hush = SideBySide(replace(Cards.parse("7C"), right=True), Bubble("Shh!", MUTED), 0.4)
        avoided = Lesson("Both at once", self.called("QD", "Queen!"), "", "Never slap these")
        return (
            Lesson("Card = call", self.called("3H", "Three!"), "slap", COUNTING),
            Lesson("Pair, Queen", Cards.parse("9S 9H/QD"), "slap", slapped),
            Lesson("King", Cards.parse("KH"), "salute", "Salute, then slap"),
            Lesson("Seven, Jack", Cards.parse("7C/JH"), "", "A 7 hides the calls, a Jack reverses")
            if rules[JACKS_REVERSE]
            else Lesson("Seven", hush, "", "It hides the calls"),
            *self.own_lessons(scene, "Everybody slaps"),
            *[avoided] * rules[AVOIDANCE],
        )


TABLE = ExtremeIrishSnapTable
