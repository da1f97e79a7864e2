from cardslap.gallery.deals import script
from cardslap.gallery.state import State, plays

TEN = "/".join(f"{top} 2C 3D 4S 5H 6C 7D" for top in ["4D", "KH", *["2S"] * 8])
SALUTES = [
    (1000, 0, "play"),
    (2000, 1, "play"),
    (2250, 6, "gesture"),
    (2300, 3, "gesture"),
    (2410, 6, "slap"),
]

STATES = [State("ten-players", [plays(script("slapjack", *SALUTES, hands=TEN, rules={"king-salute": True}))])]
