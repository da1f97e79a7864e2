"""Egyptian Rat Slap."""

from cardslap.engine.cards import RANK_NAMES
from cardslap.engine.events import counted
from cardslap.engine.options import Preset, Rules
from cardslap.engine.spec import Spec
from cardslap.games.ratslap.game import RatSlap
from cardslap.games.ratslap.options import (
    BURN,
    OPTIONS,
    PENALTY,
    SHORT_PAYER,
    SLAP_IN,
    WIN,
    combinations,
    reversing_rank,
)
from cardslap.kit import own, patterns, reflex
from cardslap.kit.deal import decks_in_play
from cardslap.kit.pace import fouls_out_of_turn
from cardslap.kit.slap_judge import FOREHEAD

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
    Preset(
        "common",
        "As most people know it: pairs, sandwiches, marriages; burn one.",
        {"sandwich": True, "marriage": True, "burn": 1},
    ),
    Preset(
        "strict",
        "As at a real table: no grace, and any sequence is in any order.",
        reflex.NO_GRACE | {"sequence-order": "any"},
    ),
)


def goal(rules: Rules) -> str:
    aim = "take every card" if rules[WIN] == "all-cards" else "be the only player with a stack"
    slap = "Slap a combination first, and the pile is yours." if combinations(rules) else "Never slap."
    return f"{slap} Answer a J, Q, K or A with another, or its player takes the pile. To win, {aim}."


def how_to_play(rules: Rules) -> list[str]:
    lock = "locks your slap key for the next three cards"
    false_slap = {
        "burn": f"burns {counted(rules[BURN])} from your stack under the pile" if rules[BURN] else lock,
        "share": "costs one card to every other player who has cards",
        "forfeit": "bars you from slapping until this pile is taken",
        "none": lock,
        "pile": "gives the pile to whoever turned the top card or, if you did, to the next player. "
        "A second one within five cards also locks your key for three",
    }[rules[PENALTY]]
    way_back = {
        "once": "you have one chance: win the next combination, with no false slap, or you are out",
        "three-strikes": "you may slap back in until your third false slap",
        "always": "you may always slap back in, but a false slap locks your key for three cards",
        "never": "you are out at once, unless your last card is a challenge that still stands",
    }[rules[SLAP_IN]]
    out_of_turn = " Playing out of turn is no feint: it costs the same." * fouls_out_of_turn(rules)
    rank = reversing_rank(rules)
    reversing = [f"Every {RANK_NAMES[rank]} turns the direction of play, in a challenge too."] if rank else []
    short = "fails it" if rules[SHORT_PAYER] == "fails" else "passes your tries to the next player"
    return [
        "A letter card challenges the next player to turn one too: 1 try for a Jack, 2 for a Queen, "
        "3 for a King, 4 for an Ace. If they do, the challenge passes on. If not, the challenger "
        f"takes the pile. Running out of cards {short}. A good slap beats any challenge.",
        f"A false slap {false_slap}.{out_of_turn} With no cards {way_back}.",
        *reversing,
        *decks_in_play(rules),
    ]


SPEC = Spec(
    id="ratslap",
    title="Egyptian Rat Slap",
    aliases=(
        "ers",
        "ratscrew",
        "egyptian-rat-slap",
        "egyptian-rat-screw",
        "egyptian-ratscrew",
        "egyptian-rat",
        "slap",
    ),
    kind="first-slap",
    wildness=4,
    party_rules=lambda seats: {"slap-in": "always", "win": "all-cards"},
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
    new=RatSlap,
    controls=lambda rules, seats: reflex.controls(rules, "head" if rules[FOREHEAD] else ""),
    instinct=lambda rules: reflex.pile_instinct(rules, combinations(rules)),
    check=own.check,
    joinable=True,
    tableau="own",
    bot="own",
)
