"""In these games nobody wants the pile: the last slap takes it, and so does a false one.

After every change `settle` works out who may play and whether the game is over, so no rule has to
remember to.
"""

from abc import abstractmethod
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace

from cardslap.engine.errors import Refused
from cardslap.engine.events import who
from cardslap.engine.game import Game, Lull
from cardslap.engine.inputs import Input, Offer
from cardslap.engine.options import MINUTES, Preset
from cardslap.engine.race import Race
from cardslap.engine.table import Table
from cardslap.kit import first_wins, last_loses, pace, slap_judge
from cardslap.kit.events import Fouled, LeadPassed
from cardslap.kit.facts import ReflexFacts
from cardslap.kit.last_loses import LastLoses
from cardslap.kit.pace import Pace
from cardslap.kit.pile import Pile
from cardslap.kit.reflex import GESTURE, NO_GRACE, PLAY, SLAP
from cardslap.kit.slap_judge import Ruling, SlapJudge, forgive, let_off
from cardslap.kit.turns import Turns

CIRCLES = 3
UNCLAIMED_MS = 2000
"""A card that nobody can cover lies this long, slappable or not."""

OPTIONS = (
    MINUTES,
    slap_judge.SAME_HAND,
    replace(pace.FEINTS, default=False),
    pace.AUTO_FLIP,
    pace.DWELL,
    slap_judge.GRACE,
    last_loses.TIE,
    first_wins.LINGER,
)
QUICK = Preset("quick", "The fewest cards after three minutes wins.", {"minutes": 3})
STRICT = Preset("strict", "As at a real table: no grace for a late answer.", NO_GRACE)
FALSE_SLAP = (
    "A false slap takes the pile. A second one within five cards also locks your key for the next three."
)


class LastSlapFacts(ReflexFacts):
    direction: int
    """It is 1 for clockwise, and -1 for the other way."""


