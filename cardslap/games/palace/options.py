"""These are Palace's options. `POWERS` names the ranks that have each effect."""

from dataclasses import replace

from cardslap.engine.cards import RANK_LABELS
from cardslap.engine.options import MINUTES, Options, choice, switch
from cardslap.engine.several import NONE, Several
from cardslap.kit import deal
from cardslap.kit.hands import OPEN_HANDS

RED_THREE = "red-3"
RANK_WORDS = (*RANK_LABELS[2:], "A")
EFFECTS = {
    "reset": "goes on anything, and anything may follow",
    "invisible": "goes on anything, and the next player faces the card under it",
    "lower": "makes the next card its rank or lower",
    "skip": "skips one player for each card",
    "clear": "goes on anything and clears the pile, and you play again",
    "aim": "lets you choose who must answer it",
    "reverse": "turns the direction of play",
    "again": "lets you play again, onto your own card",
}
JOKER_EFFECTS = {
    "clear": EFFECTS["clear"],
    "invisible": EFFECTS["invisible"],
    "reverse": "goes on anything and turns the direction of play. The next player faces the card under it",
    "wild": "is played as a rank of your choice, alone or with cards of that rank, and has its powers",
}
_USUAL = dict(zip(EFFECTS, ("2", RED_THREE, "7", "8", "10", "A", NONE, NONE), strict=True))
POWERS = {
    power: Several(
        power,
        _USUAL[power],
        f"A rank that {effect}.",
        choices=(NONE, *((RED_THREE,) if power == "invisible" else ()), *RANK_WORDS),
        title=f"The {power} card",
        group="cards",
    )
    for power, effect in EFFECTS.items()
}
LOWER_BINDS_CLEAR = switch(
    "lower-binds-clear", "A clearing card must obey a lower card: a 10 may not go on a 7."
).under("cards", "No 10 on a 7")
FOUR_CLEARS = switch(
    "four-clears", "The fourth of a rank in a row clears the pile, and you play again.", on=True
).under("cards", "Four of a kind clears")
JOKERS = switch("jokers", "Two Jokers a deck.").under("cards")
JOKER_POWER = choice(
    "joker-power",
    "|".join(JOKER_EFFECTS),
    "What a Joker does, if Jokers are on. A wild one is played as a rank of your choice.",
).under("cards", "A Joker's power")
BURN_IN = switch(
    "burn-in", "Whoever can complete four of a rank may play out of turn, and then leads."
).under("play", "Burn in")
TRY_DRAW = switch(
    "try-draw", "A stuck player may turn the top of the draw pile, and takes it with the pile if it fails."
).under("play", "Try the draw pile")
OPENER = choice(
    "opener",
    "lowest-black|lowest|face-up|dealer-left",
    "The lowest black card in a hand, the lowest of any suit, the lowest face up, or the dealer's left.",
).under("play", "Who opens")
FACE_UP = choice(
    "face-up", "to-hand|from-table", "Face-up cards go into your hand, or are played where they lie."
).under("play", "Face-up cards")
FREE_PICKUP = switch("free-pickup", "You may pick up the pile even when you could play.").under(
    "play", "Pick up at will"
)
DECKS = replace(
    deal.DECKS, about="How many decks; 0 is one for up to five players. Too few for the deal become two."
)
FIRST_OUT_ENDS = switch("first-out-ends", "The game stops as soon as it has a winner.").under(
    "winning", "First out ends the game"
)
OPTIONS: Options = (
    *POWERS.values(),
    LOWER_BINDS_CLEAR,
    FOUR_CLEARS,
    JOKERS,
    JOKER_POWER,
    BURN_IN,
    TRY_DRAW,
    OPENER,
    FACE_UP,
    FREE_PICKUP,
    DECKS,
    FIRST_OUT_ENDS,
    OPEN_HANDS,
    MINUTES,
)
