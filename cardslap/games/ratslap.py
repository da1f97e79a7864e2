"""Egyptian Rat Slap."""

from functools import partial

from cardslap.engine.cards import deck
from cardslap.engine.events import counted
from cardslap.engine.options import MINUTES, Preset, Rules, choice, number, switch
from cardslap.engine.spec import Spec
from cardslap.engine.table import Table
from cardslap.kit import first_wins, judge, pace, patterns, reflex
from cardslap.kit.challenge import Challenge
from cardslap.kit.slap_pile import Recipe, SlapPile

OPTIONS = (
    *(pattern.option(on=pattern is patterns.PAIR) for pattern in patterns.PATTERNS),
    choice(
        "sequence-order",
        "played|any",
        "Whether a sequence must run in the order played; with any, 5 7 6 counts.",
    ).under("slap", "Order of a sequence"),
    number("sequence-length", 3, "How many ranks make a sequence.", low=3, high=4).under(
        "slap", "Length of a sequence"
    ),
    choice(
        "penalty",
        "burn|share|forfeit|none",
        "A false slap burns cards, gives each player one, forfeits this pile, or only locks your key.",
    ).under("penalties", "A false slap"),
    number("burn", 2, "How many cards a false slap burns.", high=52).under("penalties", "Cards to burn"),
    choice(
        "slap-in",
        "once|three-strikes|always",
        "With no cards you may slap back in: on the next combination, until three false slaps, or always.",
    ).under("winning", "Slapping back in"),
    choice(
        "win", "all-cards|last-stack", "Win by taking every card, or by being the only player with a stack."
    ).under("winning", "To win"),
    MINUTES,
    choice(
        "short-payer",
        "fails|passes",
        "Running out of cards in a challenge fails it, or passes your tries to the next player.",
    ).under("play", "Running out in a challenge"),
    switch(
        "ten-saves", "A 10 turned as a try ends the challenge, and the pile stays.", example="KS 4D 10H"
    ).under("play", "A ten saves you"),
    switch(
        "texas", "A good slap starts a grab: for 1.5 s every press of a slap key drags off one card."
    ).under("play", "Texas grab"),
    judge.FOREHEAD,
    judge.SAME_HAND,
    pace.FEINTS,
    switch(
        "safe-slaps", "No piling on: a slap more than 600 ms after the winning one is a false slap."
    ).under("penalties", "No piling on"),
    pace.AUTO_FLIP,
    pace.DWELL,
    judge.GRACE,
    first_wins.TIE,
    first_wins.LINGER,
    number(
        "collect-ms", 1200, "The pile lies this long after a failed challenge.", high=5000, step=100
    ).under("timing", "Pause after a challenge"),
)

PRESETS = (
    Preset(
        "party",
        "Three things to slap, nobody sits out, five minutes.",
        {"sandwich": True, "marriage": True, "slap-in": "always", "minutes": 5},
    ),
    Preset("classic", "Pairs only, played to the last card."),
    Preset(
        "quick",
        "Pairs and sandwiches; the last stack wins; three minutes.",
        {"sandwich": True, "win": "last-stack", "minutes": 3},
    ),
    Preset(
        "chaos",
        "Every combination, and a grab for every pile; five minutes.",
        {pattern.name: True for pattern in patterns.PATTERNS}
        | {"texas": True, "slap-in": "three-strikes", "minutes": 5},
    ),
)


def new(table: Table) -> SlapPile:
    rules = table.rules
    recipe = Recipe(
        cards=deck(jokers=2 if rules.on("jokers") else 0),
        patterns=patterns.in_force(rules),
        penalty=rules.word("penalty"),
        burn=rules.number("burn"),
        slap_in=rules.word("slap-in"),
        win=rules.word("win"),
        challenge=partial(
            Challenge, ten_saves=rules.on("ten-saves"), short_passes=rules["short-payer"] == "passes"
        ),
    )
    return SlapPile(table, recipe)


def goal(rules: Rules) -> str:
    aim = "take every card" if rules["win"] == "all-cards" else "be the only player with a stack"
    slap = "Slap a combination first, and the pile is yours." if patterns.in_force(rules) else "Never slap."
    return f"{slap} Answer a J, Q, K or A with another, or its player takes the pile. To win, {aim}."


def how_to_play(rules: Rules) -> list[str]:
    false_slap = {
        "burn": f"burns {counted(rules.number('burn'))} from your stack under the pile",
        "share": "costs one card to every other player who has cards",
        "forfeit": "bars you from slapping until this pile is taken",
        "none": "locks your slap key for the next three cards",
    }[rules.word("penalty")]
    way_back = {
        "once": "you have one chance: win the next combination, with no false slap, or you are out",
        "three-strikes": "you may slap back in until your third false slap",
        "always": "you may always slap back in, but a false slap locks your key for three cards",
    }[rules.word("slap-in")]
    short = "fails it" if rules["short-payer"] == "fails" else "passes your tries to the next player"
    return [
        "A letter card challenges the next player to turn one too: 1 try for a Jack, 2 for a Queen, "
        "3 for a King, 4 for an Ace. If they do, the challenge passes on. If not, the challenger "
        f"takes the pile. Running out of cards {short}. A good slap beats any challenge.",
        f"A false slap {false_slap}. With no cards {way_back}.",
    ]


SPEC = Spec(
    id="ratslap",
    title="Egyptian Rat Slap",
    aliases=("ers", "ratscrew"),
    kind="first-slap",
    pitch="Turn cards, pay for letters, and slap the pairs first.",
    picture="KS 4D 9C 9H",
    cry="Pair!",
    min_players=2,
    max_players=10,
    options=OPTIONS,
    presets=PRESETS,
    actions=reflex.ACTIONS,
    goal=goal,
    how_to_play=how_to_play,
    new=new,
    controls=lambda rules, seats: reflex.controls(rules, "head" if rules.on("forehead") else ""),
    instinct=lambda rules: reflex.pile_instinct(rules, patterns.in_force(rules)),
    tableau="pile",
    bot="reflex",
)
