"""The table of Extreme Irish Snap, where players add rules of their own."""

from dataclasses import replace

from cardslap.engine.cards import parse_cards
from cardslap.games.extreme_irish_snap.book import TRIGGERS
from cardslap.ui.art.inks import ACCENT, BAD, MUTED
from cardslap.ui.art.picture import Drawing
from cardslap.ui.scene import Scene
from cardslap.ui.tables.called.counting import IrishSnapTable
from cardslap.ui.tables.called.scenery import Hazard
from cardslap.ui.tables.rule_picker import LawmakingTable, Question, Rule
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


class ExtremeIrishSnapTable(LawmakingTable, IrishSnapTable):
    QUESTIONS = (
        Question("trigger", "On what?"),
        Question("effect", "What happens?", about=lambda effect: EFFECTS[effect][1]),
    )
    REASON = "was first twice: a new rule!"
    call_ink = BAD

    def scenery(self, scene: Scene, spread: Spread, *, has_band: bool) -> Drawing | None:
        return Hazard(spread, has_band)

    def call_notes(self, scene: Scene) -> tuple[Words, ...]:
        call = scene.facts["call"]
        is_last_aloud = bool(call and call["made"] and scene.facts["hushed"])
        notes: list[Words] = [(strong("now silent", ACCENT),)] * is_last_aloud
        if scene.facts["direction"] < 0:
            notes.append((strong("↺ reversed", ACCENT),))
        elif scene.view.rules.on("jacks-reverse") or "reverse" in dict(scene.facts["added"]).values():
            notes.append((quiet("↻ clockwise"),))
        return tuple(notes)

    def preview(self, rule: Rule) -> Drawing:
        cards = Cards((tuple(parse_cards(TRIGGERS[rule["trigger"]].example)),), right=True)
        return SideBySide(cards, Bubble(EFFECTS[rule["effect"]][0], self.call_ink), 0.55)

    def added_rules(self, scene: Scene) -> tuple[Words, ...]:
        """They are grouped by effect, so that even a rule on every trigger leaves room for the card."""
        added = scene.facts["added"]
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
        slapped = "runs too" if rules.on("runs") else "everybody"
        hush = SideBySide(replace(Cards.parse("7C"), right=True), Bubble("Shh!", MUTED), 0.4)
        avoided = Lesson("Both at once", self.called("QD", "Queen!"), "", "never slap")
        return (
            Lesson("Match", self.called("3H", "Three!"), "slap", "don't be last"),
            Lesson("Pair, Queen", Cards.parse("9S 9H/QD"), "slap", slapped),
            Lesson("King", Cards.parse("KH"), "salute", "then slap"),
            Lesson("Seven, Jack", Cards.parse("7C/JH"), "", "a 7 hides the calls, a Jack reverses")
            if rules.on("jacks-reverse")
            else Lesson("Seven", hush, "", "hides the calls"),
            *[avoided] * rules.on("avoidance"),
        )
