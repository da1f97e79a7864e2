"""Plays every game that has no choices in it, at a pace that people can follow. All levels are alike."""

from cardslap.bots.base import Bot

TURNING_MS = (650.0, 950.0)
LOOKING_MS = 600
"""Extra time for the others to take in a capture, or cards that were shown together."""


class FlipBot(Bot):
    _captures = 0

    def look(self) -> None:
        view = self.view
        captures = view.captures
        if not (offers := view.offers()):
            if self.plans:
                self.forget()
        elif not self.plans:
            looking = LOOKING_MS if captures != self._captures or view.turn is None else 0
            self.intend(view.now + looking + self.rng.between(*TURNING_MS), offers[0])
        self._captures = captures


BOT = FlipBot
