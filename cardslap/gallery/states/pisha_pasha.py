from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.stage import Step
from cardslap.gallery.state import LARGE, MEDIUM, State, plays, sits

HANDS = "4C 2S 7D 9C KS 3H 8D QC 6H 2C 5S/6D 9D 2H AS 7H 8C 4S 10D JH 3C 5D"


def laid(turns: int, wait_ms: int = 1000) -> Step:
    moves = [(turn // 2, turn % 2, "play") for turn in range(turns)]
    return plays(script("pisha-pasha", *moves, turns // 2 + wait_ms, hands=HANDS))


STATES = [
    State("ready", [sits(setup_for("pisha-pasha"), at_once=False)]),
    State("one-laid", [laid(1)]),
    *State("house", [laid(10)]).also(LARGE, "plain", "paper"),
    State("tall-house", [laid(16)], MEDIUM),
    State("falling", [laid(18, 540)]),
    *State("one-suit", [laid(18)]).also(LARGE),
]
