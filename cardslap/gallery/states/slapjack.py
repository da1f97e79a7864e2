from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.state import LARGE, State, plays, sits

TEN = "/".join(f"{top} 2C 3D 4S 5H 6C 7D" for top in ["4D", "KH", *["2S"] * 8])
SALUTES = [
    (1000, 0, "play"),
    (2000, 1, "play"),
    (2250, 6, "gesture"),
    (2300, 3, "gesture"),
    (2410, 6, "slap"),
]

JACK = script("slapjack", (1000, 0, "play"), (2000, 1, "play"), hands="4D 2C 9S/JH 3D 6C")
NEWCOMER = script("slapjack", (1000, 0, "play"), (1600, None, "join", "Eve"), 2000, hands="4D 2C 9S/JH 3D 6C")

STATES = [
    State("ready", [sits(setup_for("slapjack", seats=3), at_once=False)]),
    *State("jack", [plays(JACK)]).also(LARGE),
    State("newcomer", [plays(NEWCOMER)]),
    State("ten-players", [plays(script("slapjack", *SALUTES, hands=TEN, rules={"king-salute": True}))]),
]
