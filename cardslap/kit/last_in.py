"""These pile games have one thing to slap and no challenges. The last player in wins."""

from dataclasses import replace
from itertools import permutations

from cardslap.engine.cards import JACK
from cardslap.engine.options import Options, Preset, Rules, choice, switch
from cardslap.engine.table import Table
from cardslap.kit import kids, own, patterns, reflex, slap_judge
from cardslap.kit.combinations.odds import Odds
from cardslap.kit.comeback import SlapIn
from cardslap.kit.deal import DECKS, decks_in_play
from cardslap.kit.patterns import Pattern
from cardslap.kit.slap_judge import FORGIVE
from cardslap.kit.slap_pile import Penalty, Recipe, SlapPile, Win

WORTH_WAITING_FOR = 0.001

PENALTY = choice(
    "penalty", "none|share", "A false slap only locks your key, or gives each player one card."
).under("penalties", "A false slap")
SLAP_IN = choice(
    "slap-in", "once|always", "With no cards you may slap back in: at the next chance, or always."
).under("winning", "Slapping back in")
NO_LOCK = switch("no-lock", "A false slap that costs no cards does not lock your key either.").under(
    "penalties", "Keys never lock"
)
OPTIONS: Options = (
    PENALTY,
    NO_LOCK,
    FORGIVE,
    SLAP_IN,
    DECKS,
    kids.PICTURES,
    slap_judge.FOREHEAD,
    *reflex.first_slap_options(same_hand=True),
)
STRICT = Preset(
    "strict",
    "As at a real table: no grace, and no lock for a false slap.",
    reflex.NO_GRACE | {"no-lock": True},
)
PRESETS = (*reflex.PRESETS, kids.ONE_PILE, STRICT)


def new(table: Table, pattern: Pattern, *, shuffle_captures: bool, wanted: int = JACK) -> SlapPile:
    penalty, slap_in = Penalty(table.rules[PENALTY]), SlapIn(table.rules[SLAP_IN])
    recipe = Recipe(
        cards=kids.cards_for(table.rules, own.cards(table.rules), wanted),
        patterns=(pattern, *own.patterns(table.rules)),
        penalty=penalty,
        slap_in=slap_in,
        win=Win.LAST_IN if slap_in is SlapIn.ONCE else Win.ALL_CARDS,
        shuffle_captures=shuffle_captures,
        locks=not table.rules[NO_LOCK],
        cardless_foul_is_fatal=penalty is Penalty.SHARE,
    )
    # With set hands that hold nothing to slap, a last chance would never come.
    return SlapPile(table, recipe if _can_come_up(pattern, table) else replace(recipe, win=Win.ALL_CARDS))


def _can_come_up(pattern: Pattern, table: Table) -> bool:
    if table.setup.hands is None:
        return True
    cards = sorted(card for hand in table.setup.hands for card in hand)
    odds = Odds(cards)
    shapes = (each.shape._replace(either_way=False) for each in own.combinations(table.rules))
    if any(odds.chance(shape) >= WORTH_WAITING_FOR for shape in shapes):
        return True
    # More copies of a card than the pattern is deep add nothing, and set hands may be huge.
    few = [card for at, card in enumerate(cards) if at < pattern.depth or cards[at - pattern.depth] != card]
    return any(patterns.find([pattern], run) for run in permutations(few, pattern.depth))


def party_rules(seats: int) -> dict[str, object]:
    return {SLAP_IN.name: SlapIn.ALWAYS.value}


def aim(rules: Rules) -> str:
    return "The last player in wins." if rules[SLAP_IN] == SlapIn.ONCE else "To win, take every card."


def how_to_play(rules: Rules, thing: str) -> list[str]:
    once = rules[SLAP_IN] == SlapIn.ONCE
    thing += " or one of your own combinations" * bool(own.combinations(rules))
    false_slap = {
        "none": "costs nothing" if rules[NO_LOCK] else "locks your slap key for the next three cards",
        "share": "costs one card to every other player who has cards"
        + "; with none to give, you are out" * once,
    }[rules[PENALTY]]
    return [
        f"With no cards you stay in until another player's card makes a {thing}. Win it, or you are out."
        if once
        else f"With no cards you stay in, and may slap back in on any {thing}.",
        kids.FREE_MISTAKES if rules[FORGIVE] else f"A false slap {false_slap}.",
        *decks_in_play(rules),
    ]
