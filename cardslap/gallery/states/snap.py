from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.state import LARGE, LEAST, MEDIUM, State, plays, sits

FILL = "2C 3D 4S 5H 6C 7D"
FOUR = f"9S QS {FILL}/9H 10D {FILL}/4D QH {FILL}/KC 9C {FILL}"
DUEL = [(1000, 0, "play"), (2000, 1, "play")]
DEAD_HEAT = [*DUEL, (2300, 0, "slap"), (2320, 2, "slap")]
TURNS = [*DEAD_HEAT, *((1000 * (turn + 1), turn % 4, "play") for turn in range(2, 7))]
RACE = [*TURNS, (7291, 3, "slap"), (7377, 0, "slap")]

STATES = [
    State("turn", [plays(script("snap", *TURNS[:-1], hands=FOUR))]),
    *State("snap", [plays(script("snap", *RACE, 7700, hands=FOUR))]).also(LEAST, MEDIUM, LARGE, "plain"),
    State("taken", [plays(script("snap", *RACE, 8420, hands=FOUR))]),
    *State("two", [plays(script("snap", *DUEL, (2300, 1, "slap"), 2500, hands=f"QS {FILL}/QH {FILL}"))]).also(
        LARGE
    ),
    State(
        "false-call",
        [plays(script("snap", *DUEL, (2400, 0, "slap"), 3500, hands=f"QS {FILL}/KH {FILL}/{FILL}"))],
        theme="paper",
    ),
    State("ready", [sits(setup_for("snap", seats=4), at_once=False)]),
]
