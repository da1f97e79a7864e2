"""Each round of Bidding War has two guesses, and then bids if the guesses are equally near."""

from collections.abc import Sequence
from typing import TypedDict

from cardslap.engine.cards import Card, deck
from cardslap.engine.errors import Refused, UserError
from cardslap.engine.events import counted, who
from cardslap.engine.game import Game
from cardslap.engine.inputs import Input, Offer
from cardslap.engine.table import Table
from cardslap.engine.zones import Seen
from cardslap.games.bidding_war.events import Bid, BidCalled, Dealt, Guessed, RoundWon, WarDeclared
from cardslap.kit.deal import deal_stacks
from cardslap.kit.hands import hand_zones

SUMS = range(2, 21)
GUESS_GAP = 2
EXACT_BONUS, WAR_BONUS = 2, 1
SHOWDOWN_MS = 2400
"""Screens show turned cards for this long. Bots wait for that, though the rules do not."""
CALL = Offer("call")


def value(card: Card) -> int:
    return min(card.rank, 10)


def answers_to(guess: int) -> list[int]:
    return [answer for answer in (guess - GUESS_GAP, guess + GUESS_GAP) if answer in SUMS]


def what_is_allowed(offers: Sequence[Offer]) -> str:
    """Describe the choices of the seat in turn, in a sentence."""
    numbers = [offer.number for offer in offers if offer != CALL]
    if not numbers:
        return f"Nothing is above {SUMS[-1]}: call."
    if CALL in offers:
        return f"Raise to {numbers[0]}{' or more' if numbers[1:] else ''}, or call."
    which = " or ".join(map(str, numbers)) if len(numbers) <= 2 else f"from {numbers[0]} to {numbers[-1]}"
    return f"{offers[0].do.capitalize()} {which}."


class BiddingFacts(TypedDict):
    first: int
    """This seat guesses first."""
    guesses: list[int | None]
    bid: int | None


class BiddingWar(Game):
    """Turned cards lie in the pile in twos, the first guesser's first."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._stacks = table.seat_zones("stack")
        self._hands = hand_zones(table)
        self._pile = table.zone("pile", Seen.ALL)
        self._first = self._seat = table.leader
        self._guesses: list[int | None] = [None, None]
        self._bid: int | None = None

    def deal(self) -> None:
        deal_stacks(self.table, self._stacks, deck(), even=False)
        if any(not card.rank for stack in self._stacks for card in stack):
            raise UserError("Bidding War has no Jokers: every card must have a value.")
        self.table.tell(Dealt(sizes=[len(stack) for stack in self._stacks]))
        self._new_round(self.table.leader)

    @property
    def turn(self) -> int | None:
        return self._seat

    @property
    def _at_war(self) -> bool:
        return bool(self._pile)

    def offers(self, seat: int) -> Sequence[Offer]:
        if seat != self._seat:
            return ()
        if not self._at_war:
            opening = self._guesses[self._first]
            return [Offer("guess", guess) for guess in (SUMS if opening is None else answers_to(opening))]
        if self._bid is None:
            return [Offer("bid", bid) for bid in SUMS]
        return [*(Offer("bid", bid) for bid in SUMS if bid > self._bid), CALL]

    def act(self, move: Input) -> None:
        if move.seat != self._seat:
            raise Refused("It is not your turn.")
        offers = self.offers(move.seat)
        if move.do == "call" and CALL in offers:
            self._call(move.seat)
        elif type(move.arg) is not int or Offer(move.do, move.arg) not in offers:
            raise Refused(what_is_allowed(offers))
        elif move.do == "guess":
            self._guess(move.seat, move.arg)
        else:
            self._raise(move.seat, move.arg)
        self.table.revise()

    def facts(self) -> BiddingFacts:
        return {"first": self._first, "guesses": self._guesses[:], "bid": self._bid}

    def _new_round(self, first: int) -> None:
        self._first = self._seat = first
        self._guesses, self._bid = [None, None], None
        for seat in (0, 1):
            if not self._stacks[1 - seat]:
                self.finish([seat], f"{who(seat)} has every card.")

    def _guess(self, seat: int, guess: int) -> None:
        self._guesses[seat], self._seat = guess, 1 - seat
        self.table.tell(Guessed(seat, guess=guess))
        opening = self._guesses[1 - seat]
        if opening is None:
            return
        total = self._turn_up(self._stacks)
        own_miss, other_miss = abs(total - guess), abs(total - opening)
        winner = seat if own_miss < other_miss else 1 - seat
        if own_miss == other_miss:
            self._declare_war(total)
        elif total in (guess, opening):
            self._take(winner, EXACT_BONUS, f"{total}, exactly as guessed")
        else:
            self._take(winner, 0, f"{total}, so {self._guesses[winner]} was nearer")

    def _turn_up(self, sources: Sequence[list[Card]]) -> int:
        cards = [sources[seat].pop() for seat in (self._first, 1 - self._first)]
        self._pile += cards
        self.table.played += len(cards)
        return sum(map(value, cards))

    def _declare_war(self, total: int) -> None:
        words = f"They make {total}, and {total - 1} and {total + 1} are equally near: a bidding war!"
        self.table.tell(WarDeclared(text=words, cards=tuple(self._pile), **self.facts()), via=[self._pile])
        armed = [seat for seat in (0, 1) if self._stacks[seat]]
        if len(armed) == 2:
            for hand, stack in zip(self._hands, self._stacks, strict=True):
                hand.append(stack.pop())
        elif armed:
            self.finish(armed, f"{who(1 - armed[0])} has no card for the bidding war.")
        else:
            self.finish((), "Neither player has a card for the bidding war.")

    def _raise(self, seat: int, bid: int) -> None:
        verb = "bids" if self._bid is None else "raises to"
        self.table.tell(Bid(seat, f"{who(seat)} {verb} {bid}.", bid=bid))
        self._bid, self._seat = bid, 1 - seat

    def _call(self, seat: int) -> None:
        assert self._bid is not None
        self.table.tell(BidCalled(seat, f"{who(seat)} calls."))
        total = self._turn_up(self._hands)
        if total >= self._bid:
            self._take(1 - seat, WAR_BONUS, f"{total}, so the bid of {self._bid} was good")
        else:
            self._take(seat, WAR_BONUS, f"{total}, so the bid of {self._bid} was too high")

    def _take(self, winner: int, bonus: int, why: str) -> None:
        """The bonus comes off the loser's stack, face down."""
        loser = 1 - winner
        shown = self._pile.take_all()
        extra = [self._stacks[loser].pop() for _ in range(min(bonus, len(self._stacks[loser])))]
        self._stacks[winner].put_under(shown + extra)
        self.table.captured()
        more = f" and {len(extra)} more from {who(loser)}" if extra else ""
        self.table.tell(
            RoundWon(
                winner,
                f"They make {why}: {who(winner)} takes {counted(len(shown))}{more}.",
                cards=tuple(shown),
                count=len(shown) + len(extra),
                bidder=None if self._bid is None else 1 - self._seat,
                **self.facts(),
            ),
            via=[self._pile],
        )
        self._new_round(loser)
