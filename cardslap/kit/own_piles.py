"""In these games everybody turns cards onto their own pile, and the first good call takes a match.

A game of this family says what each call claims. The middle takes the piles of a dead heat.
"""

from abc import abstractmethod
from collections import Counter
from itertools import cycle

from cardslap.engine.cards import Card, deck
from cardslap.engine.errors import Refused
from cardslap.engine.events import counted, who
from cardslap.engine.game import Game, Lull
from cardslap.engine.inputs import Input
from cardslap.engine.race import Race
from cardslap.engine.table import Table
from cardslap.engine.zones import Seen, Zone
from cardslap.kit import kids, reflex
from cardslap.kit.deal import deal_stacks
from cardslap.kit.events import Captured, DeadHeat, Fouled, Reshuffled, Shouted, WentOut
from cardslap.kit.first_wins import FirstWins
from cardslap.kit.matches import FACE_UP, Claim, MatchJudge, OwnPilesFacts, Tops
from cardslap.kit.pace import Pace
from cardslap.kit.slap_judge import FORGIVE, LOCK_CARDS, SlapJudge, forgive, is_forgiven, let_off
from cardslap.kit.turns import Turns, others_clockwise

DROUGHT_CARDS = 52
OPTIONS = (FORGIVE, kids.PICTURES, kids.ONE_CALL, *reflex.first_slap_options(tie_ms=40))
PRESETS = (*reflex.PRESETS, kids.OWN_PILES)
RUNNING_OUT = (
    "When your stack is empty, your next play turns your face-up pile over. With neither, you are out. "
    f"After {DROUGHT_CARDS} cards without a match, the middle is dealt out and the stacks are reshuffled; "
    "if no two players then hold one rank, the most cards wins."
)


