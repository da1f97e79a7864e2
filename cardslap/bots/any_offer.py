"""Picks evenly among its legal choices: the first bot of a new game, and the one that others must beat."""

from cardslap.bots.base import Chooser
from cardslap.engine.inputs import Offer


class AnyOffer(Chooser):
    def choose(self, offers: list[Offer]) -> Offer:
        return self.rng.choice(offers)


BOT = AnyOffer
