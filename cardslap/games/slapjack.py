"""Slapjack."""

from cardslap.engine.cards import JACK, KING
from cardslap.engine.options import Rules, switch
from cardslap.engine.spec import Control, Spec
from cardslap.engine.table import Table
from cardslap.kit import kids, last_in, own, patterns, reflex
from cardslap.kit.patterns import Pattern, Run
from cardslap.kit.slap_judge import FOREHEAD
from cardslap.kit.slap_pile import SlapPile

JACKS = patterns.rank("Jack", JACK, "JS")
KINGS = patterns.rank("King", KING, "KH", needs_gesture=True)
STARS = patterns.rank("Star", JACK, "JS")
CROWNS = patterns.rank("Crown", KING, "KH", needs_gesture=True)
KING_SALUTE = switch(
    "king-salute", "Kings are slapped in place of Jacks, after a salute.", example="KH"
).under("slap", "Salute the King")


def wanted(rules: Rules) -> Pattern:
    if rules[kids.PICTURES]:
        return CROWNS if rules[KING_SALUTE] else STARS
    return KINGS if rules[KING_SALUTE] else JACKS


def wanted_rank(rules: Rules) -> int:
    return KING if rules[KING_SALUTE] else JACK


def new(table: Table) -> SlapPile:
    return last_in.new(table, wanted(table.rules), shuffle_captures=True, wanted=wanted_rank(table.rules))


def is_court_card(run: Run) -> bool:
    return run[-1].rank >= JACK


def controls(rules: Rules, seats: int) -> tuple[Control, ...]:
    gesture = "salute" if rules[KING_SALUTE] else "head" if rules[FOREHEAD] else ""
    return reflex.controls(rules, gesture)


def goal(rules: Rules) -> str:
    card = wanted(rules).title
    deed = f"salute a {card} and slap it" if rules[KING_SALUTE] else f"slap a {card}"
    return f"Turn cards in turn. Be the first to {deed} and the pile is yours. {last_in.aim(rules)}"


def how_to_play(rules: Rules) -> list[str]:
    return [
        "A pile that you win is shuffled and goes under your stack, and you lead.",
        *last_in.how_to_play(rules, wanted(rules).title),
    ]


SPEC = Spec(
    id="slapjack",
    title="Slapjack",
    aliases=("slaps",),
    kind="first-slap",
    wildness=1,
    party_rules=last_in.party_rules,
    pitch="See a Jack, slap it. Nothing to learn.",
    picture="4D 8C JS",
    cry="Jack!",
    min_players=2,
    max_players=10,
    options=(KING_SALUTE, own.OWN, *last_in.OPTIONS),
    presets=last_in.PRESETS,
    actions=reflex.ACTIONS,
    goal=goal,
    how_to_play=how_to_play,
    new=new,
    controls=controls,
    instinct=lambda rules: reflex.pile_instinct(
        rules, [wanted(rules), *own.patterns(rules)], tempting=is_court_card
    ),
    check=lambda rules: own.check(rules, [wanted_rank(rules)]),
    joinable=True,
    tableau="pile",
    bot="reflex",
)
