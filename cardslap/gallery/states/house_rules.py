from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.state import State, moves, plays, sits

HANDS = "3S 2C 2D 5H/9D 5C 6D 7H/4H 5S 10H 8S/7C"
OPENING = [(1000, 0, "play"), (2000, 1, "play")]
NO_ATTACK = "8S 8H 8D 8C 6S 6H 6D 6C AS AH" + " 4C" * 30

STATES = [
    State(
        "ready",
        [sits(setup_for("ratslap", seats=3, preset="common", reverse="9", decks=2), at_once=False)],
    ),
    State("reversed", [plays(script("ratslap", *OPENING, hands=HANDS, rules={"reverse": 9, "decks": 2}))]),
    State(
        "pile-given",
        [plays(script("ratslap", *OPENING, (2400, 3, "slap"), 2900, hands=HANDS, rules={"penalty": "pile"}))],
    ),
    State(
        "out-of-turn",
        [
            plays(
                script(
                    "ratslap",
                    *OPENING,
                    (2600, 3, "play"),
                    2700,
                    hands=HANDS,
                    rules={"out-of-turn": "foul", "slap-in": "never"},
                )
            )
        ],
    ),
    State(
        "open-discards",
        [sits(setup_for("broadside", deck=NO_ATTACK, preset="strict"), ["hard"]), moves(0, "discard", "8S")],
    ),
]
