from cardslap.gallery.deals import Move, script, setup_for
from cardslap.gallery.state import LARGE, MEDIUM, State, plays, sits

GAME = "buta-no-shippo"
TEN_THROWS = [(500, seat, ("play", "slap")[seat % 3 == 1]) for seat in range(10)]
THREE_THROWS = [(500, 0, "gesture"), (500, 1, "slap"), (500, 2, "slap")]
DECK = "2S 9D 4H 9H " + "3C 5D 7S 10H " * 12
TURNS = [(1000 * (turn + 1), turn, "play") for turn in range(4)]
SLAPS = [(4300, 1, "slap"), (4340, 0, "slap"), (4410, 3, "slap"), (4453, 2, "slap")]


def turned(cards: int, seats: int) -> str:
    """The first seat wins the throw, and the cards are taken at uneven times."""
    throws: list[Move] = [(0, seat, "play" if seat else "slap") for seat in range(seats)]
    turns = [(3000 + 1000 * turn + 370 * turn % 400, turn % seats, "play") for turn in range(cards)]
    return script(GAME, *throws, *turns, players=seats)


STATES = [
    State("throwing", [plays(script(GAME, *TEN_THROWS[:3], players=10))]),
    State("thrown-ten", [plays(script(GAME, *TEN_THROWS, players=10))]),
    *State("thrown", [plays(script(GAME, *THREE_THROWS, players=3))]).also(LARGE),
    *State("tail", [plays(turned(2, 3))]).also(LARGE, "plain"),
    State("bare-tail", [plays(turned(30, 10))], MEDIUM, "paper"),
    State("last-hand", [plays(script(GAME, *TURNS, *SLAPS, 5000, players=4, deck=DECK))]),
    State("taken", [plays(script(GAME, *TURNS, *SLAPS, 6500, players=4, deck=DECK))]),
    State("ready", [sits(setup_for(GAME), at_once=False)]),
]
