"""The learner's partner takes its turns, never slaps, and never covers a combination."""

from cardslap.bots.base import Bot
from cardslap.kit.reflex import PLAY

PACE_MS = 1300


class Partner(Bot):
    def look(self) -> None:
        view = self.view
        assert self.spec.instinct
        reaction = self.spec.instinct(view.rules)(view)
        if view.turn != self.seat or (reaction and not reaction.lure):
            self.forget()
        elif not self.plans:
            self.intend(view.now + PACE_MS, PLAY)
