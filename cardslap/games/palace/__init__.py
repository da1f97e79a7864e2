"""Palace, the shedding game of many names."""

from cardslap.engine.options import Preset, Rules
from cardslap.engine.several import NONE, words_of
from cardslap.engine.spec import Spec
from cardslap.games.palace.events import EVENTS
from cardslap.games.palace.game import Palace
from cardslap.games.palace.opening import OPENINGS
from cardslap.games.palace.options import (
    EFFECTS,
    FACE_UP,
    FIRST_OUT_ENDS,
    JOKER_EFFECTS,
    JOKER_POWER,
    JOKERS,
    OPENER,
    OPTIONS,
    POWERS,
)
from cardslap.games.palace.order import DEADLOCK_PICKUPS
from cardslap.games.palace.powers import check_powers

PRESETS = (
    Preset("classic", "Six special cards, played until one player is left."),
    Preset(
        "simple",
        "Only 2, 10 and four of a rank are special.",
        dict.fromkeys(("invisible", "lower", "skip", "aim"), NONE)
        | {"face-up": "from-table", "free-pickup": True},
    ),
    Preset(
        "pub",
        "Every 3 is invisible, no Ace is aimed, and face-up cards stay down.",
        {"invisible": "3", "aim": NONE, "face-up": "from-table"},
    ),
    Preset("quick", "The first player out ends it; three minutes.", {"first-out-ends": True, "minutes": 3}),
)

ACTIONS = {
    "lay": 'Before play, lay three cards face up: "AS KH 10D".',
    "play": 'Play cards of one rank: "9S 9H". With burn-in, also out of turn if they complete a four.',
    "add": 'Add a match that your play drew, until the next player has played: "9D".',
    "play-on": "As play, and any card of that rank which you then draw goes down too.",
    "play-keep": "As play, but you will add nothing, so no bot waits for you.",
    "pickup": "Pick up the pile. When playing from the table, arg names the face-up card that goes with it.",
    "blind": "Turn a blind card; arg is its place, from 1. It shows 900 ms later.",
    "aim": "After an aiming card, choose who must answer; arg is their seat.",
    "name": 'After a wild Joker that went down alone, give its rank: "9".',
    "try-draw": "With try-draw, when stuck: turn the top of the draw pile. It shows 900 ms later.",
    "hold": "With burn-in, have the bots wait while somebody gets at their cards; once for each play.",
}


def goal(rules: Rules) -> str:
    return (
        "Match or beat the top card, or pick up the pile. Be the first to get rid of your hand, "
        "then your three face-up cards, then the three blind ones under them."
    )


def how_to_play(rules: Rules) -> list[str]:
    face_up = (
        "take your face-up cards into your hand"
        if rules[FACE_UP] == "to-hand"
        else "play your face-up cards from the table; if none goes, one comes up with the pile"
    )
    return [
        f"First lay three of your six cards face up. {OPENINGS[rules[OPENER]]} "
        "Then play one or more cards of a rank, equal to the top card or higher. Aces are high.",
        *(
            f"{ranks}: {effect}."
            for power, effect in EFFECTS.items()
            if (ranks := ", ".join(words_of(rules[POWERS[power]])).replace("red-", "Red "))
        ),
        *[f"Joker: {JOKER_EFFECTS[rules[JOKER_POWER]]}."] * rules[JOKERS],
        "Draw back up to three while the draw pile lasts. If you draw the rank that you have just played, "
        "you may add it, until the next player has played.",
        f"With no hand and no draw pile, {face_up}. Last, turn one blind card a turn. If it does not go, "
        "pick it up with the pile, and empty your hand again.",
        "The others play on after the winner, and the last one loses. " * (not rules[FIRST_OUT_ENDS])
        + f"After {DEADLOCK_PICKUPS} pick-ups with no card leaving the table, the fewest cards win.",
    ]


SPEC = Spec(
    id="palace",
    title="Palace",
    aliases=("shithead", "shed", "karma"),
    kind="choices",
    wildness=4,
    pitch="Beat the pile or pick it up. Your last three are blind.",
    picture="2C 7D 10S AH",
    min_players=2,
    max_players=10,
    options=OPTIONS,
    presets=PRESETS,
    actions=ACTIONS,
    goal=goal,
    how_to_play=how_to_play,
    new=Palace,
    best_on_time="fewest cards",
    played_for_a_loser=True,
    tableau="own",
    bot="own",
    events=EVENTS,
    timed=False,
    stacked_by="deck",
    check=check_powers,
)
