"""Ways of using each rival's habit, and games on the ladder's rungs without a screen.

A tactic sees only its own seat's view, and is never quicker to slap than the same player without it.
"""

from dataclasses import replace

from cardslap.bots.habits import Steady
from cardslap.bots.rivals import RIVALS
from cardslap.engine.engine import MINUTE_MS, Engine
from cardslap.engine.rng import Rng
from cardslap.kit.reflex import PLAY
from cardslap.play.ladder import CLIMBER, RIVAL, make_prod
from cardslap.play.match.loop import TickLoop

SECOND_LOOK_MS = 200
AT_ONCE_MS, SLOWLY_MS = 600, 2200


class LooksTwice(Steady):
    """Where it knows that there is no race, it takes longer and makes no mistake."""

    def level_now(self, usual):
        careful = replace(usual, mu=usual.mu + SECOND_LOOK_MS, misses=0, lured=0)
        return careful if self.has_time() else usual


class ChecksTheRivalsCards(LooksTwice):
    def has_time(self):
        return not self.is_own_card


class ChecksForSandwiches(LooksTwice):
    def has_time(self):
        run = self.view.cards("pile")
        return len(run) > 1 and run[-1].rank != run[-2].rank


class Feints(Steady):
    """It feints once a pile, on a card of its own."""

    _feinted_at = -1

    def is_ripe(self):
        return self._feinted_at != self.view.captures

    def see(self, reaction):
        super().see(reaction)
        view = self.view
        if self.is_ripe() and not reaction and self.is_own_card and view.turn == RIVAL:
            self._feinted_at = view.captures
            self.intend(view.now + 450, PLAY)


class FeintsOnBigPiles(Feints):
    def is_ripe(self):
        return self.view.owned(None) > 5


class Hurries(Steady):
    def card_up_ms(self):
        return AT_ONCE_MS


class Dawdles(Steady):
    def card_up_ms(self):
        return SLOWLY_MS


class HurriesThenDawdles(Steady):
    def card_up_ms(self):
        return AT_ONCE_MS if self.view.now < self.view.rules["minutes"] * MINUTE_MS / 2 else SLOWLY_MS


class BreaksTheBeat(Steady):
    _last_wait_ms = 0

    def card_up_ms(self):
        return AT_ONCE_MS if self._last_wait_ms > 1000 else 1400

    def see(self, reaction):
        super().see(reaction)
        if self.is_own_card and self.waited_ms:
            self._last_wait_ms = self.waited_ms


TACTICS = {
    "chip": ChecksTheRivalsCards,
    "dot": ChecksForSandwiches,
    "gizmo": Feints,
    "pixel": Hurries,
    "bolt": Dawdles,
    "widget": HurriesThenDawdles,
    "cog": BreaksTheBeat,
    "byte": FeintsOnBigPiles,
}


def play_rung(rung, seed, level, tactic=Steady, *, habit=True):
    """Returns the table at the end. Without its `habit` the rival keeps its speed."""
    engine, rival = Engine(rung.setup("Ann", seed)), RIVALS[rung.rival]
    seats = {CLIMBER: (tactic, level), RIVAL: (rival.habit if habit else Steady, rival.level)}
    bots = [
        kind(engine.setup.spec, engine.view(seat), its_level, Rng(seed, f"bot {seat}"))
        for seat, (kind, its_level) in seats.items()
    ]
    TickLoop(engine, [*bots, make_prod(engine)]).run()
    return engine.table


def share_won(rung, games, level, tactic=Steady, *, habit=True):
    tables = (play_rung(rung, seed, level, tactic, habit=habit) for seed in range(games))
    return sum(list(table.result.winners) == [CLIMBER] for table in tables) / games
