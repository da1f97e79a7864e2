from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.state import LARGE, MEDIUM, State, plays, sits

GAME = "irish-snap"
FOUR = "/".join(f"{top} 2C 4D 6S" for top in ["9S", "KD", "3H", "8D"])
ROUND = [(1000 * (seat + 1), seat, "play") for seat in range(3)]
SLAPS = [(3300, 1, "slap"), (3340, 0, "slap"), (3410, 3, "slap"), (3453, 2, "slap")]
DUEL = [(1000 * (turn + 1), turn % 2, "play") for turn in range(3)]

STATES = [
    State("call", [plays(script(GAME, *ROUND, hands=FOUR))]),
    State("duel", [plays(script(GAME, *DUEL, hands="9S JH 2C 4D/KD 5C 6S"))], LARGE),
    State("hands-down", [plays(script(GAME, *ROUND, *SLAPS[:2], 3500, hands=FOUR))]),
    *State("last", [plays(script(GAME, *ROUND, *SLAPS, 3950, hands=FOUR))]).also(MEDIUM, "no-color", "plain"),
    State("taken", [plays(script(GAME, *ROUND, *SLAPS, 5000, hands=FOUR))]),
    State("too-slow", [plays(script(GAME, *ROUND, *SLAPS[:2], 5500, hands=FOUR))]),
    State("flinch", [plays(script(GAME, *ROUND[:2], (2400, 3, "slap"), 3000, hands=FOUR))]),
    State("silent", [plays(script(GAME, *ROUND, hands=FOUR, rules={"silent": True}))]),
    State("ready", [sits(setup_for(GAME, seats=4), at_once=False)]),
]
