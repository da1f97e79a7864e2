"""This bot plays Broadside. Lower levels act on more whims, and `expert` counts cards and weighs answers."""

from collections import Counter
from collections.abc import Collection
from functools import cached_property

from cardslap.bots.base import Chooser
from cardslap.bots.counting import chance_of_none
from cardslap.engine.cards import parse_cards
from cardslap.engine.inputs import Offer
from cardslap.engine.view import View
from cardslap.games.broadside.events import Declined, Escorted, Shuffled
from cardslap.games.broadside.lookout import offered_attacks, ships_in
from cardslap.games.broadside.orders import (
    AILMENT_TURNS,
    ANSWERS,
    BECALMED,
    BRIBE,
    ESCORT,
    EVADE,
    FAIR_WIND,
    HAND,
    KRAKEN,
    LASTING,
    PATROL,
    SHOTS,
    SINKING_HITS,
    VETERAN,
    WET_POWDER,
    Attack,
    BroadsideFacts,
    Question,
    Ship,
    cards_for,
)

WHIMS = (0.65, 0.35, 0.12, 0.0)
"""Each skill makes this share of its moves without thought."""
EXPERT = 3
HIT, BRIG, ANSWERING, CURING = 30, 15, 100, 200
_AILING = {BECALMED: 18, WET_POWDER: 12}
_KEEPING = {EVADE: 5, PATROL: 4, KRAKEN: 3, FAIR_WIND: 3, VETERAN: 3, BRIBE: 3}
"""These cards are worth this much in the hand. Any other is worth 1."""
_CURED_BY = {BECALMED: FAIR_WIND, WET_POWDER: VETERAN}


class CardCounter:
    """This remembers the cards seen since the last shuffle, and what each player has shown that they lack."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._read = 0
        self._gone: Counter[int] = Counter()
        self._unseen: Counter[int] = Counter()
        self._drawn_since = [dict[int, int]() for _ in range(view.seats)]
        """For each seat and rank, this counts the cards drawn since the seat showed that it lacked the rank.
        """

    def catch_up(self) -> None:
        view = self._view
        for event in view.events(self._read):
            if isinstance(event, Shuffled):
                self._gone.clear()
            self._gone.update(card.rank for card in event.cards if card)
            if isinstance(event, Declined):
                self._drawn_since[event.seat] |= dict.fromkeys(ANSWERS[event.asked], 0)
            elif event.seat is not None and not isinstance(event, Escorted):
                for rank in self._drawn_since[event.seat]:
                    self._drawn_since[event.seat][rank] += len(event.cards)
        self._read = view.event_count
        held = Counter(card.rank for seat in range(view.seats) for card in view.cards("hand", seat))
        self._unseen = Counter(card.rank for card in cards_for(view.seats)) - self._gone - held
        del self._unseen[ESCORT]

    def holds(self, seat: int, ranks: Collection[int]) -> float:
        """Return the chance that a seat has a card of one of these ranks."""
        if shown := self._view.cards("hand", seat):
            return float(any(card.rank in ranks for card in shown))
        unknown = min(HAND, max(self._drawn_since[seat].get(rank, HAND) for rank in ranks))
        return 1 - chance_of_none(sum(self._unseen[rank] for rank in ranks), self._unseen.total(), unknown)


class BroadsideBot(Chooser):
    @cached_property
    def _memory(self) -> CardCounter:
        return CardCounter(self.view)

    def choose(self, offers: list[Offer]) -> Offer:
        if len(offers) == 1 or self.rng.chance(WHIMS[self.level.skill]):
            return self.rng.choice(offers)
        if self.level.skill == EXPERT:
            self._memory.catch_up()
        ships, held = ships_in(self.view), [card.rank for card in self.view.cards("hand", self.seat)]
        merits = {attack.offer: self._gain(attack, ships, held) for attack in offered_attacks(self.view)}
        merits |= {offer: self._merit(offer, held) for offer in offers if offer not in merits}
        return max(offers, key=lambda offer: merits[offer] + self.rng.between(0, 0.1))

    def _merit(self, offer: Offer, held: list[int]) -> float:
        """Rate a move that is not an attack. A cure is kept until the turn on which it helps."""
        if offer.do == "pass":
            return 0
        rank = parse_cards(offer.text)[0].rank
        if offer.do == "answer":
            return ANSWERING + (rank == EVADE)
        if offer.do == "use":
            attacking = self.view.facts(BroadsideFacts)["asked"] is Question.TURN and not self.view.count(
                "brig", self.seat
            )
            return CURING if attacking else -CURING
        return -_KEEPING.get(rank, 1) / held.count(rank)

    def _chance(self, seat: int, *ranks: int) -> float:
        """Only an expert thinks of what the others may hold."""
        return self._memory.holds(seat, ranks) if self.level.skill == EXPERT else 0

    def _gain(self, attack: Attack, ships: list[Ship], held: list[int]) -> float:
        """Estimate what an attack brings after all the answers to it, less the cards that it costs."""
        target, theirs = attack.target, ships[attack.target]
        if attack.rank in LASTING:
            fresh = 1 - theirs.turns[attack.rank] / AILMENT_TURNS
            idle = 0.3 if self.view.count("brig", target) else 1
            sticks = 1 - 0.6 * self._chance(target, _CURED_BY[attack.rank])
            return _AILING[attack.rank] * fresh * idle * sticks
        spent = [card.rank for card in attack.cards]
        evaded = 0 if attack.rank == KRAKEN or FAIR_WIND in held else self._chance(target, EVADE)
        bribes = held.count(BRIBE) - spent.count(BRIBE)
        jailed = 0 if bribes else self._chance(target, PATROL)
        hit = HIT * (1 + theirs.hits / SINKING_HITS) - BRIG * jailed
        # An Evade that is drawn out is one that cannot stop the next Shot.
        gain = (1 - evaded) * hit + evaded * hit / 2
        cost = sum(_KEEPING.get(rank, 1) for rank in spent if rank in (*SHOTS, VETERAN))
        return gain - cost


BOT = BroadsideBot
