"""This bot plays Rat Slap as the reflex bot does, and hammers its key in a Texas grab."""

from cardslap.bots.levels import Level
from cardslap.bots.reflex import ReflexBot
from cardslap.engine.rng import Rng
from cardslap.engine.spec import Spec
from cardslap.engine.view import View
from cardslap.games.ratslap.game import RatSlapFacts
from cardslap.games.ratslap.options import TEXAS
from cardslap.kit.reflex import SLAP


class GrabbingBot(ReflexBot):
    def look(self) -> None:
        super().look()
        view = self.view
        if self.plans or view.turn is not None or not view.owned(None):
            return
        facts = view.facts(RatSlapFacts)
        if facts["grab"]:
            joined = any(seat == self.seat for seat, _ in facts["race"]["hands"])
            self.intend(
                view.now + (self.next_press_ms() if joined else self.level.reaction_ms(self.rng)), SLAP
            )


def _bot_for(spec: Spec, view: View, level: Level, rng: Rng) -> ReflexBot:
    return (GrabbingBot if view.rules[TEXAS] else ReflexBot)(spec, view, level, rng)


BOT = _bot_for
