"""Ways of playing a reflex game without looking. Each must lose to an honest bot."""

from cardslap.bots import make_bot
from cardslap.bots.base import Bot
from cardslap.bots.levels import LEVELS
from cardslap.engine.engine import Engine
from cardslap.engine.rng import Rng
from cardslap.games.ratslap.options import TEXAS
from cardslap.games.slapjack import KING_SALUTE
from cardslap.kit.slap_judge import FOREHEAD
from cardslap.play.match.handicaps import Handicap, Handicapper
from cardslap.play.match.loop import TickLoop

HOUR_MS = 3_600_000
BLIND_MS = 150
"""Quicker than anybody who looks at the card."""
TURN_MS = 700


class Cheat(Bot):
    """Takes its turns, and presses its slap key every `beat_ms`, or once on each card that it `fancies`."""

    beat_ms = 0
    _revision = -1
    _had_turn = False

    def fancies(self, own_card):
        return False

    def look(self):
        view, offers = self.view, self.view.offers()
        answers = [offer for offer in offers if offer.do in ("slap", "call")]
        if view.revision != self._revision:
            self._revision = view.revision
            if not self.beat_ms:
                self.forget()
            if answers and self.fancies(self._had_turn):
                self._slap(view.now + BLIND_MS, answers, offers)
        self._had_turn = view.turn == self.seat
        planned = {offer.do for _, offer in self.plans}
        beat_ms = self.beat_ms or (100 if view.rules.or_off(TEXAS) and view.facts()["grab"] else 0)
        if beat_ms and answers and not planned & {"slap", "call"}:
            self._slap(view.now + beat_ms, answers, offers)
        duties = [offer for offer in offers if offer.do == "play"] if answers else offers
        if duties and not planned & {offer.do for offer in duties}:
            self.intend(view.now + TURN_MS, self.rng.choice(duties))

    def _slap(self, ms, answers, offers):
        if self.view.rules.or_off(FOREHEAD) or self.view.rules.or_off(KING_SALUTE):
            self.intend(ms - 1, next(offer for offer in offers if offer.do == "gesture"))
        self.intend(ms, self.rng.choice(answers))


class Holder(Cheat):
    """With so slow a key repeat that each passes for a fresh press; faster ones are dropped."""

    beat_ms = 85


class Hammerer(Cheat):
    beat_ms = 100


class BlindOnEveryCard(Cheat):
    def fancies(self, own_card):
        return True


class BlindOnOpponents(Cheat):
    def fancies(self, own_card):
        return not own_card


class BlindInChallenges(Cheat):
    def fancies(self, own_card):
        return "challenge" in self.view.facts()


CHEATS = {
    "holds": Holder,
    "hammers": Hammerer,
    "blind on every card": BlindOnEveryCard,
    "blind on the opponent's": BlindOnOpponents,
    "blind in challenges": BlindInChallenges,
}


def duel(setup, players, *, adaptive=False):
    """The result of a game among `players`, each a level or a class of bot; None after 12 hours."""
    engine = Engine(setup)
    bots = [
        make_bot(engine, seat, player)
        if isinstance(player, str)
        else player(setup.spec, engine.view(seat), LEVELS["medium"], Rng(setup.seed, f"cheat {seat}"))
        for seat, player in enumerate(players)
    ]
    loop = TickLoop(engine, bots)
    if adaptive:
        loop.use_handicaps(Handicapper(engine.game, [Handicap(adapts=True) for _ in players]))
    loop.run(12 * HOUR_MS)
    return engine.table.result


def share_of_wins(setup_with_seed, one, other, games, *, adaptive=False):
    """How often `one` finishes ahead of an `other`, with seats swapped. Level places count a half."""
    ahead = 0
    for game in range(games):
        setup = setup_with_seed(game // 2)
        seat = game % 2
        players = [other] * len(setup.players)
        players[seat] = one
        result = duel(setup, players, adaptive=adaptive)
        assert result, f"the game with seed {setup.seed} stalled"
        own, rival = result.places[seat], result.places[1 - seat]
        ahead += 1 if own < rival else 0.5 if own == rival else 0
    return ahead / games
