"""In these games cards go onto one pile in turn, and the first good slap takes it.

A game of this family is a `Recipe`. After every change `_settle` works out who may play,
which timer should run and whether the game is over, so no rule has to remember to.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from cardslap.engine.cards import Card
from cardslap.engine.errors import Refused
from cardslap.engine.events import counted, who
from cardslap.engine.game import Game, Lull
from cardslap.engine.inputs import Input, Offer
from cardslap.engine.race import Race
from cardslap.engine.table import Table
from cardslap.kit import patterns
from cardslap.kit.challenge import Challenge, ChallengeFacts
from cardslap.kit.comeback import Comeback, SlapIn
from cardslap.kit.deal import deal_stacks
from cardslap.kit.events import Burned, Fouled, Reshuffled, Reversed
from cardslap.kit.facts import DirectionFacts, PileFacts, SlapOnFacts
from cardslap.kit.first_wins import FirstWins
from cardslap.kit.pace import OUT_OF_TURN_FOUL, Pace
from cardslap.kit.patterns import Pattern
from cardslap.kit.pile import Pile
from cardslap.kit.reflex import GESTURE, PLAY, SLAP
from cardslap.kit.repeats import Repeats
from cardslap.kit.slap_judge import FOREHEAD, LOCK_CARDS, Ruling, SlapJudge, forgive, is_forgiven, let_off
from cardslap.kit.turns import Turns

UNCLAIMED_MS = 2000


class Penalty(StrEnum):
    BURN = "burn"
    SHARE = "share"
    FORFEIT = "forfeit"
    NONE = "none"
    PILE = "pile"


class Win(StrEnum):
    ALL_CARDS = "all-cards"
    LAST_STACK = "last-stack"
    LAST_IN = "last-in"


class SlapPileFacts(PileFacts, SlapOnFacts, ChallengeFacts, DirectionFacts):
    grab: bool
    """Records have this fact for the whole family. Only a subclass ever makes it true."""


@dataclass(frozen=True, kw_only=True)
class Recipe:
    cards: list[Card]
    patterns: tuple[Pattern, ...]
    penalty: Penalty
    slap_in: SlapIn
    win: Win
    burn: int = 0
    even_deal: bool = True
    challenge: Callable[[Turns], Challenge] | None = None
    shuffle_captures: bool = False
    cardless_foul_is_fatal: bool = True
    locks: bool = True
    """A foul that costs nothing else locks the offender's slap key."""
    reversing_rank: int | None = None
    linger_ms: int | None = None
    """This takes the place of the `linger-ms` option."""
    collect_ms: int = 0
    """The pile lies this long after a failed challenge."""


