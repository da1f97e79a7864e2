"""Extreme Irish Snap: Irish Snap with more to slap, a salute, silence, and no rest for the cardless."""

from cardslap.engine.cards import ACE, KING, QUEEN
from cardslap.engine.options import Preset, Rules
from cardslap.engine.options import choice as choice
from cardslap.engine.options import switch as switch
from cardslap.engine.spec import Instinct, Reaction, Spec
from cardslap.engine.view import View
from cardslap.games.extreme_irish_snap.active_rules import active_rules, standing_rules
from cardslap.games.extreme_irish_snap.game import ExtremeFacts, ExtremeIrishSnap
from cardslap.games.extreme_irish_snap.options import AVOIDANCE, JACKS_REVERSE, LEAVE, OWN_RULE, RUNS
from cardslap.kit import called_pile, last_slap, own, pace, reflex

LOAD = 0.15
"""With so much to watch for, even a pair takes longer."""

OPTIONS = (
    AVOIDANCE,
    JACKS_REVERSE,
    RUNS,
    own.OWN,
    OWN_RULE,
    LEAVE,
    called_pile.SILENT,
    pace.OUT_OF_TURN,
    *last_slap.OPTIONS,
)

PRESETS = (
    Preset("classic", "Played until one player is left with the cards."),
    last_slap.QUICK,
    Preset(
        "chaos",
        "Avoidance, reversing Jacks, runs and rules of your own; five minutes.",
        {"avoidance": True, "jacks-reverse": True, "runs": True, "own-rule": True, "minutes": 5},
    ),
    Preset(
        "strict",
        "No grace, a feint is a flinch, and nobody leaves. It can take hours.",
        called_pile.STRICT_RULES | {"leave": "never"},
    ),
)


def instinct_for(rules: Rules) -> Instinct:
    standing, avoidance, ours = standing_rules(rules), rules[AVOIDANCE], own.patterns(rules)

    def instinct(view: View) -> Reaction | None:
        run = view.cards("pile")
        if not run:
            return None
        facts, turn = view.facts(ExtremeFacts), view.turn
        calls = len(run) + facts["bare-calls"]
        bare = turn is not None and not view.count("stack", turn)
        demand = active_rules(standing, tuple(facts["added"]), avoidance, ours).read(
            run, calls, bare_call_next=bare
        )
        return called_pile.reaction(demand, run, calls, silent=not facts["call"], load=LOAD)

    return instinct


def goal(rules: Rules) -> str:
    return (
        "Get rid of your cards. Slap a card that matches the call, a pair or a Queen; salute a King, "
        "then slap it. The LAST hand takes the pile. A seven hides the calls."
        + " Never slap a Queen, King or pair that matches the call too." * rules[AVOIDANCE]
        + " Be first twice running to add a rule." * rules[OWN_RULE]
    )


def how_to_play(rules: Rules) -> list[str]:
    leaving = (
        "If you still have none when a pile is taken you leave, safe."
        if rules[LEAVE] == "on-capture"
        else "You are never safe until the game ends."
    )
    return [
        "The calls run Ace, Two and on to King, then round again. Whoever takes the pile leads, and calls "
        "Ace. A seven hides the calls until the next seven, but the count runs on.",
        "A slap on a King counts only after a salute, which is your third key. If several players have not "
        f"slapped two seconds after the first, they share the pile. {called_pile.flinching(rules)}",
        "With no cards you still make your call, and still slap. If the top card matches a call made without "
        f"a card it is slapped, even before the call. {leaving} The only player with cards loses, once no "
        "slap is due.",
    ]


SPEC = Spec(
    id="extreme-irish-snap",
    title="Extreme Irish Snap",
    kind="last-slap",
    wildness=4,
    party_rules=lambda seats: {"minutes": 2 if seats <= 5 else 1},
    pitch="Irish Snap with salutes, silent sevens and your own rules.",
    picture="7C QD KH",
    cry="Salute, then slap!",
    min_players=2,
    max_players=10,
    options=OPTIONS,
    presets=PRESETS,
    actions={
        **reflex.ACTIONS,
        "play": "Turn your top card or, with none, make the next call.",
        "gesture": "Salute, before a slap.",
        "rule": "Add a rule, when asked to. `arg` holds a `trigger` and an `effect`.",
    },
    goal=goal,
    how_to_play=how_to_play,
    new=ExtremeIrishSnap,
    controls=lambda rules, seats: reflex.controls(rules, "salute"),
    instinct=instinct_for,
    check=lambda rules: own.check(rules, [ACE, QUEEN, KING]),
    every_key_counts=True,
    best_on_time="fewest cards",
    tableau="own",
    bot="last_slap",
)
