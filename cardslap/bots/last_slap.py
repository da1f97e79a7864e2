"""This reflex bot is for games where all must answer. It follows others' hands, and makes any choices."""

from cardslap.bots.reflex import ReflexBot
from cardslap.engine.race import RaceFacts
from cardslap.engine.spec import Reaction
from cardslap.kit.facts import AskedFacts

THINKING_MS = (600, 1400)
RULE_THINKING_MS = (1500, 2500)


class LastSlapBot(ReflexBot):
    _unanswered: Reaction | None = None
    """The top card asks for this answer, whether or not the bot has noticed."""

    def look(self) -> None:
        if self._is_asked():
            self._choose()
            return
        super().look()
        if self._unanswered and not self.plans and self.view.turn is None:
            self._follow_the_others(self._unanswered)

    def see(self, reaction: Reaction | None) -> None:
        self._unanswered = reaction if reaction and not reaction.lure else None

    def _is_asked(self) -> bool:
        """Choices come only while no card is face up."""
        view = self.view
        return not (view.count("pile") or view.result) and self.seat in view.facts(AskedFacts).get(
            "asked", ()
        )

    def _choose(self) -> None:
        view = self.view
        if self.has_news() or not self.plans:
            self.forget()
            thinking = RULE_THINKING_MS if view.turn == self.seat else THINKING_MS
            self.intend(view.now + self.rng.between(*thinking), self.rng.choice(view.offers()))

    def _follow_the_others(self, reaction: Reaction) -> None:
        """A bot that missed the card, or forgot the salute, learns of it from the hands that come down."""
        facts = self.view.facts(RaceFacts)
        if not facts.get("racing"):
            return
        self._unanswered = None
        answered = {seat for seat, _ in (*facts["race"]["hands"], *facts["race"].get("blunders", ()))}
        if self.seat not in answered and not self.rng.chance(self.level.misses):
            self.follow(reaction)


BOT = LastSlapBot
