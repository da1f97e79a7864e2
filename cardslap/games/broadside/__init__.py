"""Broadside, a sea fight with an ordinary deck."""

from cardslap.engine.options import MINUTES, Preset, Rules
from cardslap.engine.spec import Spec
from cardslap.games.broadside.events import EVENTS
from cardslap.games.broadside.fleet import OPEN_DISCARDS
from cardslap.games.broadside.game import DEADLOCK_ROUNDS, Broadside
from cardslap.kit.hands import OPEN_HANDS

ACTIONS = {
    "attack": 'Attack a seat: "3S at 1", or "3S 4H 10D at 1". With one rival afloat, the cards are enough.',
    "answer": 'Answer with an Evade, a Fair Wind, a Patrol or a Bribe: "8S".',
    "pass": "Give no answer.",
    "use": 'End your Becalmed with a Fair Wind, or your Wet Powder with a Veteran: "6H". It costs no turn.',
    "discard": 'In the brig, or with no attack to make, discard and draw: "2C".',
}


def goal(rules: Rules) -> str:
    return (
        "Attack a ship each turn, and answer the attacks on yours. Every card says what it does. "
        "Three hits sink a ship, and the last one afloat wins."
    )


def how_to_play(rules: Rules) -> list[str]:
    return [
        "You hold five cards, and replace each as you play it. On your turn you must attack if you can. "
        "If not, discard a Shot (any card, if you have none) and draw.",
        "Attacks. A Shot (2 to 5) is one hit. The Kraken (Joker) is one hit on an undamaged ship, and "
        "cannot be evaded. Becalmed (7) stops a ship's Shots for three turns. Wet Powder (9) makes its "
        "hits cost two Shots for three turns.",
        "Answers. Evade (8) dodges a Shot, unless the attacker has a Fair Wind (6). A Patrol (Ace) takes the "
        "hit, but sends the attacker to the brig, unless they Bribe it (5).",
        "Help. An Escort (Jack) joins you as you draw it, and keeps Shots off for five turns, or seven if it "
        "is of your suit. A Veteran (10) takes a Shot past an Escort, or the Kraken to a damaged ship. "
        "At no cost of a turn, a Fair Wind ends your Becalmed and a Veteran your Wet Powder.",
        "In the brig your turn is to discard and draw, until you draw a heart. You may still answer attacks.",
        f"After {DEADLOCK_ROUNDS} rounds with no hit, the fewest hits wins.",
    ]


SPEC = Spec(
    id="broadside",
    title="Broadside",
    kind="choices",
    wildness=5,
    party_rules=lambda seats: {"minutes": 1},
    best_for_at_most=4,
    pitch="A sea fight of shots, escorts, bribes and the Kraken.",
    picture="QS KS 4D 8C JOKER",
    min_players=2,
    max_players=10,
    options=(OPEN_HANDS, OPEN_DISCARDS, MINUTES),
    presets=(
        Preset("classic", "Fought until one ship is left."),
        Preset("quick", "The fewest hits after three minutes.", {"minutes": 3}),
        Preset("strict", "As at a real table: discards lie face up.", {"open-discards": True}),
    ),
    actions=ACTIONS,
    goal=goal,
    how_to_play=how_to_play,
    new=Broadside,
    best_on_time="fewest hits",
    tableau="own",
    bot="own",
    events=EVENTS,
    timed=False,
    tally=("hits", "hits"),
    stacked_by="deck",
)
