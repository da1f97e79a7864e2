"""Snap Slap."""

from cardslap.engine.options import Rules
from cardslap.engine.spec import Spec
from cardslap.kit import kids, last_in, own, reflex
from cardslap.kit.patterns import PAIR
from cardslap.kit.slap_judge import FOREHEAD

GOAL = "Turn cards in turn. When two in a row have one {}, the first slap takes the pile."


def how_to_play(rules: Rules) -> list[str]:
    return [
        "A pile that you win goes under your stack as it is, and you lead.",
        *last_in.how_to_play(rules, "pair"),
    ]


SPEC = Spec(
    id="snap-slap",
    title="Snap Slap",
    kind="first-slap",
    wildness=1,
    party_rules=last_in.party_rules,
    pitch="One pile, one rule: slap the pairs.",
    picture="3C 7S 7H",
    cry="Pair!",
    min_players=2,
    max_players=10,
    options=(own.OWN, *last_in.OPTIONS),
    presets=last_in.PRESETS,
    actions=reflex.ACTIONS,
    goal=lambda rules: f"{GOAL.format(kids.likeness(rules))} {last_in.aim(rules)}",
    how_to_play=how_to_play,
    new=lambda table: last_in.new(table, PAIR, shuffle_captures=False),
    controls=lambda rules, seats: reflex.controls(rules, "head" if rules[FOREHEAD] else ""),
    instinct=lambda rules: reflex.pile_instinct(rules, [PAIR, *own.patterns(rules)]),
    check=own.check,
    joinable=True,
    tableau="pile",
    bot="reflex",
)
