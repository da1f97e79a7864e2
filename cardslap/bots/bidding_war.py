"""This bot plays Bidding War by the odds of each sum.

`easy` is often out by a few. `medium` knows the odds of a fresh deck. `hard` also recalls some of the cards
that went under the stacks, and reads the other's bid. `expert` recalls them all, and weighs what each outcome
leaves for the next round.
"""

from collections import deque
from functools import lru_cache
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from cardslap.bots.base import Chooser
from cardslap.bots.levels import Level
from cardslap.engine.events import Event
from cardslap.engine.inputs import Offer
from cardslap.engine.rng import Rng
from cardslap.engine.spec import Spec
from cardslap.engine.view import View
from cardslap.games.bidding_war.events import Bid, Dealt, RoundWon, WarDeclared
from cardslap.games.bidding_war.game import (
    CALL,
    EXACT_BONUS,
    SHOWDOWN_MS,
    SUMS,
    WAR_BONUS,
    BiddingFacts,
    answers_to,
    value,
)

Odds = tuple[float, ...]
"""Odds list the chance of each value or sum, from 0 up."""

FRESH_DECK = (0, 4, 4, 4, 4, 4, 4, 4, 4, 4, 16)
UNKNOWN = 0
RECALL = (0.0, 0.0, 0.35, 1.0)
"""Each skill has this chance of remembering a card that went under a stack."""
FRESH_ROUNDS, TIRED_RECALL = 120, 0.7
"""Two perfect memories would trade exact guesses for ever, so a long game tires them."""
EASY_WOBBLE = 3.0
EASY_COIN_TOSSES = 0.35
USUAL_GUESSES = (12, 13, 14, 15)
USUAL_CARD, BID_SPREAD = 7, 2.5


class Stakes(NamedTuple):
    """Each outcome of a round is worth this many cards."""

    exact: float = 1 + EXACT_BONUS
    nearer: float = 1
    war: float = 0
    further: float = -1
    other_exact: float = -1 - EXACT_BONUS


def _normalised(weights: list[float]) -> Odds:
    total = sum(weights)
    return tuple(weight / total for weight in weights)


def _certain(card: int) -> Odds:
    return tuple(float(each == card) for each in range(len(FRESH_DECK)))


@lru_cache(maxsize=1024)
def _at_most(one: Odds, other: Odds) -> Odds:
    """Return, for each sum, the chance that two cards add up to no more than it."""
    sums = [0.0] * (SUMS[-1] + 1)
    for card, chance in enumerate(one):
        if chance:
            for second, also in enumerate(other, card):
                sums[second] += chance * also
    return tuple(accumulate(sums))


def _worth(at_most: Odds, own: int, other: int, stakes: Stakes) -> float:
    """Return how many cards a guess of `own` should win against a guess of `other`."""
    low, high = min(own, other), max(own, other)
    below, above = at_most[low - 1], 1 - at_most[high]
    nearer, further = (below, above) if own == low else (above, below)
    return (
        stakes.nearer * nearer
        + stakes.further * further
        + stakes.exact * (at_most[own] - at_most[own - 1])
        + stakes.other_exact * (at_most[other] - at_most[other - 1])
        + stakes.war * (at_most[low + 1] - at_most[low])
    )


def _opening_worth(at_most: Odds, guess: int, stakes: Stakes) -> float:
    return min(_worth(at_most, guess, answer, stakes) for answer in answers_to(guess))


@lru_cache(maxsize=1024)
def _round_worth(at_most: Odds, *, first: bool) -> float:
    """Return how many cards a whole round should win against somebody who opens by the usual odds."""
    if first:
        return max(_opening_worth(at_most, guess, Stakes()) for guess in SUMS)
    return fmean(
        max(_worth(at_most, answer, guess, Stakes()) for answer in answers_to(guess))
        for guess in USUAL_GUESSES
    )


