"""What Extreme Irish Snap adds to a called pile: silence, players without cards, and rules of their own."""

from collections.abc import Sequence
from typing import TypedDict

from cardslap.engine.errors import Refused
from cardslap.engine.events import who
from cardslap.engine.inputs import Input, Offer
from cardslap.engine.race import Race
from cardslap.engine.table import Table
from cardslap.games.extreme_irish_snap.active_rules import (
    EFFECTS,
    TRIGGERS,
    ActiveRules,
    Rule,
    active_rules,
    standing_rules,
)
from cardslap.games.extreme_irish_snap.options import AVOIDANCE, LEAVE, OWN_RULE, RUNS
from cardslap.kit import own, patterns
from cardslap.kit.called_pile import PLAIN, CalledFacts, CalledPile, PileDemand
from cardslap.kit.events import RuleAdded
from cardslap.kit.facts import AskedFacts
from cardslap.kit.last_slap import UNCLAIMED_MS
from cardslap.kit.reflex import GESTURE, SLAP

MOST_WHO_NEVER_LEAVE, MOST_PILES_IN_A_CROWD = 4, 500
"""Among more players `leave=never` would go on for days, so it lapses after this many piles."""
HANDICAP_SHARE = 0.75
"""A slow player often slaps only after seeing the other hands, and so seems slower than they are."""
_RULES = [(trigger, effect) for trigger in TRIGGERS for effect in EFFECTS]
NEW_RULES = tuple(Offer("rule", {"trigger": trigger, "effect": effect}) for trigger, effect in _RULES)


_BareCalls = TypedDict("_BareCalls", {"bare-calls": int})


class ExtremeFacts(CalledFacts, AskedFacts, _BareCalls):
    """`bare-calls` counts the calls that were made on this pile without a card."""

    hushed: bool
    added: list[Rule]


class ExtremeIrishSnap(CalledPile):
    answers = (SLAP, GESTURE)

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._standing = standing_rules(table.rules)
        self._own = own.patterns(table.rules)
        self._added: dict[str, str] = {}
        self._hushed = False
        self._hushed_card = False
        """The card that begins or ends a silence is called aloud."""
        self._first_last_time: int | None = None
        self._miss_breaks_run = True
        self._lawmaker: int | None = None
        self._unclaimed = table.timer(self._nobody_has_cards)

    @property
    def _active(self) -> ActiveRules:
        return active_rules(
            self._standing, tuple(self._added.items()), self.table.rules[AVOIDANCE], self._own
        )

    @property
    def silent(self) -> bool:
        return super().silent or self._hushed_card

    @property
    def paused(self) -> bool:
        return self._lawmaker is not None or not any(self.stacks)

    @property
    def turn(self) -> int | None:
        return self.pace.seat if self._lawmaker is None else self._lawmaker

    @property
    def handicap_share(self) -> float:
        return HANDICAP_SHARE

    def may_play(self, seat: int) -> bool:
        return seat not in self.table.out

    def offers(self, seat: int) -> Sequence[Offer]:
        if self._lawmaker is None:
            return super().offers(seat)
        return NEW_RULES if seat == self._lawmaker else ()

    def act(self, move: Input) -> None:
        if self._lawmaker is None:
            super().act(move)
        elif move.seat != self._lawmaker or move.do != "rule":
            raise Refused("A new rule is being picked.")
        elif Offer(move.do, move.arg) not in NEW_RULES:
            raise Refused('Name a trigger and an effect, such as {"trigger": "3", "effect": "slap"}.')
        else:
            self._add_rule(move.seat, *_RULES[NEW_RULES.index(Offer(move.do, move.arg))])

    def turn_card(self, seat: int) -> None:
        self.calls += 1
        self._hushed_card = self._hushed
        if self.stacks[seat]:
            self.pile.turn_card(seat)
            self.last_to_play = seat
            self._take_effect()
            self.show(self._read(seat))
        elif (demand := self._read(seat)).title != self.demand.title:
            self.show(demand)
        else:
            # The card keeps its chance, so a salute or a slap that is on its way still counts.
            self.demand = demand
            self.table.revise()

    def show(self, demand: PileDemand) -> None:
        missed = self.demand.title and not self.races.is_over(self.judge.window)
        if missed and self._miss_breaks_run:
            self._first_last_time = None
        super().show(demand)

    def use_old_rulings(self) -> None:
        self._miss_breaks_run = False

    def pile_taken(self) -> None:
        self._hushed_card = self._hushed
        self._unclaimed.stop()
        super().pile_taken()

    def cardless_leave(self) -> None:
        table = self.table
        endless = table.seats > MOST_WHO_NEVER_LEAVE and table.captures > MOST_PILES_IN_A_CROWD
        if table.captures and (table.rules[LEAVE] == "on-capture" or endless):
            super().cardless_leave()

    def race_closed(self, race: Race) -> None:
        first = race.first.seat
        twice = first == self._first_last_time
        self._first_last_time = None if twice else first
        if twice and race.verdict == "last" and self.table.rules[OWN_RULE]:
            self._lawmaker = first
        super().race_closed(race)

    def check_end(self) -> None:
        holders = [seat for seat, stack in enumerate(self.stacks) if stack]
        due = self.demand.title and not self.races.is_over(self.judge.window)
        if len(holders) == 1 and not due:
            self._lawmaker = None
            self.lose(holders[0], f"{who(holders[0])} is the only player with cards, and loses.")
        elif not holders and not due:
            self._nobody_has_cards()
        elif not holders and not self._unclaimed.running:
            self._unclaimed.start(self.table.now + UNCLAIMED_MS)

    def facts(self) -> ExtremeFacts:
        return {
            **super().facts(),
            "slap-on": [
                "match",
                "pair",
                "Q",
                "K",
                *["run"] * self.table.rules[RUNS],
                *(each.name for each in self._own),
            ],
            "fan": patterns.fan(self._active.watched, self.pile.run),
            "bare-calls": self.calls - len(self.pile.run),
            "hushed": self._hushed,
            "added": list(self._added.items()),
            "asked": [] if self._lawmaker is None else [self._lawmaker],
        }

    def _read(self, caller: int) -> PileDemand:
        if not self.pile.run:
            return PLAIN
        following = self.turns.after(caller)
        bare = following is not None and not self.stacks[following] and any(self.stacks)
        return self._active.read(self.pile.run, self.calls, bare_call_next=bare)

    def _take_effect(self) -> None:
        if self._active.sets_off("reverse", self.pile.run):
            self.turns.direction *= -1
        if self._active.sets_off("silence", self.pile.run):
            self._hushed, self._hushed_card = not self._hushed, False

    def _add_rule(self, seat: int, trigger: str, effect: str) -> None:
        self._added[trigger] = effect
        self._lawmaker = None
        self.table.tell(
            RuleAdded(seat, f"{who(seat)} adds a rule: {TRIGGERS[trigger].title} {EFFECTS[effect]}.")
        )
        self.table.revise()
        self.settle()

    def _nobody_has_cards(self) -> None:
        if not self.races.running:
            self.lose(self.last_to_play, f"{who(self.last_to_play)} was the last to hold a card, and loses.")
