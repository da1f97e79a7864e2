"""The rules in force, each a trigger and an effect, and what they make of the top of the pile."""

from collections.abc import Sequence
from functools import lru_cache

from cardslap.engine.cards import RANK_LABELS, RANK_NAMES, RANKS
from cardslap.engine.options import Rules
from cardslap.games.extreme_irish_snap.options import JACKS_REVERSE, RUNS
from cardslap.kit import called_pile, count, patterns
from cardslap.kit.called_pile import MATCH, PileDemand
from cardslap.kit.patterns import Pattern, Run

TRIGGERS = {
    RANK_LABELS[rank]: patterns.rank(RANK_NAMES[rank], rank, f"{RANK_LABELS[rank]}S") for rank in RANKS
} | {pattern.name: pattern for pattern in patterns.PATTERNS if pattern.name != "jokers"}
EFFECTS = {
    "slap": "is slapped",
    "salute": "is saluted, then slapped",
    "never": "is never slapped",
    "reverse": "reverses the direction of play",
    "silence": "switches silence on or off",
}
AVOIDED = tuple(TRIGGERS[trigger] for trigger in ("Q", "K", "pair"))
ADDED_DIFFICULTY = 0.4

Rule = tuple[str, str]
"""A rule is a trigger and an effect."""


def standing_rules(rules: Rules) -> tuple[Rule, ...]:
    optional = {JACKS_REVERSE: ("J", "reverse"), RUNS: ("sequence", "slap")}
    always = (("pair", "slap"), ("Q", "slap"), ("K", "salute"), ("7", "silence"))
    return always + tuple(rule for option, rule in optional.items() if rules[option])


class ActiveRules:
    def __init__(
        self, standing: Sequence[Rule], added: Sequence[Rule], avoidance: bool, own: Sequence[Pattern]
    ) -> None:
        self._avoidance = avoidance
        self._by_effect: dict[str, list[Pattern]] = {effect: [] for effect in EFFECTS}
        for trigger, effect in (*standing, *added):
            pattern = TRIGGERS[trigger]._replace(needs_gesture=effect == "salute")
            if (trigger, effect) not in standing:
                pattern = pattern._replace(difficulty=max(pattern.difficulty, ADDED_DIFFICULTY))
            elif trigger == "sequence":
                pattern = pattern._replace(name="run")
            self._by_effect[effect].append(pattern)
        self._by_effect["slap"] += own
        # A salute comes first: a pair of Kings needs one too.
        self._slapped = self._by_effect["salute"] + self._by_effect["slap"]
        self.watched = [pattern for each in self._by_effect.values() for pattern in each]

    def sets_off(self, effect: str, run: Run) -> bool:
        return patterns.find(self._by_effect[effect], run) is not None

    def read(self, run: Run, calls: int, *, bare_call_next: bool) -> PileDemand:
        """With `bare_call_next` the seat in turn has no card, so its call may be slapped in advance."""
        if barred := patterns.find(self._by_effect["never"], run):
            return PileDemand(trap=f"{barred.title} is never slapped")
        rank = run[-1].rank
        if self._avoidance and rank == count.called(calls) and (made := patterns.find(AVOIDED, run)):
            return PileDemand(trap=f"A {made.name} that matches the call is avoided")
        demand = called_pile.read(self._slapped, run, calls)
        if not demand.title and bare_call_next and rank == count.called(calls + 1):
            return MATCH._replace(difficulty=1)
        return demand


@lru_cache(maxsize=64)
def active_rules(
    standing: tuple[Rule, ...], added: tuple[Rule, ...], avoidance: bool, own: tuple[Pattern, ...]
) -> ActiveRules:
    return ActiveRules(standing, added, avoidance, own)