class StackMemory:
    """This remembers each stack as it stood when the round began, top card first."""

    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self.stacks: list[deque[int]] = []

    def deal(self, sizes: list[int]) -> None:
        self.stacks = [deque([UNKNOWN] * size) for size in sizes]

    def capture(self, event: RoundWon, recall: float) -> None:
        winner, loser = self.stacks[event.seat], self.stacks[1 - event.seat]
        for _ in range(len(event.cards) // 2):
            winner.popleft()
            loser.popleft()
        winner.extend(value(card) if card and self._rng.chance(recall) else UNKNOWN for card in event.cards)
        winner.extend(loser.popleft() for _ in range(event.count - len(event.cards)))

    def card(self, seat: int, depth: int) -> int:
        return self.stacks[seat][depth] if depth < len(self.stacks[seat]) else UNKNOWN

    def unplaced(self) -> Odds:
        """Return the odds for a card that is not remembered.

        Set hands may hold more of a value than a deck.
        """
        counts = [sum(stack.count(card) for stack in self.stacks) for card in range(1, len(FRESH_DECK))]
        left = (max(0.01, full - placed) for full, placed in zip(FRESH_DECK[1:], counts, strict=True))
        return _normalised([0, *left])


class BiddingWarBot(Chooser):
    def __init__(self, spec: Spec, view: View, level: Level, rng: Rng) -> None:
        super().__init__(spec, view, level, rng)
        self._memory = StackMemory(rng)
        self._unplaced: Odds = ()
        self._events_seen = 0
        self._rounds = 0
        self._opening_bid: int | None = None

    def look(self) -> None:
        for event in self.view.events(self._events_seen):
            self._see(event)
        self._events_seen = self.view.event_count
        super().look()

    def _see(self, event: Event) -> None:
        wait = SHOWDOWN_MS if isinstance(event, RoundWon | WarDeclared) else 0
        self.thinking_ms = (Chooser.thinking_ms[0] + wait, Chooser.thinking_ms[1] + wait)
        if isinstance(event, Dealt):
            self._memory.deal(event.sizes)
        elif isinstance(event, RoundWon):
            self._rounds += 1
            self._opening_bid = None
            recall = RECALL[self.level.skill]
            self._memory.capture(event, recall if self._rounds < FRESH_ROUNDS else min(recall, TIRED_RECALL))
        elif isinstance(event, Bid) and self._opening_bid is None:
            self._opening_bid = event.bid

    def choose(self, offers: list[Offer]) -> Offer:
        self._unplaced = self._memory.unplaced()
        best = self._guess(offers) if offers[0].do == "guess" else self._bid(offers)
        return best if self.level.skill else self._wobbled(best, offers)

    def _wobbled(self, best: Offer, offers: list[Offer]) -> Offer:
        if len(offers) <= 2 or best == CALL:
            return self.rng.choice([*offers[:1], *offers[-1:]]) if self.rng.chance(EASY_COIN_TOSSES) else best
        aim = self.rng.normal(best.number, EASY_WOBBLE)
        return min((offer for offer in offers if offer != CALL), key=lambda offer: abs(offer.number - aim))

    def _odds(self, seat: int, depth: int) -> Odds:
        card = self._memory.card(seat, depth)
        return self._unplaced if card == UNKNOWN else _certain(card)

    def _sums(self, own_depth: int, other_depth: int) -> Odds:
        return _at_most(self._odds(self.seat, own_depth), self._odds(1 - self.seat, other_depth))

    def _guess(self, offers: list[Offer]) -> Offer:
        at_most = self._sums(0, 0)
        stakes = self._stakes_ahead() if self.level.name == "expert" else Stakes()
        opening = self.view.facts(BiddingFacts)["guesses"][1 - self.seat]
        if opening is not None:
            return max(offers, key=lambda offer: _worth(at_most, offer.number, opening, stakes))
        # A little noise picks among guesses that are nearly as good, so that it does not always say one.
        return max(
            offers,
            key=lambda offer: _opening_worth(at_most, offer.number, stakes) + self.rng.between(0, 0.15),
        )

    def _stakes_ahead(self) -> Stakes:
        """The loser guesses first next time, and a bonus changes which cards come up then."""
        now, deeper = Stakes(), 1 + EXACT_BONUS
        knows_secret = self._memory.card(1 - self.seat, 1) != UNKNOWN
        return Stakes(
            exact=now.exact + _round_worth(self._sums(1, deeper), first=False),
            nearer=now.nearer + _round_worth(self._sums(1, 1), first=False),
            war=(2 + WAR_BONUS) * knows_secret + _round_worth(self._sums(2, 2), first=False),
            further=now.further + _round_worth(self._sums(1, 1), first=True),
            other_exact=now.other_exact + _round_worth(self._sums(deeper, 1), first=True),
        )

    def _bid(self, offers: list[Offer]) -> Offer:
        """Bid the highest sum that is more likely reached than not, so that no raise is safe."""
        own = value(self.view.cards("hand", self.seat)[0])
        at_most = _at_most(_certain(own), self._secret_odds())
        raises = [offer for offer in offers if offer != CALL]
        if sound := [offer for offer in raises if at_most[offer.number - 1] < 0.5]:
            return sound[-1]
        last = self.view.facts(BiddingFacts)["bid"]
        assert last is not None
        return raises[0] if raises and 1 - at_most[last] > at_most[last - 1] else CALL

    def _secret_odds(self) -> Odds:
        other = 1 - self.seat
        if shown := self.view.cards("hand", other):
            return _certain(value(shown[0]))
        odds = self._odds(other, 1)
        if (
            self.level.skill < 2
            or self._opening_bid is None
            or self.view.facts(BiddingFacts)["first"] != other
        ):
            return odds
        # People open at about their own card and a usual one.
        hint = self._opening_bid - USUAL_CARD
        return _normalised(
            [chance / (1 + ((card - hint) / BID_SPREAD) ** 2) for card, chance in enumerate(odds)]
        )


BOT = BiddingWarBot
