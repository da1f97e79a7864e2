"""These are Rat Slap's options, and the combinations that they switch on."""

from cardslap.engine.cards import RANK_LABELS
from cardslap.engine.options import MINUTES, Options, Rules, choice, number, switch
from cardslap.kit import first_wins, own, pace, patterns, slap_judge
from cardslap.kit.deal import DECKS
from cardslap.kit.patterns import PAIR, PATTERNS, Pattern

_ALIASES = {
    "pair": ("double", "doubles", "pairs"),
    "sequence": ("run", "runs", "straight"),
    "double-decker": ("big-mac", "hoagie"),
    "bottoms-up": ("top-bottom",),
    "sixty-nine": ("69",),
}
COMBINATIONS = {
    each.name: switch(each.name, each.about, on=each is PAIR, example=each.example)
    .under("slap")
    .also(*_ALIASES.get(each.name, ()))
    for each in PATTERNS
}
SEQUENCE, JOKERS = COMBINATIONS["sequence"], COMBINATIONS["jokers"]
SEQUENCE_ORDER = choice(
    "sequence-order", "played|any", "Whether a sequence must run in the order played; with any, 5 7 6 counts."
).under("slap", "Order of a sequence")
SEQUENCE_LENGTH = number("sequence-length", 3, "How many ranks make a sequence.", low=3, high=4).under(
    "slap", "Length of a sequence"
)
PENALTY = choice(
    "penalty",
    "burn|share|forfeit|none|pile",
    "A false slap burns cards, gives each player one, forfeits this pile, only locks your key, "
    "or gives the pile away.",
).under("penalties", "A false slap")
BURN = number(
    "burn", 2, "How many cards a false slap burns; 0 locks your key for three cards.", high=52
).under("penalties", "Cards to burn")
SLAP_IN = choice(
    "slap-in",
    "once|three-strikes|always|never",
    "With no cards you may slap back in: on the next combination, until three false slaps, always or never.",
).under("winning", "Slapping back in")
WIN = choice(
    "win", "all-cards|last-stack", "Win by taking every card, or by being the only player with a stack."
).under("winning", "To win")
SHORT_PAYER = choice(
    "short-payer",
    "fails|passes",
    "Running out of cards in a challenge fails it, or passes your tries to the next player.",
).under("play", "Running out in a challenge")
TEN_SAVES = switch(
    "ten-saves", "A 10 turned as a try ends the challenge, and the pile stays.", example="KS 4D 10H"
).under("play", "A ten saves you")
REVERSE = choice(
    "reverse", "|".join(("none", *RANK_LABELS[1:])), "A card of this rank turns the direction of play."
).under("play", "Reversing rank")
TEXAS = switch(
    "texas", "A good slap starts a grab: for 1.5 s every press of a slap key drags off one card."
).under("play", "Texas grab")
SAFE_SLAPS = switch("safe-slaps", "A slap more than 600 ms after the winning one is a false slap.").under(
    "penalties", "No piling on"
)
COLLECT = number(
    "collect-ms", 1200, "The pile lies this long after a failed challenge.", high=5000, step=100
).under("timing", "Pause after a challenge")

OPTIONS: Options = (
    *COMBINATIONS.values(),
    SEQUENCE_ORDER,
    SEQUENCE_LENGTH,
    own.OWN,
    PENALTY,
    BURN,
    pace.OUT_OF_TURN,
    SLAP_IN,
    WIN,
    MINUTES,
    DECKS,
    SHORT_PAYER,
    TEN_SAVES,
    REVERSE,
    TEXAS,
    slap_judge.FOREHEAD,
    slap_judge.SAME_HAND,
    pace.FEINTS,
    SAFE_SLAPS,
    pace.AUTO_FLIP,
    pace.DWELL,
    slap_judge.GRACE,
    first_wins.TIE,
    first_wins.LINGER,
    COLLECT,
)


def reversing_rank(rules: Rules) -> int | None:
    return RANK_LABELS.index(rules[REVERSE]) if rules[REVERSE] != REVERSE.default else None


def combinations(rules: Rules) -> tuple[Pattern, ...]:
    """Returns the combinations that are switched on, with the plainest first."""
    chosen = [each for each in PATTERNS if rules[COMBINATIONS[each.name]] and each.name != SEQUENCE.name]
    if rules[SEQUENCE]:
        chosen.append(patterns.sequence(rules[SEQUENCE_LENGTH], any_order=rules[SEQUENCE_ORDER] == "any"))
    return tuple(sorted([*chosen, *own.patterns(rules)], key=lambda pattern: pattern.difficulty))
