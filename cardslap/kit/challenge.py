"""A letter card challenges the next player to turn one too, within its price in tries."""

from typing import TypedDict

from cardslap.engine.cards import ACE, JACK, KING, QUEEN, Card
from cardslap.kit.turns import Turns

PRICES = {JACK: 1, QUEEN: 2, KING: 3, ACE: 4}


class Owed(TypedDict):
    """The challenger played a card of this rank, and `left` of its `price` in tries remain."""

    by: int
    rank: int
    price: int
    left: int


class ChallengeFacts(TypedDict, total=False):
    challenge: Owed


class Challenge:
    """This moves the turn on after each card. A failed challenge stands, with no tries left, until `end`."""

    def __init__(self, turns: Turns, *, ten_saves: bool = False, short_passes: bool = False) -> None:
        self._turns = turns
        self._ten_saves = ten_saves
        self._short_passes = short_passes
        self.rank = 0
        self.challenger: int | None = None
        self.tries = 0

    @property
    def failed(self) -> bool:
        return self.challenger is not None and not self.tries

    def card_turned(self, seat: int, card: Card) -> None:
        rank = card.rank
        if rank in PRICES:
            self.challenger, self.rank, self.tries = seat, rank, PRICES[rank]
            self._pass_on(seat)
        elif self.challenger is None or (self._ten_saves and rank == 10):
            self.challenger = None
            self._turns.seat = self._turns.after(seat)
        else:
            self.tries -= 1

    def payer_ran_out(self, seat: int) -> None:
        if self._short_passes:
            self._pass_on(seat)
        else:
            self.tries = 0

    def end(self) -> None:
        self.challenger = None

    def facts(self) -> ChallengeFacts:
        if self.challenger is None:
            return {}
        price = PRICES[self.rank]
        return {"challenge": {"by": self.challenger, "rank": self.rank, "price": price, "left": self.tries}}

    def _pass_on(self, seat: int) -> None:
        payer = self._turns.after(seat)
        if payer is not None and payer == self.challenger:
            payer = self._turns.after(payer)
        if payer is None or payer == self.challenger:
            self.tries = 0
        else:
            self._turns.seat = payer
