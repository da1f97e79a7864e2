"""Irish Snap: count aloud, and do not be the last to slap a match or a pair."""

from cardslap.engine.cards import ACE
from cardslap.engine.options import Preset, Rules
from cardslap.engine.spec import Instinct, Reaction, Spec
from cardslap.engine.view import View
from cardslap.kit import called_pile, last_slap, own, pace, reflex
from cardslap.kit.called_pile import SILENT, CalledPile


def instinct_for(rules: Rules) -> Instinct:
    slapped, silent = called_pile.slapped_under(rules), rules[SILENT]

    def instinct(view: View) -> Reaction | None:
        run = view.cards("pile")
        if not run:
            return None
        return called_pile.reaction(called_pile.read(slapped, run, len(run)), run, len(run), silent=silent)

    return instinct


def how_to_play(rules: Rules) -> list[str]:
    calls = "counted in silence" if rules[SILENT] else "shown beside the card"
    return [
        f"The calls run Ace, Two and on to King, then round again, and are {calls}. "
        "Whoever takes the pile leads, and calls Ace.",
        "The first slap stops the turning. If several players have still not slapped two seconds later, "
        f"they share the pile. {called_pile.flinching(rules)}",
        "You are safe once your last card has been covered, or has gone to somebody else.",
    ]


SPEC = Spec(
    id="irish-snap",
    title="Irish Snap",
    kind="last-slap",
    wildness=3,
    party_rules=lambda seats: {"minutes": 2 if seats <= 5 else 1},
    pitch="Call the ranks, and never be the last hand down.",
    picture="8C QD 3H",
    cry="Three!",
    min_players=2,
    max_players=10,
    options=(own.OWN, SILENT, pace.OUT_OF_TURN, *last_slap.OPTIONS),
    presets=(
        Preset("classic", "Played until one player is left with the cards."),
        last_slap.QUICK,
        Preset("strict", "As at a real table: no grace, and a feint is a flinch.", called_pile.STRICT_RULES),
    ),
    actions={do: reflex.ACTIONS[do] for do in ("play", "slap")},
    goal=lambda rules: (
        "Get rid of your cards. Each comes with the next call: Ace, Two, Three... When the card matches "
        "the call, or makes a pair, everybody slaps, and the LAST hand takes the pile."
    ),
    how_to_play=how_to_play,
    new=CalledPile,
    controls=lambda rules, seats: reflex.controls(rules),
    instinct=instinct_for,
    check=lambda rules: own.check(rules, [ACE]),
    every_key_counts=True,
    best_on_time="fewest cards",
    tableau="called",
    bot="last_slap",
)
