from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.state import LARGE, MEDIUM, State, plays, sits

GAME = "mana-nerviosa"
SIX = "/".join(f"{top} QH 4D 6S" for top in ["9S", "KD", "8H", "8D", "2C", "7C"]).replace("7C QH", "7C 5H")
TWELVE_CARDS = [(1000 * (turn + 1), turn % 6, "play") for turn in range(12)]
DUEL = [(1000 * (turn + 1), turn % 2, "play") for turn in range(3)]
TWO = "9S 3H 4D 6S/KD 5C 8D 2S 4S 6H 7H 9D 10C JC QC KC"

STATES = [
    *State("call", [plays(script(GAME, *TWELVE_CARDS, hands=SIX))]).also(MEDIUM, "plain"),
    *State("match", [plays(script(GAME, *DUEL, hands=TWO, rules={"language": "en"}))]).also(LARGE, "paper"),
    State("slap", [plays(script(GAME, *DUEL, (3280, 1, "slap"), (3310, 0, "slap"), 3600, hands=TWO))]),
    State("burn", [plays(script(GAME, *DUEL[:2], (2400, 1, "slap"), 2700, hands=TWO))]),
    State("first-call", [sits(setup_for(GAME, seats=4))]),
    State("ready", [sits(setup_for(GAME, seats=4), at_once=False)]),
]
