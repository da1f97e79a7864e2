"""This bot plays every game without choices, at a pace that people can follow. All levels are alike."""

from cardslap.bots.base import Bot

QUICKEST_MS, SPREAD_MS = 650, 300
LOOKING_MS = 600
"""The bot waits this much longer for people to take in a capture, or cards that were shown together."""


class FlipBot(Bot):
    _captures = 0

    def look(self) -> None:
        # A seat that is due stays due until it plays, so a plan never goes stale.
        if self.plans:
            return
        view = self.view
        captures = view.captures
        if offers := view.offers():
            delay = QUICKEST_MS + SPREAD_MS * self.rng.random()
            if captures != self._captures or view.turn is None:
                delay += LOOKING_MS
            self.intend(view.now + delay, offers[0])
        self._captures = captures


BOT = FlipBot
