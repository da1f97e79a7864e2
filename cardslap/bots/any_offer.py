"""This bot picks any legal move. It is a new game's first bot, and the one that others must beat."""

from cardslap.bots.base import Chooser
from cardslap.engine.inputs import Offer


class AnyOffer(Chooser):
    def choose(self, offers: list[Offer]) -> Offer:
        return self.rng.choice(offers)


BOT = AnyOffer
