from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.stage import Stage, Step
from cardslap.gallery.state import LARGE, MEDIUM, State, plays, sits

DUEL = "KH 4D QS 8S 2S 3S 4S QC 5S 6S 7S KS 9S 2C 3D/9C JS 5D 8H 2H 3H 4H QH 5H 6H 7H 10H 9H 3C 4C"
TOPS = "9S KD 4C QH 7D 2S JC 5H 10D 3C"
TIED = "9S 9D 4C QH 7D 2S JC 9H 10D 3C"


def crowd(tops: str, seats: int = 10) -> str:
    return "/".join(f"{top} 2C 3D 4S {seat % 9 + 2}H 6C" for seat, top in enumerate(tops.split()[:seats]))


def laid(hands: str, turns: int, wait_ms: int = 1000) -> Step:
    """The seats lay so many times between them, in order and at once."""
    seats = hands.count("/") + 1
    moves = [(turn // seats, turn % seats, "play") for turn in range(turns)]
    return plays(script("war", *moves, turns // seats + wait_ms, hands=hands, rules={"war-cards": "3"}))


def play_on(stage: Stage) -> None:
    """Enough rounds are played to fill the graph of the lead, with no frames between them."""
    for turn in range(300):
        stage.move(turn % 2, "play")


STATES = [
    State("ready", [sits(setup_for("war"), at_once=False)]),
    State("first-card", [sits(setup_for("war", seats=3))]),
    State("turning", [laid(DUEL, 2, 185)]),
    *State("struck", [laid(DUEL, 2)]).also(LARGE, "plain"),
    *State("war", [laid(DUEL, 8)]).also(LARGE, "paper"),
    State("double-war", [laid(DUEL, 11)]),
    State("war-won", [laid(DUEL, 12)]),
    State("long-game", [sits(setup_for("war", seed=6)), play_on, 1000], MEDIUM),
    State("four", [laid(crowd(TOPS, 4), 4)], MEDIUM),
    State("ten", [laid(crowd(TOPS), 10)]),
    State("ten-at-war", [laid(crowd(TIED), 12)]),
]
