from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.state import LARGE, LEAST, MEDIUM, State, plays, sits

FOUR = "3S 2C 2D 2H 3C 3D 5H 7S 8D 10S 4S/4D 5C 6D 7H 6H 9S/QS 5S 10H/QH 6S 7S 8S 2S 4H 4C 8C"
TEN = "/".join(f"{top} 2C 3D 4S 5H" for top in ["KS", "4D", "7C", "9C", "10S", "2H", "8D", "3S", "6C", "5D"])
ROUND = [(1000 * (seat + 1), seat, "play") for seat in range(4)]
SLAPS = [(4284, 1, "slap"), (4303, 3, "slap"), (4424, 0, "slap")]
TEN_SLAPS = sorted((2251 + 9 * place * place, (3 + 7 * place) % 10, "slap") for place in range(10))
DUEL = [(1000 * (turn + 1), turn % 2, "play") for turn in range(4)]
CROWD = setup_for("ratslap", seats=10, preset="party")

STATES = [
    *State("turn", [plays(script("ratslap", *ROUND, hands=FOUR, preset="party"))]).also(MEDIUM),
    *State("slap", [plays(script("ratslap", *ROUND, *SLAPS, 4700, hands=FOUR, preset="party"))]).also(
        LARGE,
        "256",
        "16",
        "no-color",
        "ascii",
        "plain",
        "paper",
        "midnight",
        "neon",
        "high-contrast",
        "four-color",
    ),
    State("taken", [plays(script("ratslap", *ROUND, *SLAPS, 6000, hands=FOUR, preset="party"))]),
    State("false-slap", [plays(script("ratslap", *ROUND[:2], (2400, 0, "slap"), 2620, hands=FOUR))]),
    State("feint", [plays(script("ratslap", *ROUND[:2], (2600, 3, "play"), 2640, hands=FOUR))]),
    *State(
        "last-try",
        [plays(script("ratslap", *ROUND[:2], (3000, 1, "play"), hands=TEN.replace("4D 2C", "4D 8H")))],
    ).also(MEDIUM, LARGE, "plain"),
    *State(
        "ten-hands", [plays(script("ratslap", *ROUND[:2], *TEN_SLAPS, 3150, hands=TEN.replace("KS", "4S")))]
    ).also(LEAST, "plain"),
    *State(
        "chaos",
        [
            plays(
                script(
                    "ratslap",
                    *DUEL,
                    hands="10S 7C 3S 4S/2D JOKER 5S 6S",
                    preset="chaos",
                    rules={"forehead": True},
                )
            )
        ],
    ).also(LARGE),
    *State("ready", [sits(setup_for("ratslap", seats=2, preset="party"), at_once=False), "w"]).also(LARGE),
    State("ready-ten", [sits(CROWD, at_once=False), "w", "7"]),
    State("ready-chaos", [sits(setup_for("ratslap", seats=4, preset="chaos"), at_once=False)]),
    State("countdown", [sits(CROWD, at_once=False), "enter"]),
    State("pause", [sits(CROWD), "escape"]),
    *State("rules", [sits(CROWD), "f1"]).also(MEDIUM),
]
