"""This reflex bot picks an animal, and makes a noise where it would slap."""

from cardslap.bots.reflex import ReflexBot
from cardslap.engine.inputs import Offer
from cardslap.kit.reflex import SLAP


class AnimalSnapBot(ReflexBot):
    def look(self) -> None:
        if not self.view.played and (picks := self._offered("pick")):
            self.forget()
            self.intend(self.view.now + self.rng.random(), self.rng.choice(picks))
        else:
            super().look()

    def intend(self, ms: float, offer: Offer) -> None:
        """When a feint startles the bot, it blurts out any noise."""
        if offer != SLAP:
            super().intend(ms, offer)
        elif calls := self._offered("call"):
            super().intend(ms, self.rng.choice(calls))

    def _offered(self, do: str) -> list[Offer]:
        return [offer for offer in self.view.offers() if offer.do == do]


BOT = AnimalSnapBot
