"""Games in which cards go onto one pile in turn, and the first good slap takes it.

A game of this family is a `Recipe`. After every change `_settle` works out who may play,
which timer should run and whether the game is over, so no rule has to remember to.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cardslap.engine.board import Facts
from cardslap.engine.cards import Card, format_cards
from cardslap.engine.errors import Refused
from cardslap.engine.events import counted, who
from cardslap.engine.game import Game
from cardslap.engine.inputs import Input, Offer
from cardslap.engine.race import Race
from cardslap.engine.table import Table
from cardslap.kit import patterns
from cardslap.kit.challenge import Challenge
from cardslap.kit.comeback import Comeback
from cardslap.kit.deal import deal_stacks
from cardslap.kit.first_wins import FirstWins
from cardslap.kit.judge import LOCK_CARDS, Call, Judge, let_off
from cardslap.kit.pace import Pace
from cardslap.kit.patterns import Pattern
from cardslap.kit.pile import Pile
from cardslap.kit.reflex import GESTURE, PLAY, SLAP
from cardslap.kit.repeats import Repeats
from cardslap.kit.turns import Turns

UNCLAIMED_MS = 2000
GRAB_MS = 1500
GRABBERS_NAMED = 3
PILING_ON_MS = 600


@dataclass(frozen=True, kw_only=True)
class Recipe:
    cards: list[Card]
    patterns: tuple[Pattern, ...]
    penalty: str
    """`burn`, `share`, `forfeit` or `none`."""
    slap_in: str
    """`once`, `three-strikes` or `always`."""
    win: str
    """`all-cards`, `last-stack` or `last-in`."""
    burn: int = 0
    even_deal: bool = True
    challenge: Callable[[Turns], Challenge] | None = None
    shuffle_captures: bool = False
    cardless_foul_is_fatal: bool = True
    facts: Callable[[Sequence[Card]], Facts] = lambda run: {}
    """What else the table shows, from the cards played since the last capture."""


class SlapPile(Game):
    def __init__(self, table: Table, recipe: Recipe) -> None:
        super().__init__(table)
        self._recipe = recipe
        self._grabbing = table.rules.on("texas")
        self._pile = Pile(table)
        self._stacks = self._pile.stacks
        self._turns = Turns(table.seats, self._stacks.__getitem__)
        self._challenge = recipe.challenge(self._turns) if recipe.challenge else None
        self._pace = Pace(table, self._turn_card)
        self._judge = Judge(table, self._pace)
        self._races = FirstWins(
            table, decided=self._decided, closed=self._won, linger_ms=GRAB_MS if self._grabbing else None
        )
        self._comeback = Comeback(
            table, self._stacks, recipe.slap_in, foul_is_fatal=recipe.cardless_foul_is_fatal
        )
        self._repeats = Repeats()
        self._collect = table.timer(self._collected)
        self._stalled_ms: int | None = None
        self._forfeited: set[int] = set()
        self._grabbed: Counter[int] = Counter()
        self._grabbed_on: list[Card] = []
        self._last_to_play = table.leader
        self._gestures = table.rules.on("forehead") or any(p.needs_gesture for p in recipe.patterns)

    def deal(self) -> None:
        recipe = self._recipe
        self._pile.under += deal_stacks(self.table, self._stacks, recipe.cards[:], even=recipe.even_deal)
        if self._pile.under:
            self._judge.show()
        self._turns.give(self.table.leader)
        self._settle()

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
        if move.do == "play":
            self._pace.play(move.seat)
        elif move.do == "slap":
            self._slap(move)
        elif move.do == "gesture" and self._gestures:
            self._judge.gesture(move)
            self._pace.drop_early_play()
        else:
            raise Refused("These rules have no such move.")

    def facts(self) -> Facts:
        active, grab = self._recipe.patterns, self._grabbing and self._races.running
        return {
            "slap-on": [pattern.name for pattern in active],
            "fan": patterns.fan(active, self._pile.run),
            "grab": grab,
            **({"grabbed-on": format_cards(self._grabbed_on)} if grab and self._grabbed else {}),
            "marks": [self._mark(seat) for seat in range(self.table.seats)],
            **(self._challenge.facts() if self._challenge else {}),
            **self._races.facts(),
            **self._recipe.facts(self._pile.run),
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
        pile = self._pile
        self._comeback.chance_ended(self._challenger)
        card = pile.turn_card(seat)
        self._last_to_play = seat
        if made := patterns.find(self._recipe.patterns, pile.run, pile.under):
            self._judge.show(made.title, needs_gesture=made.needs_gesture)
            self._comeback.combination_made(seat)
            self._repeats.forget()
        else:
            self._judge.show()
        if self._challenge:
            self._challenge.card_turned(seat, card)
        else:
            self._turns.seat = self._turns.after(seat)
        self._settle()

    def _slap(self, move: Input) -> None:
        if move.seat in self._forfeited:
            raise Refused("You may not slap this pile.")
        call, chance = self._judge.call(move), self._judge.chance
        assert chance
        if self._races.is_dead(chance):
            raise Refused("That was a dead heat.")
        if self._races.running:
            self._slap_after_first(move, call)
        elif call is Call.GOOD:
            self._races.enter(chance, move)
        elif call is Call.COVERED:
            let_off(self.table, move.seat)
        else:
            self._foul(move, "Too early" if self._judge.is_stale(move) else "Nothing to slap")
        self._pace.drop_early_play()
        self._settle()

    def _slap_after_first(self, move: Input, call: Call) -> None:
        race = self._races.race
        assert race
        if call is not Call.GOOD:
            raise Refused("That slap was for an earlier card.")
        if self._grabbing and race.verdict == "first" and self._pile:
            race.enter(move)
            self._drag(move.seat)
        elif self.table.rules.on("safe-slaps") and self._pile and move.ms - race.first.ms > PILING_ON_MS:
            self._foul(move, "Piling on")
        elif move.seat in race.answers:
            raise Refused("Your hand is already down.")
        else:
            race.enter(move)

    def _foul(self, move: Input, why: str) -> None:
        self._judge.book(move)
        seat = move.seat
        cost = self._pay(seat) if self._stacks[seat] else self._pay_without_cards(seat)
        if not cost:
            self._judge.lock(seat)
            cost = f"may not slap the next {LOCK_CARDS} cards"
        self.table.tell("foul", seat, f"{why}: {who(seat)} {cost}.")

    def _pay(self, seat: int) -> str:
        penalty = self._recipe.penalty
        if penalty == "burn" and (burned := self._pile.burn(seat, self._recipe.burn)):
            self.table.tell("burn", seat, count=burned)
            return f"burns {counted(burned)}"
        if penalty == "share" and (given := self._pile.share(seat)):
            return f"gives away {counted(given)}"
        if penalty == "forfeit":
            self._forfeited.add(seat)
            return "may not slap this pile"
        return ""

    def _pay_without_cards(self, seat: int) -> str:
        race = self._races.race
        protected = race.first.seat if race and self._races.running else self._challenger
        cost = self._comeback.foul(seat, protected)
        if self._recipe.penalty == "forfeit":
            self._forfeited.add(seat)
        return cost

    def _decided(self, race: Race) -> None:
        if race.verdict == "first":
            if self._challenge:
                self._challenge.end()
            if self._grabbing:
                self._grabbed_on = self._pile.run[-patterns.fan(self._recipe.patterns, self._pile.run) :]
                self._drag(race.named[0])
        self._settle()

    def _drag(self, seat: int) -> None:
        self._pile.drag(seat)
        self._grabbed[seat] += 1

    def _won(self, race: Race) -> None:
        best = self._grabbed.most_common(GRABBERS_NAMED)
        shares = ", ".join(f"{who(seat)} {cards}" for seat, cards in best)
        self._capture(race.named[0], f"Grabbed by {shares}" if shares else "")
        self._grabbed.clear()

    def _collected(self) -> None:
        challenger = self._challenger
        if challenger is not None:
            self._capture(challenger, "Challenge won")
            return
        still_in = self.table.seats_in()
        taker = min(still_in, key=lambda seat: (seat - self._last_to_play) % self.table.seats)
        self._capture(taker, "Nobody has a card left")

    def _capture(self, seat: int, why: str = "") -> None:
        self._pile.capture(seat, why, shuffled=self._recipe.shuffle_captures)
        if self._challenge:
            self._challenge.end()
        self._comeback.chance_ended(None)
        self._forfeited.clear()
        self._judge.clear()
        self._pace.table_cleared()
        self._stalled_ms = None
        if self._repeats.seen_before((seat, *map(tuple, self._stacks))):
            self._reshuffle()
        self._turns.give(seat)
        self._settle()

    def _reshuffle(self) -> None:
        for stack in self._stacks:
            self.table.rng.shuffle(stack)
        self._repeats.forget()
        self.table.tell("reshuffle", text="The game was going round in a circle: the stacks are reshuffled.")

    def _settle(self) -> None:
        if self._races.running:
            self._pace.open_to(None)
            self._collect.stop()
            return
        challenge, turns = self._challenge, self._turns
        if turns.seat is not None and not self._stacks[turns.seat]:
            if challenge and challenge.challenger is not None:
                if challenge.tries:
                    challenge.payer_ran_out(turns.seat)
            else:
                turns.give(turns.seat)
        failed = challenge is not None and challenge.failed
        self._pace.open_to(None if failed else turns.seat)
        if self._pace.seat is None:
            self._lie(self.table.rules.number("collect-ms") if failed else UNCLAIMED_MS)
        if not all(self._stacks):
            self._check_end()

    def _lie(self, wait_ms: int) -> None:
        """Nobody can play, so the pile lies. A dead heat or a false slap does not restart the wait."""
        if self._stalled_ms is None:
            self._stalled_ms = self.table.now
        self._collect.start(self._stalled_ms + wait_ms)

    def _check_end(self) -> None:
        win, still_in = self._recipe.win, self.table.seats_in()
        holders = [seat for seat in still_in if self._stacks[seat]]
        if len(still_in) == 1:
            self.finish(still_in, f"{who(still_in[0])} is the last player in.")
        elif len(holders) != 1:
            return
        elif win != "last-in" and not self._pile:
            self.finish(holders, f"{who(holders[0])} has every card.")
        elif win == "last-stack" and self._challenger is None:
            self.finish(holders, f"{who(holders[0])} has the last stack.")
