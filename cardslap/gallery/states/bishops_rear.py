from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.state import LARGE, LEAST, MEDIUM, State, plays, sits

GAME = "bishops-rear"
TOPS = ["2S", "KD", "4C", "5C", "6C", "7C", "8C", "9C", "3D", "4D"]
TWO, FOUR, SIX, TEN = ("/".join(f"{top} 2C 4D 6S" for top in TOPS[:seats]) for seats in (2, 4, 6, 10))
TWO_CARDS = [(1000, 0, "play"), (2000, 1, "play")]
ANSWERS = [(2400, 1, "gesture"), (2450, 3, "greet"), (2480, 2, "gesture")]
SLAPS = [(2300 + 40 * place, seat, "slap") for place, seat in enumerate((4, 0, 2, 5))]
WINNERS_ROUND = plays(script(GAME, 100, hands=TWO, rules={"winner-rule": True}, carried={"winner": 1}))
TYPING = ["right", "right", "enter", "left", "enter", *"Oink!"]

STATES = [
    *State("king", [plays(script(GAME, *TWO_CARDS, hands=FOUR))]).also(MEDIUM, "plain"),
    State("duel", [plays(script(GAME, *TWO_CARDS, ANSWERS[0], hands=TWO))], LARGE),
    State("blunder", [plays(script(GAME, *TWO_CARDS, *ANSWERS, 3900, hands=FOUR))]),
    *State("ten-seats", [plays(script(GAME, *TWO_CARDS, *ANSWERS, hands=TEN), ["hard"] * 2)]).also(LEAST),
    State("slap", [plays(script(GAME, *TWO_CARDS, *SLAPS, 2600, hands=SIX.replace("KD", "10D")))]),
    State("picker", [WINNERS_ROUND, *TYPING]),
    State("new-rule", [WINNERS_ROUND, *TYPING, "enter"]),
    State("ready", [sits(setup_for(GAME, seats=4), at_once=False)]),
    State("ready-ten", [sits(setup_for(GAME, seats=10, auto_flip_ms=1500), at_once=False)]),
]
