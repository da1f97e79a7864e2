"""In these last-slap games players count aloud and shed cards. The last player to hold any loses."""

from collections.abc import Sequence
from typing import NamedTuple

from cardslap.engine.cards import KING, RANK_NAMES
from cardslap.engine.events import who
from cardslap.engine.options import Rules, Value, switch
from cardslap.engine.spec import Reaction
from cardslap.engine.table import Table
from cardslap.kit import count, own, patterns, reflex
from cardslap.kit.count import CountFacts
from cardslap.kit.deal import deal_stacks
from cardslap.kit.events import WentOut
from cardslap.kit.facts import PileFacts, SlapOnFacts
from cardslap.kit.last_slap import FALSE_SLAP, LastSlap, LastSlapFacts
from cardslap.kit.pace import OUT_OF_TURN, fouls_out_of_turn
from cardslap.kit.patterns import Pattern, Run

SILENT = switch("silent", "The calls are not shown: everybody counts in their heads.").under(
    "play", "Silent count"
)
STRICT_RULES: dict[str, Value] = reflex.NO_GRACE | {OUT_OF_TURN.name: "foul"}
MATCH_DIFFICULTY = 0.2
SILENT_MATCH_DIFFICULTY = 0.6


class PileDemand(NamedTuple):
    """This says how the top of the pile must be answered. The rules and the bots both use it."""

    title: str = ""
    """The title is empty if the pile must not be slapped."""
    needs_gesture: bool = False
    difficulty: float = 0
    by_count: bool = False
    """This is True if only somebody who knows the count can tell that a slap is due."""
    trap: str = ""
    """This says why a pile that looks slappable is not."""


MATCH = PileDemand("Match", difficulty=MATCH_DIFFICULTY, by_count=True)
PLAIN = PileDemand()


def slapped_under(rules: Rules) -> tuple[Pattern, ...]:
    return patterns.PAIR, *own.patterns(rules)


def flinching(rules: Rules) -> str:
    return FALSE_SLAP + " Playing out of turn counts as a false slap." * fouls_out_of_turn(rules)


def read(slapped: Sequence[Pattern], run: Run, calls: int) -> PileDemand:
    if made := patterns.find(slapped, run):
        return PileDemand(made.title, made.needs_gesture, made.difficulty)
    return MATCH if run[-1].rank == count.called(calls) else PLAIN


def reaction(demand: PileDemand, run: Run, calls: int, *, silent: bool, load: float = 0) -> Reaction | None:
    """Return what a person would press.

    People lose count, so they miss a match or slap a card that is one off.
    """
    if not demand.title:
        tempting = demand.trap or count.one_off(run[-1].rank, calls) or patterns.near_miss(run)
        return reflex.TEMPTATION if tempting else None
    title = f"{demand.title}, with the {run[-1].pretty}"
    if demand.by_count and silent:
        longer_the_harder = min(calls, KING) / KING * (1 - SILENT_MATCH_DIFFICULTY)
        return Reaction((reflex.SLAP,), SILENT_MATCH_DIFFICULTY + longer_the_harder, slips=((),), title=title)
    plain = reflex.slap_reaction(min(1, demand.difficulty + load), gesture=demand.needs_gesture)
    return plain._replace(title=title)


class CalledFacts(LastSlapFacts, PileFacts, SlapOnFacts, CountFacts):
    pass


class CalledPile(LastSlap):
    """A match with the call is slapped, and so is a pair. Whoever has run out leaves, safe."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.calls = 0
        self.demand = PLAIN
        self._slapped = slapped_under(table.rules)

    @property
    def silent(self) -> bool:
        return self.table.rules[SILENT]

    def deal(self) -> None:
        deal_stacks(self.table, self.stacks, own.cards(self.table.rules), even=False)
        self.cardless_leave()
        self.turns.give(self.table.leader)
        self.settle()

    def turn_card(self, seat: int) -> None:
        self.cardless_leave()
        self.pile.turn_card(seat)
        self.last_to_play = seat
        self.calls += 1
        self.show(read(self._slapped, self.pile.run, self.calls))

    def show(self, demand: PileDemand) -> None:
        self.demand = demand
        self.judge.show(demand.title, needs_gesture=demand.needs_gesture)

    def pile_taken(self) -> None:
        self.calls, self.demand = 0, PLAIN
        self.cardless_leave()

    def cardless_leave(self) -> None:
        for seat in self.table.seats_in():
            if not self.stacks[seat]:
                self.table.out.append(seat)
                self.table.tell(WentOut(seat, f"{who(seat)} has no cards left, and is safe."))

    def explain_foul(self) -> str:
        top, call = self.pile.run[-1], RANK_NAMES[count.called(self.calls)]
        return self.demand.trap or f"{top.pretty} on the call of {call}"

    def check_end(self) -> None:
        still_in = self.table.seats_in()
        if len(still_in) == 1:
            self.lose(still_in[0], f"{who(still_in[0])} is the last player in, and loses.")

    def lose(self, loser: int, reason: str) -> None:
        self.finish([seat for seat in range(self.table.seats) if seat != loser], reason)

    def facts(self) -> CalledFacts:
        call = None if self.silent else count.spoken(self.calls)
        slap_on = ["match", *(pattern.name for pattern in self._slapped)]
        fan = patterns.fan(self._slapped, self.pile.run)
        return {**super().facts(), "slap-on": slap_on, "fan": fan, "call": call}

    def mark(self, seat: int) -> str:
        return super().mark(seat) or ("" if self.stacks[seat] else "no cards")
