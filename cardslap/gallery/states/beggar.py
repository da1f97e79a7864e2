from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.stage import Step
from cardslap.gallery.state import LARGE, MEDIUM, State, plays, sits

DUEL = "4C 9D 2S KH 6C 3D 9S 5C 8H 10C/7S 3H 10D 5D 8S QS 2D 6H 4H"
TURNS = (0, 1, 0, 1, 0, 1, 0, 1, 1, 1, 0, 0)
TOPS = "5S 8D 3C 10H AS 6D 9C KD"
EIGHT = "/".join(f"{top} 2C 7D 4S 9H 3S" for top in TOPS.split())


def turned(hands: str, *seats: int) -> Step:
    moves = [(ms, seat, "play") for ms, seat in enumerate(seats)]
    return plays(script("beggar", *moves, len(seats) + 1000, hands=hands))


STATES = [
    State("ready", [sits(setup_for("beggar"), at_once=False)]),
    *State("no-letter-yet", [turned(DUEL, *TURNS[:6])]).also(LARGE),
    State("pay-three", [turned(DUEL, *TURNS[:7])]),
    *State("last-one", [turned(DUEL, *TURNS[:9])]).also(LARGE, "plain", "paper"),
    *State("won", [turned(DUEL, *TURNS)]).also(MEDIUM),
    State("eight", [turned(EIGHT, 0, 1, 2, 3, 4, 5, 5)]),
]
