"""Bishop's Rear: greet the court properly, slap the tens, and be the first out of cards."""

from cardslap.engine.cards import JACK
from cardslap.engine.inputs import Offer
from cardslap.engine.options import Preset, Rules
from cardslap.engine.options import switch as switch
from cardslap.engine.spec import Control, Reaction, Spec
from cardslap.engine.view import View
from cardslap.games.bishops_rear.answers import HESITATE
from cardslap.games.bishops_rear.customs import KEY_NAMES, USUAL
from cardslap.games.bishops_rear.game import WINNER_RULE, BishopsRear, BishopsRearFacts
from cardslap.kit import last_slap, reflex

USUAL_DIFFICULTY, ADDED_DIFFICULTY = 0.35, 0.7
COURT_LOOKALIKE = Reaction((reflex.GESTURE,), lure=True, slips=((Offer("greet"),),))


def controls(rules: Rules, seats: int) -> tuple[Control, ...]:
    return (*reflex.controls(rules), *(Control(do, name) for do, name in KEY_NAMES.items() if do != "slap"))


def instinct(view: View) -> Reaction | None:
    run = view.cards("pile")
    if not run:
        return None
    rank = run[-1].rank
    custom = next((each for each in view.facts(BishopsRearFacts)["customs"] if each.rank == rank), None)
    if custom is None:
        return COURT_LOOKALIKE if rank == JACK else reflex.TEMPTATION if rank == 9 else None
    wrong = tuple((Offer(answer),) for answer in KEY_NAMES if answer != custom.answer)
    difficulty = USUAL_DIFFICULTY if custom in USUAL else ADDED_DIFFICULTY
    title = f"the {run[-1].pretty} wanted the {KEY_NAMES[custom.answer]} key"
    return Reaction((Offer(custom.answer),), difficulty, slips=wrong, title=title)


def how_to_play(rules: Rules) -> list[str]:
    return [
        'Everybody answers four cards, each with a key of its own. A King: salute, "Good morning, Sir". '
        'A Queen: "Good morning, Ma\'am". An Ace: "Bishop\'s Rear!" A 10: slap, and the last hand takes '
        "the pile.",
        "Your first answer stands. A wrong one takes the pile, and so does leaving a King, Queen or Ace "
        f"unanswered for {rules[HESITATE] / 1000:g} seconds. Several offenders share it.",
        "Answering any other card is wrong too, and doing so twice within five cards locks your keys for "
        "the next three. Your last card wins once it has been answered or covered, or after a short wait.",
    ]


SPEC = Spec(
    id="bishops-rear",
    title="Bishop's Rear",
    kind="last-slap",
    wildness=5,
    pitch="Salute the King, greet the Queen, and mind your manners.",
    picture="AC QH KS",
    cry="Good morning, Sir!",
    min_players=2,
    max_players=10,
    options=(
        WINNER_RULE,
        HESITATE,
        *last_slap.OPTIONS,
    ),
    presets=(Preset("classic", "Played until somebody is out of cards."), last_slap.QUICK, last_slap.STRICT),
    actions={
        "play": reflex.ACTIONS["play"],
        "slap": "Slap: the answer to a 10.",
        "gesture": 'Salute, with "Good morning, Sir": the answer to a King.',
        "greet": '"Good morning, Ma\'am": the answer to a Queen.',
        "shout": '"Bishop\'s Rear!": the answer to an Ace.',
        "rule": "As the last round's winner, add a rule. `arg` holds a `rank`, an `answer` and a `phrase`.",
    },
    goal=lambda rules: (
        "Be first out of cards. Everybody answers: a King with Sir, a Queen with Ma'am, an Ace with Rear, "
        "a 10 with a slap. Whoever is wrong, slow or the last to slap takes the pile."
    ),
    how_to_play=how_to_play,
    new=BishopsRear,
    controls=controls,
    instinct=lambda rules: instinct,
    every_key_counts=True,
    best_on_time="fewest cards",
    tableau="own",
    bot="last_slap",
)
