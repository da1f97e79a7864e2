from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.state import LARGE, LEAST, State, clicks, moves, plays, sits

GAME = "extreme-irish-snap"
TEN = "/".join(f"{top} 2C 4D 6S" for top in ["9S", "QD", "7C", "9C", "10S", "2H", "8D", "3S", "6C", "5D"])
TWO_CARDS = [(1000, 0, "play"), (2000, 1, "play")]
TEN_SLAPS = [(2290 + 11 * place * place, (3 + 7 * place) % 10, "slap") for place in range(10)]
FIRST_TWICE = plays(
    script(
        GAME,
        *((1000, 0, "play"), (1300, 0, "slap"), (3000, 1, "play"), (3300, 0, "slap"), 5000),
        hands="QS 7D 5H 4S 4D/QH JC 9S 6C",
        preset="chaos",
    )
)
THREE_CARDS = [step for seat in (1, 0, 1) for step in (1000, moves(seat, "play"))]

STATES = [
    *State("call", [plays(script(GAME, *TWO_CARDS, hands="9S 2C 4D/7H 5C 6S"))]).also(LARGE, "plain"),
    State("ten-hands", [plays(script(GAME, *TWO_CARDS, *TEN_SLAPS[:7], 2850, hands=TEN))]),
    State("last-of-ten", [plays(script(GAME, *TWO_CARDS, *TEN_SLAPS, 3600, hands=TEN))]),
    *State("picker", [FIRST_TWICE, clicks("sandwich "), "enter", "right"]).also(LARGE),
    State(
        "added-rule", [FIRST_TWICE, "right", "right", "enter", "right", "enter", *THREE_CARDS], theme="paper"
    ),
    State("ready", [sits(setup_for(GAME, seats=4), at_once=False)]),
    *State("ready-chaos", [sits(setup_for(GAME, seats=10, preset="chaos"), at_once=False)]).also(LEAST),
]
