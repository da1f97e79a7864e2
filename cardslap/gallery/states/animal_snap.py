from dataclasses import replace

from cardslap.gallery.deals import Move, script, setup_for
from cardslap.gallery.state import LARGE, LEAST, MEDIUM, State, moves, plays, sits

LONG_NAMES = ("Wolfgang Amadeus", "Maria Magdalena!", "山田太郎山田太郎", "Wilhelmina Smith")
FILL = "2C 3D 4S 5H 6C 7D"
FOUR = f"9S QS {FILL}/AH 10D {FILL}/4D QH {FILL}/9D 9C {FILL}"
ROUND = [(1000 * (seat + 1), seat, "play") for seat in range(4)]
RACE: list[Move] = [*ROUND, (4412, 3, "call", 0), (4530, 0, "call", 3), 4700]
DEAD_HEAT: list[Move] = [
    *ROUND[:2],
    (2400, 0, "call", 1),
    (2410, 1, "call", 0),
    (4000, 2, "play"),
    (5000, 0, "play"),
]
CROWD = replace(setup_for("animal-snap", seats=4), players=LONG_NAMES)
PICKS = [moves(seat, "pick", animal) for seat, animal in enumerate(("cow", "frog", "lion", "owl"))]

STATES = [
    *State("picking", [sits(CROWD, ["easy"]), 2000, PICKS[2], "down", "right"]).also(
        LEAST, LARGE, "no-color"
    ),
    State("meeting", [sits(CROWD), *PICKS]),
    *State("race", [plays(script("animal-snap", *RACE, hands=FOUR))]).also(MEDIUM, LARGE, "plain"),
    *State(
        "wrong-animal",
        [plays(script("animal-snap", *ROUND[:2], (2400, 0, "call", -1), 2900, hands=f"QS {FILL}/QH {FILL}"))],
    ).also(LARGE),
    State(
        "pool",
        [plays(script("animal-snap", *DEAD_HEAT, hands=f"QS {FILL}/QH {FILL}/KD {FILL}"))],
        size=LARGE,
        theme="paper",
    ),
    State("ready", [sits(setup_for("animal-snap", seats=4), at_once=False)]),
]