class OwnPiles(Game):
    def __init__(self, table: Table, middle: Zone) -> None:
        super().__init__(table)
        self._middle = middle
        self._stacks = table.seat_zones("stack")
        self._piles = table.seat_zones(FACE_UP, Seen.ALL)
        self._turns = Turns(table.seats, table.owned)
        self._pace = Pace(table, self._turn_card, self._turns)
        self._hands = SlapJudge(table, self._pace)
        self._judge = MatchJudge(table, self.claim)
        self._races = FirstWins(table, decided=self._decided, closed=self._won)
        self._claims: list[Claim] = []
        """These are the claims in the current race, in the order of the calls."""
        self._last = table.dealer
        self._drought = 0
        self._amnesty = False
        """This is True from piles going without a linger until the next card. A late call is then free."""

    @abstractmethod
    def claim(self, move: Input, tops: Tops) -> Claim | None:
        """Return what a call claims of these cards, or None if the call is false."""

    @abstractmethod
    def why_false(self, move: Input, tops: Tops) -> str:
        """Return the opening words of the sentence about a false call."""

    @property
    def forfeits_stack(self) -> bool:
        """Say whether the wrong call for a match costs the caller's stack as well as their face-up pile."""
        return False

    def deal_cards(self) -> None:
        deal_stacks(self.table, self._stacks, kids.cards_for(self.table.rules, deck()), even=False)

    def start(self) -> None:
        """Give the leader the first turn."""
        self._turns.give(self.table.leader)
        self._show()

    @property
    def turn(self) -> int | None:
        return self._pace.seat

    def lull(self) -> Lull | None:
        return None if self._tops().has_match else self._pace.lull()

    def facts(self) -> OwnPilesFacts:
        return {
            "last": self._last,
            "middle": self._middle.name,
            "marks": [self._mark(seat) for seat in range(self.table.seats)],
            "at-stake": list(self._claims[0].piles) if self._races.running else [],
            "middle-at-stake": self._races.running and self._claims[0].takes_middle,
            **self._races.facts(),
        }

    def _mark(self, seat: int) -> str:
        return "out" if seat in self.table.out else self._hands.mark(seat)

    def play(self, move: Input) -> None:
        self._check_in(move.seat)
        self._pace.play(move.seat, move.hold)

    def call(self, move: Input, words: str) -> None:
        """Judge a call, which the others hear as `words`."""
        self._check_in(move.seat)
        claim = self._judge.standing_claim(move)
        self._hands.check_hand(move.seat)
        if self._races.running:
            self._join_race(move, claim)
        elif claim and claim.forfeit_to is not None and is_forgiven(self.table, move):
            forgive(self.table, move.seat)
        elif claim and claim.forfeit_to is not None:
            self._forfeit(move.seat, claim, claim.forfeit_to)
        elif claim:
            self._claims = [claim]
            self._races.open(claim.title, self._judge.current.ms, move)
        elif self._amnesty:
            raise Refused("Those cards have gone.")
        elif self._judge.just_missed(move):
            let_off(self.table, move.seat)
        else:
            self._foul(move)
        self.table.tell(Shouted(move.seat, words=words))
        self._pace.drop_early_plays()
        self._settle()

    def _check_in(self, seat: int) -> None:
        if seat in self.table.out:
            raise Refused("You are out.")

    def _tops(self) -> Tops:
        return Tops.of(self._piles, self._last, self._middle if self._middle.seen is Seen.ALL else ())

    def _turn_card(self, seat: int) -> None:
        stack, pile = self._stacks[seat], self._piles[seat]
        if not stack:
            stack.put_under(pile.take_all())
        pile.append(stack.pop())
        self.table.played += 1
        self._last, self._amnesty = seat, False
        self._turns.seat = self._turns.after(seat)
        tops = self._tops()
        self._drought = 0 if tops.has_match else self._drought + 1
        if self._drought == DROUGHT_CARDS:
            self._end_drought()
        self._show()

    def _join_race(self, move: Input, claim: Claim | None) -> None:
        race = self._races.race
        assert race
        if move.seat in race.answers:
            raise Refused("You have already called.")
        if not claim or claim.rank != self._claims[0].rank or claim.forfeit_to is not None:
            raise Refused("Somebody has called first.")
        race.enter(move)
        self._claims.append(claim)

    def _foul(self, move: Input) -> None:
        self._judge.note_foul(move)
        if is_forgiven(self.table, move):
            forgive(self.table, move.seat)
            return
        seat, stack = move.seat, self._stacks[move.seat]
        owed = [other for other in others_clockwise(seat, self.table.seats) if other not in self.table.out]
        paid = owed[: len(stack)]
        for other in paid:
            self._stacks[other].insert(0, stack.pop())
        if not paid:
            self._hands.lock(seat)
        cost = f"gives away {counted(len(paid))}" if paid else f"may not call on the next {LOCK_CARDS} cards"
        self.table.tell(Fouled(seat, f"{self.why_false(move, self._tops())}: {who(seat)} {cost}."))

    def _forfeit(self, seat: int, claim: Claim, taker: int) -> None:
        if self.forfeits_stack:
            self._piles[seat].put_under(self._stacks[seat].take_all())
        lost = "every card" if self.forfeits_stack else "the face-up pile"
        self.table.tell(Fouled(seat, f"{claim.title}: {who(seat)} loses {lost}."))
        self._amnesty = True
        self._capture(taker, claim)

    def _decided(self, race: Race) -> None:
        if race.verdict != "tie":
            return
        piles = [seat for seat in self._tops().ranks if any(seat in claim.piles for claim in self._claims)]
        cards = self._gather(piles)
        self._middle += cards
        self._amnesty = True
        words = f"Nobody was first: {counted(len(cards))} go to the {self._middle.name}."
        self.table.tell(DeadHeat(text=words, count=len(cards), piles=piles))
        self._show()

    def _won(self, race: Race) -> None:
        self._capture(race.named[0], self._claims[0])

    def _gather(self, piles: list[int]) -> list[Card]:
        if self._last in piles:
            self._pace.table_cleared()
        return [card for seat in piles for card in self._piles[seat].take_all()]

    def _capture(self, seat: int, claim: Claim) -> None:
        middle = self._middle.take_all() if claim.takes_middle else []
        piles = list(claim.piles)
        cards = middle + self._gather(piles)
        self._stacks[seat].put_under(cards)
        self.table.captured()
        words = f"{who(seat)} takes {counted(len(cards))}"
        words += f", with the {self._middle.name}." if middle else "."
        self.table.tell(Captured(seat, words, count=len(cards), piles=piles, middle=bool(middle)))
        self._show()

    def _end_drought(self) -> None:
        """Deal out the middle, and reshuffle all but the top cards.

        The face-up cards beneath are shuffled too, or players with empty stacks would repeat the same round.
        """
        table, spare = self.table, self._middle.take_all()
        self._drought = 0
        table.rng.shuffle(spare)
        for card, seat in zip(spare, cycle(self._tops().ranks)):
            self._stacks[seat].append(card)
        for stack, pile in zip(self._stacks, self._piles, strict=True):
            stack += pile[:-1]
            del pile[:-1]
            table.rng.shuffle(stack)
        dealt = f"the {self._middle.name} is dealt out and " if spare else ""
        table.tell(Reshuffled(text=f"No match in {DROUGHT_CARDS} cards: {dealt}the stacks are reshuffled."))
        if not self._can_match():
            self.finish_on_scores("No two players hold a rank in common, so the most cards wins.")

    def _can_match(self) -> bool:
        held = zip(self._stacks, self._piles, strict=True)
        holders = Counter(rank for stack, pile in held for rank in {card.rank for card in stack + pile})
        return any(rank and seats > 1 for rank, seats in holders.items())

    def _show(self) -> None:
        self._judge.show(self._tops())
        self._settle()

    def _settle(self) -> None:
        table, turns = self.table, self._turns
        if table.result:
            return
        for seat in table.seats_in():
            if not (self._stacks[seat] or self._piles[seat]):
                table.out.append(seat)
                table.tell(WentOut(seat, f"{who(seat)} has no cards left, and is out."))
        if turns.seat is not None:
            turns.give(turns.seat)
        self._pace.open_to(None if self._races.running else turns.seat, next_up=turns.seat)
        still_in = table.seats_in()
        if len(still_in) == 1:
            self.finish(still_in, f"{who(still_in[0])} is the last player in.")
        elif not still_in:
            self.finish((), f"Every card has gone to the {self._middle.name}, so nobody wins.")