class SlapPile(Game):
    def __init__(self, table: Table, recipe: Recipe) -> None:
        super().__init__(table)
        self.recipe = recipe
        self.pile = Pile(table)
        self._stacks = self.pile.stacks
        self._turns = Turns(table.seats, self._stacks.__getitem__)
        self._challenge = recipe.challenge(self._turns) if recipe.challenge else None
        self._pace = Pace(table, self._turn_card, self._turns)
        self._judge = SlapJudge(table, self._pace)
        self.races = FirstWins(
            table, decided=self.race_decided, closed=self.race_closed, linger_ms=recipe.linger_ms
        )
        self._comeback = Comeback(
            table, self._stacks, recipe.slap_in, foul_is_fatal=recipe.cardless_foul_is_fatal
        )
        self._repeats = Repeats()
        self._collect = table.timer(self._collected)
        self._stalled_ms: int | None = None
        self._forfeited: set[int] = set()
        self._last_to_play = table.leader
        self._gestures = table.rules.or_off(FOREHEAD) or any(p.needs_gesture for p in recipe.patterns)

    def deal(self) -> None:
        recipe = self.recipe
        self.pile.under += deal_stacks(self.table, self._stacks, recipe.cards[:], even=recipe.even_deal)
        if self.pile.under:
            self._judge.show()
        self._turns.give(self.table.leader)
        self._settle()

    def add_seat(self, seat: int) -> None:
        self.pile.add_seat(seat)
        self._comeback.add_seat(seat)
        self._turns.add_seat()
        self._pace.add_seat()
        self._judge.add_seat()

    def scores(self) -> Sequence[float]:
        """A newcomer who never won a pile ranks behind those who played and went out."""
        newcomers, last = self._comeback.newcomers, -self.table.seats - 1
        return [last if seat in newcomers else score for seat, score in enumerate(super().scores())]

    @property
    def turn(self) -> int | None:
        return self._pace.seat

    def offers(self, seat: int) -> Sequence[Offer]:
        if seat in self.table.out:
            return ()
        answers = (SLAP, GESTURE) if self._gestures else (SLAP,)
        return (PLAY, *answers) if seat == self.turn else answers

    def act(self, move: Input) -> None:
        if move.seat in self.table.out:
            raise Refused("You are out.")
        if move.do == "play" and self._stacks[move.seat] and self._pace.is_foul(move.seat):
            self.foul(move, OUT_OF_TURN_FOUL)
            self._settle()
        elif move.do == "play":
            self._pace.play(move.seat, move.hold)
        elif move.do == "slap":
            self._slap(move)
        elif move.do == "gesture" and self._gestures:
            self._judge.gesture(move)
            self._pace.drop_early_plays()
        else:
            raise Refused("These rules have no such move.")

    def lull(self) -> Lull | None:
        return None if self._judge.is_slappable else self._pace.lull()

    def facts(self) -> SlapPileFacts:
        active = self.recipe.patterns
        challenge: ChallengeFacts = self._challenge.facts() if self._challenge else {}
        direction: DirectionFacts = {"direction": self._turns.direction} if self.recipe.reversing_rank else {}
        return {
            "slap-on": [pattern.name for pattern in active],
            "fan": patterns.fan(active, self.pile.run),
            "grab": False,
            "marks": [self._mark(seat) for seat in range(self.table.seats)],
            **challenge,
            **direction,
            **self.races.facts(),
        }

    def _mark(self, seat: int) -> str:
        if seat in self.table.out:
            return "out"
        if seat in self._forfeited:
            return "no slap this pile"
        if hand := self._judge.mark(seat):
            return hand
        if seat == self._challenger:
            return "challenger"
        return "" if self._stacks[seat] or self.table.result else self._comeback.mark(seat)

    @property
    def _challenger(self) -> int | None:
        return self._challenge.challenger if self._challenge else None

    def _turn_card(self, seat: int) -> None:
        pile = self.pile
        if self._comeback.hopefuls:
            self._comeback.window_ended(self._challenger)
        card = pile.turn_card(seat)
        self._last_to_play = seat
        if made := patterns.find(self.recipe.patterns, pile.run, pile.under):
            self._judge.show(made.title, needs_gesture=made.needs_gesture)
            self._comeback.combination_made(seat)
            self._repeats.forget()
        else:
            self._judge.show()
        if card.rank == self.recipe.reversing_rank:
            self._turns.direction *= -1
            self.table.tell(Reversed(seat, f"{who(seat)}'s {card.pretty} reverses the direction of play."))
        if self._challenge:
            self._challenge.card_turned(seat, card)
        else:
            self._turns.seat = self._turns.after(seat)
        self._settle()

    def _slap(self, move: Input) -> None:
        if move.seat in self._forfeited:
            raise Refused("You may not slap this pile.")
        call, window = self._judge.call(move), self._judge.window
        assert window
        if self.races.is_dead(window):
            raise Refused("That was a dead heat.")
        if self.races.running:
            self._slap_after_first(move, call)
        elif call is Ruling.GOOD:
            self.races.enter(window, move)
        elif call is Ruling.COVERED:
            let_off(self.table, move.seat)
        else:
            self.foul(move, "Too early" if self._judge.is_stale(move) else "Nothing to slap")
        self._pace.drop_early_plays()
        self._settle()

    def _slap_after_first(self, move: Input, call: Ruling) -> None:
        race = self.races.race
        assert race
        if call is not Ruling.GOOD:
            raise Refused("That slap was for an earlier card.")
        self.later_slap(race, move)

    def later_slap(self, race: Race, move: Input) -> None:
        """Accept a good slap on a card that somebody has already slapped."""
        if move.seat in race.answers:
            raise Refused("Your hand is already down.")
        race.enter(move)

    def foul(self, move: Input, why: str) -> None:
        self._judge.note_foul(move)
        seat = move.seat
        if is_forgiven(self.table, move):
            forgive(self.table, seat)
            return
        still = move.do == PLAY.do
        if (taker := self._pile_goes_to(seat)) is not None:
            told = f"{why}: {who(seat)} gives the pile away.{self._judge.lock_for_relapse(seat)}"
            self.table.tell(Fouled(seat, told, still=still))
            self._pace.drop_early_plays()
            self.capture(taker)
            return
        cost = self._pay(seat) if self._stacks[seat] else self._pay_without_cards(seat)
        if not cost and self.recipe.locks:
            self._judge.lock(seat)
            cost = f"may not slap the next {LOCK_CARDS} cards"
        self.table.tell(Fouled(seat, f"{why}: {who(seat)} {cost or 'gets away with it'}.", still=still))

    def _pile_goes_to(self, offender: int) -> int | None:
        """Return who gets the pile for this foul, if anybody.

        A pile that a slap has won is not given away.
        """
        if (
            self.recipe.penalty != Penalty.PILE
            or self.races.running
            or not (self.pile and self._stacks[offender])
        ):
            return None
        if self.pile.run and self._last_to_play not in (offender, *self.table.out):
            return self._last_to_play
        following = self._turns.after(offender)
        return None if following == offender else following

    def _pay(self, seat: int) -> str:
        penalty = self.recipe.penalty
        if penalty == Penalty.BURN and (burned := self.pile.burn(seat, self.recipe.burn)):
            self.table.tell(Burned(seat, count=burned))
            return f"burns {counted(burned)}"
        if penalty == Penalty.SHARE and (given := self.pile.share(seat)):
            return f"gives away {counted(given)}"
        if penalty == Penalty.FORFEIT:
            self._forfeited.add(seat)
            return "may not slap this pile"
        return ""

    def _pay_without_cards(self, seat: int) -> str:
        race = self.races.race
        protected = race.first.seat if race and self.races.running else self._challenger
        cost = self._comeback.foul(seat, protected)
        if self.recipe.penalty == Penalty.FORFEIT:
            self._forfeited.add(seat)
        return cost

    def race_decided(self, race: Race) -> None:
        if race.verdict == "first" and self._challenge:
            self._challenge.end()
        self._settle()

    def race_closed(self, race: Race) -> None:
        self.capture(race.named[0])

    def _collected(self) -> None:
        challenger = self._challenger
        if challenger is not None:
            self.capture(challenger, "Challenge won")
            return
        still_in = self._comeback.contenders()
        taker = min(still_in, key=lambda seat: (seat - self._last_to_play) % self.table.seats)
        self.capture(taker, "Nobody has a card left")

    def capture(self, seat: int, why: str = "") -> None:
        self.pile.capture(seat, why, shuffled=self.recipe.shuffle_captures)
        if self._challenge:
            self._challenge.end()
        self._comeback.pile_taken(seat)
        self._forfeited.clear()
        self._judge.clear()
        self._pace.table_cleared()
        self._stalled_ms = None
        self._collect.stop()
        if self._repeats.seen_before((seat, self._turns.direction, *map(tuple, self._stacks))):
            self._reshuffle()
        self._turns.give(seat)
        self._settle()

    def _reshuffle(self) -> None:
        for stack in self._stacks:
            self.table.rng.shuffle(stack)
        self._repeats.forget()
        self.table.tell(Reshuffled(text="The game was going round in a circle: the stacks are reshuffled."))

    def _settle(self) -> None:
        if self.races.running:
            race = self.races.race
            self._pace.open_to(None, next_up=race.named[0] if race and race.verdict == "first" else None)
            self._collect.stop()
            return
        if self.table.result:
            return
        self._comeback.drop_cardless(self._challenger, self._last_to_play)
        challenge, turns = self._challenge, self._turns
        if turns.seat is not None and not self._stacks[turns.seat]:
            if challenge and challenge.challenger is not None:
                if challenge.tries:
                    challenge.payer_ran_out(turns.seat)
            else:
                turns.give(turns.seat)
        failed = challenge is not None and challenge.failed
        self._pace.open_to(None if failed else turns.seat, next_up=self._challenger)
        if self._pace.seat is None:
            self._lie(self.recipe.collect_ms if failed else UNCLAIMED_MS)
        if not all(self._stacks):
            self._check_end()

    def _lie(self, wait_ms: int) -> None:
        """Nobody can play, so the pile lies. A dead heat or a false slap does not restart the wait."""
        if self._stalled_ms is None:
            self._stalled_ms = self.table.now
        self._collect.start(self._stalled_ms + wait_ms)

    def _check_end(self) -> None:
        win, still_in = self.recipe.win, self._comeback.contenders()
        holders = [seat for seat in still_in if self._stacks[seat]]
        if len(still_in) == 1:
            self.finish(still_in, f"{who(still_in[0])} is the last player in.")
        elif len(holders) != 1:
            return
        elif win != Win.LAST_IN and not self.pile:
            self.finish(holders, f"{who(holders[0])} has every card.")
        elif win == Win.LAST_STACK and self._challenger is None:
            self.finish(holders, f"{who(holders[0])} has the last stack.")
