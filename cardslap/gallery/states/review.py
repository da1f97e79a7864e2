from cardslap.gallery.deals import script
from cardslap.gallery.stage import Step
from cardslap.gallery.state import LARGE, MEDIUM, State, chooses, plays

REVIEW: list[Step] = ["escape", chooses("Review"), "enter"]
ROUND = [(1000 * (seat + 1), seat, "play") for seat in range(4)]
PAIR = script(
    "ratslap",
    *ROUND[:2],
    (2400, 2, "slap"),
    *ROUND[2:],
    *[(4284, 1, "slap"), (4303, 3, "slap"), (4424, 0, "slap")],
    6000,
    hands="3S 2C 2D 2H/4D 5C 6D 8H/5S 10H 7S 9C/7H 6S 8S 2S",
)
LATE = script("slapjack", *ROUND[:3], (3640, 0, "slap"), 4000, hands="7S 2C 2D 4H/JD 5C 6D 7H/3H 5S 10H 9C")
CALLED = script("irish-snap", *ROUND[:3], (3350, 1, "slap"), 4000, hands="7S 2C 2D/9D 5C 6D/4H 5S 10H")
CROWD = script(
    "ratslap",
    *ROUND[:2],
    *[(2251 + 9 * place * place, (3 + 7 * place) % 10, "slap") for place in range(10)],
    4000,
    hands="/".join(["4S 2C 3D"] * 10),
)
SNAP = script(
    "snap",
    *ROUND,
    *[(4310, 2, "slap"), (4352, 0, "slap"), (4590, 3, "slap")],
    6000,
    hands="9S 2C 3D/4D 2H 3S/KC 5S 6S/9D 5H 6H",
)

STATES = [
    *State("race", [plays(PAIR), *REVIEW]).also(LARGE, "plain", "paper"),
    *State("late-slap", [plays(LATE), *REVIEW]).also(MEDIUM),
    State("ten-hands", [plays(CROWD), *REVIEW]),
    State("flinch", [plays(CALLED), *REVIEW]),
    *State("own-piles", [plays(SNAP), *REVIEW]).also(MEDIUM),
]
