"""Palace, the shedding game of many names."""

from cardslap.engine.options import MINUTES, Preset, Rules, choice, switch
from cardslap.engine.spec import Spec
from cardslap.games.palace.game import DEADLOCK_PICKUPS, Palace
from cardslap.games.palace.powers import EFFECTS, NONE, POWER_OPTIONS, check_powers
from cardslap.kit.hands import OPEN_HANDS

OPTIONS = (
    *POWER_OPTIONS,
    switch(
        "four-clears", "The fourth of a rank in a row clears the pile, and you play again.", on=True
    ).under("cards", "Four of a kind clears"),
    switch("jokers", "Two Jokers a deck, which clear the pile.").under("cards"),
    choice(
        "face-up", "to-hand|from-table", "Face-up cards go into your hand, or are played where they lie."
    ).under("play", "Face-up cards"),
    switch("free-pickup", "You may pick up the pile even when you could play.").under(
        "play", "Pick up at will"
    ),
    switch("first-out-ends", "The game stops as soon as it has a winner.").under(
        "winning", "First out ends the game"
    ),
    OPEN_HANDS,
    MINUTES,
)

PRESETS = (
    Preset("classic", "Six special cards, played until one player is left."),
    Preset(
        "simple",
        "Only 2, 10 and four of a rank are special.",
        dict.fromkeys(("invisible", "lower", "skip", "aim"), NONE)
        | {"face-up": "from-table", "free-pickup": True},
    ),
    Preset("quick", "The first player out ends it; three minutes.", {"first-out-ends": True, "minutes": 3}),
)

ACTIONS = {
    "lay": 'Before play, lay three cards face up: "AS KH 10D".',
    "play": 'Play cards of one rank: "9S 9H".',
    "add": 'Add a match that your play drew, until the next player has played: "9D".',
    "play-on": "As play, and any card of that rank which you then draw goes down too.",
    "play-keep": "As play, but you will add nothing, so no bot waits for you.",
    "pickup": "Pick up the pile. When playing from the table, arg names the face-up card that goes with it.",
    "blind": "Turn a blind card; arg is its place, from 1. It shows 900 ms later.",
    "aim": "After an aiming card, choose who must answer; arg is their seat.",
}


def goal(rules: Rules) -> str:
    return (
        "Match or beat the top card, or pick up the pile. Be the first to get rid of your hand, "
        "then your three face-up cards, then the three blind ones under them."
    )


def how_to_play(rules: Rules) -> list[str]:
    face_up = (
        "take your face-up cards into your hand"
        if rules["face-up"] == "to-hand"
        else "play your face-up cards from the table; if none goes, one comes up with the pile"
    )
    return [
        "First lay three of your six cards face up. The lowest black card left in a hand opens, counting "
        "from the 3. Then play one or more cards of a rank, equal to the top card or higher. Aces are high.",
        *(
            f"{rules.word(power).replace('-', ' ').capitalize()}: {effect}."
            for power, effect in EFFECTS.items()
            if rules[power] != NONE
        ),
        "Draw back up to three while the draw pile lasts. If you draw the rank that you have just played, "
        "you may add it, until the next player has played.",
        f"With no hand and no draw pile, {face_up}. Last, turn one blind card a turn. If it does not go, "
        "pick it up with the pile, and empty your hand again.",
        "The others play on after the winner, and the last one loses. " * (not rules.on("first-out-ends"))
        + f"After {DEADLOCK_PICKUPS} pick-ups with no card leaving the table, the fewest cards win.",
    ]


SPEC = Spec(
    id="palace",
    title="Palace",
    aliases=("shithead", "shed", "karma"),
    kind="choices",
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
    tableau="palace",
    bot="palace",
    timed=False,
    stacked_by="deck",
    check=check_powers,
)
