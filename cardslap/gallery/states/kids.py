from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.state import MEDIUM, State, plays, sits

FILL = "2C 4D 5S 6H JC"
TURNS = [(1000, 0, "play"), (3000, 1, "play")]
HANDS = {
    "slapjack": f"4D {FILL}/JH {FILL}",
    "snap-slap": f"3D {FILL}/3H {FILL}",
    "snap": f"2D {FILL}/5H {FILL}/4S {FILL}/6S {FILL}",
    "animal-snap": f"6D {FILL}/6H {FILL}",
    "war": f"5D {FILL}/3H {FILL}",
}


def table(game: str) -> list[State]:
    turns = [(1000 + 2000 * seat, seat, "play") for seat in range(HANDS[game].count("/") + 1)]
    state = State(game, [plays(script(game, *turns, turns[-1][0] + 900, hands=HANDS[game], preset="kids"))])
    return state.also(MEDIUM, "plain")


STATES = [
    *(state for game in HANDS for state in table(game)),
    State("ready", [sits(setup_for("slapjack", preset="kids"), at_once=False)]),
    State("ready-war", [sits(setup_for("war", seats=3, preset="kids"), at_once=False)]),
    State("pick", [sits(setup_for("animal-snap", seats=3, preset="kids"))]),
    State(
        "won",
        [
            plays(
                script("snap-slap", *TURNS, (4100, 0, "slap"), 4400, hands=HANDS["snap-slap"], preset="kids")
            )
        ],
    ),
]
