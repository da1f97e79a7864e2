from cardslap.engine.options import Value
from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.state import State, clicks, moves, opens, plays, sits
from cardslap.games import find_game
from cardslap.play.evening.plan import Plan
from cardslap.ui.screens.play.help import HelpScreen
from cardslap.ui.screens.setup.rules import RulesScreen

HANDS = "3S 2C 2D 5H/9D 5C 6D 7H/4H 5S 10H 8S/7C"
OPENING = [(1000, 0, "play"), (2000, 1, "play")]
NO_ATTACK = "8S 8H 8D 8C 6S 6H 6D 6C AS AH" + " 4C" * 30
RATSLAP = find_game("ratslap")
HOUSE: dict[str, Value] = {"out-of-turn": "foul", "penalty": "pile", "reverse": "9", "decks": 2}


def rules_page() -> RulesScreen:
    plan = Plan.first(RATSLAP)
    plan.choose_preset("strict")
    for name, value in HOUSE.items():
        plan.set_rule(name, value)
    return RulesScreen(plan)


STATES = [
    State("penalties", [opens(rules_page), clicks("Penalties")]),
    State("twists", [opens(rules_page), clicks("Twists")]),
    State("help", [opens(lambda: HelpScreen(RATSLAP, RATSLAP.resolve("strict", HOUSE)))]),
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
