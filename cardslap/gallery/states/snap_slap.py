from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.state import LARGE, State, plays, sits

FILL = "2C 3D 4S 5H 6C 7D"
ROUND = [(1000 * (seat + 1), seat, "play") for seat in range(3)]

STATES = [
    State("ready", [sits(setup_for("snap-slap"), at_once=False)]),
    *State("last-chance", [plays(script("snap-slap", *ROUND, hands=f"4D/7S {FILL}/7H {FILL}"))]).also(LARGE),
]
