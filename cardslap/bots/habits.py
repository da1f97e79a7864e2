"""The rivals' habits. Each is the reflex bot with one weakness, which a player can learn and use."""

from dataclasses import replace

from cardslap.bots.levels import Level
from cardslap.bots.reflex import ReflexBot
from cardslap.engine.engine import MINUTE_MS
from cardslap.engine.options import MINUTES
from cardslap.engine.spec import Reaction
from cardslap.kit.reflex import SLAP

LATE_MS = 350
"""A rival that is caught out slaps this much later."""


class Steady(ReflexBot):
    """This has no habit. It notes who turned each card and when, which is what habits go by."""

    is_own_card = False
    waited_ms = 0
    """The card under the top one showed for this long. It is 0 for the first card of a pile."""
    _shown_ms = 0
    _turn: int | None = None
    _usual: Level | None = None

    def look(self) -> None:
        super().look()
        self._turn = self.view.turn

    def see(self, reaction: Reaction | None) -> None:
        view = self.view
        self.is_own_card = self._turn == self.seat
        self.waited_ms = view.revised_ms - self._shown_ms if view.count("pile") > 1 else 0
        self._shown_ms = view.revised_ms
        self._usual = self._usual or self.level
        self.level = self.level_now(self._usual)

    def level_now(self, usual: Level) -> Level:
        """Say how well it plays the card that has just come."""
        return usual


def _blind(level: Level) -> Level:
    return replace(level, misses=1, lured=0)


def _late(level: Level) -> Level:
    return replace(level, mu=level.mu + LATE_MS)


class MissesOwnCards(Steady):
    def level_now(self, usual: Level) -> Level:
        return _blind(usual) if self.is_own_card else usual


class MissesSandwiches(Steady):
    def level_now(self, usual: Level) -> Level:
        ranks = [card.rank for card in self.view.cards("pile")[-3:]]
        return _blind(usual) if len(ranks) == 3 and ranks[0] == ranks[2] != ranks[1] else usual


class _FooledOnceAPile(Steady):
    """A trick that worked on every card would burn a whole stack in half a minute."""

    _fooled_at = -1

    def is_fooled(self, chance: float) -> bool:
        if self._fooled_at == self.view.captures or not self.rng.chance(chance):
            return False
        self._fooled_at = self.view.captures
        return True


class FallsForFeints(_FooledOnceAPile):
    def falls_for_feint(self) -> bool:
        return self.is_fooled(0.7)


class AdmiresOwnCards(Steady):
    ADMIRES_MS = 800

    def level_now(self, usual: Level) -> Level:
        return _late(usual) if not self.is_own_card and 0 < self.waited_ms < self.ADMIRES_MS else usual


class Rushes(_FooledOnceAPile):
    """It turns its cards early. Kept waiting, it slaps whatever comes."""

    PATIENCE_MS = 1800

    def card_up_ms(self) -> float:
        return self.rng.between(600, 750)

    def see(self, reaction: Reaction | None) -> None:
        super().see(reaction)
        if not self.is_own_card and self.waited_ms > self.PATIENCE_MS and self.is_fooled(0.7):
            self.intend(self.view.now + self.level.reaction_ms(self.rng), SLAP)


class WarmsUp(Steady):
    COLD, HOT = 1.35, 0.7
    """Its reactions take this many times the usual at the deal, and when time is up."""

    def level_now(self, usual: Level) -> Level:
        length_ms = self.view.rules[MINUTES] * MINUTE_MS
        warmth = min(1, self.view.now / length_ms) if length_ms else 1
        return replace(usual, mu=usual.mu * (self.COLD + (self.HOT - self.COLD) * warmth))


class KeepsTheBeat(Steady):
    """It expects each of the other player's cards to take as long as their last one did."""

    SLACK_MS = 450
    _beat_ms = 0

    def level_now(self, usual: Level) -> Level:
        if self.is_own_card or not self.waited_ms:
            return usual
        expected, self._beat_ms = self._beat_ms, self.waited_ms
        return _late(usual) if expected and abs(self.waited_ms - expected) > self.SLACK_MS else usual


class Overflows(Steady):
    """Over a big pile any feint fools it, and it is then late until the pile is taken."""

    MOST_CARDS = 5
    _crashed_at = -1

    def level_now(self, usual: Level) -> Level:
        return _late(usual) if self._crashed_at == self.view.captures else usual

    def falls_for_feint(self) -> bool:
        if self.view.owned(None) <= self.MOST_CARDS:
            return super().falls_for_feint()
        self._crashed_at = self.view.captures
        return True
