"""These are Palace's options. `POWERS` names the rank that has each effect."""

from cardslap.engine.cards import RANK_LABELS
from cardslap.engine.options import MINUTES, Option, Options, choice, switch
from cardslap.kit.hands import OPEN_HANDS

NONE, RED_THREE = "none", "red-3"
RANK_WORDS = (*RANK_LABELS[2:], "A")
EFFECTS = {
    "reset": "goes on anything, and anything may follow",
    "invisible": "goes on anything, and the next player faces the card under it",
    "lower": "makes the next card its rank or lower",
    "skip": "skips one player for each card",
    "clear": "goes on anything and clears the pile, and you play again",
    "aim": "lets you choose who must answer it",
    "reverse": "turns the direction of play",
}
_USUAL = dict(zip(EFFECTS, ("2", RED_THREE, "7", "8", "10", "A", NONE), strict=True))
POWERS = {
    power: Option(
        power,
        _USUAL[power],
        f"The rank that {effect}.",
        choices=(NONE, *((RED_THREE,) if power == "invisible" else ()), *RANK_WORDS),
        title=f"The {power} card",
        group="cards",
    )
    for power, effect in EFFECTS.items()
}
FOUR_CLEARS = switch(
    "four-clears", "The fourth of a rank in a row clears the pile, and you play again.", on=True
).under("cards", "Four of a kind clears")
JOKERS = switch("jokers", "Two Jokers a deck, which clear the pile.").under("cards")
FACE_UP = choice(
    "face-up", "to-hand|from-table", "Face-up cards go into your hand, or are played where they lie."
).under("play", "Face-up cards")
FREE_PICKUP = switch("free-pickup", "You may pick up the pile even when you could play.").under(
    "play", "Pick up at will"
)
FIRST_OUT_ENDS = switch("first-out-ends", "The game stops as soon as it has a winner.").under(
    "winning", "First out ends the game"
)
OPTIONS: Options = (
    *POWERS.values(),
    FOUR_CLEARS,
    JOKERS,
    FACE_UP,
    FREE_PICKUP,
    FIRST_OUT_ENDS,
    OPEN_HANDS,
    MINUTES,
)