class LastSlap(Game):
    answers: tuple[Offer, ...] = (SLAP,)
    """A seat may make these moves out of turn."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.pile = Pile(table)
        self.stacks = self.pile.stacks
        self.turns = Turns(table.seats, self.may_play)
        self.pace = Pace(table, self._take_turn, self.turns)
        self.judge = SlapJudge(table, self.pace)
        self.races = self.make_races()
        self.last_to_play = table.dealer
        """This seat turned the top card."""
        self._positions: Counter[Hashable] = Counter()

    def make_races(self) -> LastLoses:
        return LastLoses(self.table, self.race_closed)

    def may_play(self, seat: int) -> bool:
        return bool(self.stacks[seat])

    @abstractmethod
    def turn_card(self, seat: int) -> None:
        """Put a card on the pile, and show it to the judge."""

    @abstractmethod
    def check_end(self) -> None:
        """Finish the game if it is over. This is called whenever no race is running."""

    def explain_foul(self) -> str:
        """Say why the top card was not to be slapped."""
        return "Nothing to slap"

    def pile_taken(self) -> None:
        """Reset whatever starts afresh with each pile."""

    @property
    def paused(self) -> bool:
        """Say whether the rules hold the next card back."""
        return False

    @property
    def turn(self) -> int | None:
        return self.pace.seat

    def offers(self, seat: int) -> Sequence[Offer]:
        if seat in self.table.out:
            return ()
        return (PLAY, *self.answers) if seat == self.turn else self.answers

    def act(self, move: Input) -> None:
        if move.seat in self.table.out:
            raise Refused("You have left the game.")
        if move.do == PLAY.do and self.pile and self.pace.is_foul(move.seat):
            self._play_out_of_turn(move)
        elif move.do == PLAY.do:
            self.pace.play(move.seat, move.hold)
        elif Offer(move.do) in self.answers:
            self.answer(move)
            self.pace.drop_early_plays()
        else:
            raise Refused("These rules have no such move.")

    def answer(self, move: Input) -> None:
        if move.do == GESTURE.do:
            self.judge.gesture(move)
        elif call := self.judged(move):
            assert self.judge.window
            if call is Ruling.GOOD:
                self.races.enter(self.judge.window, move)
            elif self.races.running:
                raise Refused("That slap was for an earlier card.")
            elif move.forgiven:
                forgive(self.table, move.seat)
            else:
                self._flinch(move)
            self.settle()

    def judged(self, move: Input, *, by_hand: bool = True) -> Ruling | None:
        """Judge an answer as good or false.

        Returns None if it is let off, its card having just been covered.
        """
        call = self.judge.call(move, by_hand=by_hand)
        if self.races.is_over(self.judge.window):
            raise Refused("That card has been settled.")
        if call is not Ruling.COVERED:
            return call
        let_off(self.table, move.seat)
        return None

    def note_foul(self, seat: int, why: str, *, still: bool = False) -> None:
        self.table.tell(Fouled(seat, why + self.judge.lock_for_relapse(seat), still=still))

    def race_closed(self, race: Race) -> None:
        if race.verdict == "last" and race.named:
            self._hand_pile(race.named, self.races.why(race))
        self.settle()

    def settle(self) -> None:
        if not self.races.running and not self.table.result:
            self.check_end()
        race = self.races.race if self.races.running else None
        losers = race.named if race and race.verdict == "last" else ()
        next_up = self._takers(losers)[0] if losers else None
        self.pace.open_to(None if race or self.paused else self.turns.seat, next_up=next_up)

    def lull(self) -> Lull | None:
        """There is no lull while nobody is in turn, since a race or a choice is then on."""
        return None if self.judge.is_slappable or self.pace.seat is None else self.pace.lull()

    def facts(self) -> LastSlapFacts:
        return {
            "marks": [self.mark(seat) for seat in range(self.table.seats)],
            "direction": self.turns.direction,
            **self.races.facts(),
        }

    def mark(self, seat: int) -> str:
        """Return the words that a seat shows under its cards."""
        return "safe" if seat in self.table.out else self.judge.mark(seat)

    def scores(self) -> Sequence[float]:
        """Rank the safe seats in the order in which they left, and the rest by fewest cards."""
        table = self.table
        return [
            table.seats - table.out.index(seat) if seat in table.out else -table.owned(seat)
            for seat in range(table.seats)
        ]

    def finish_on_time(self) -> None:
        cards = [len(stack) for stack in self.stacks]
        self.finish([seat for seat, held in enumerate(cards) if held == min(cards)], self.time_is_up)

    def _take_turn(self, seat: int) -> None:
        self.turn_card(seat)
        self.turns.seat = self.turns.after(seat)
        self.settle()

    def _flinch(self, move: Input) -> None:
        why = "Too early" if self.judge.is_stale(move) else self.explain_foul()
        self.note_foul(move.seat, f"{why}: {who(move.seat)} flinched.")
        self._hand_pile([move.seat])

    def _play_out_of_turn(self, move: Input) -> None:
        if move.forgiven:
            forgive(self.table, move.seat)
            return
        self.note_foul(move.seat, f"{pace.OUT_OF_TURN_FOUL}: {who(move.seat)} flinched.", still=True)
        self.pace.drop_early_plays()
        self._hand_pile([move.seat])
        self.settle()

    def _takers(self, losers: Sequence[int]) -> list[int]:
        """Sort the losers in turn order, from after the seat that played. The first of them will lead."""
        seats, direction = self.table.seats, self.turns.direction
        return sorted(losers, key=lambda seat: (direction * (seat - self.last_to_play) - 1) % seats)

    def _hand_pile(self, losers: Sequence[int], why: str = "") -> None:
        takers = self._takers(losers)
        if len(takers) == 1:
            self.pile.capture(takers[0], why)
        else:
            self.pile.deal_out(takers, why)
        self.judge.clear()
        self.pace.table_cleared()
        self.pile_taken()
        self.turns.give(takers[0])
        self._break_circle(takers[0])

    def _break_circle(self, leader: int) -> None:
        """Pass the lead on when a position keeps coming back.

        Otherwise a lone Ace would return for ever to a player whose rival slaps every card unseen.
        """
        position = (leader, *map(tuple, self.stacks))
        self._positions[position] += 1
        if self._positions[position] == CIRCLES:
            self._positions.clear()
            self.turns.seat = self.turns.after(leader)
            self.table.tell(LeadPassed(text="The same cards keep coming back: the lead passes on."))
