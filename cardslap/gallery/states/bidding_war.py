from dataclasses import replace

from cardslap.gallery.deals import setup_for
from cardslap.gallery.stage import Step
from cardslap.gallery.state import LARGE, MEDIUM, State, sits
from cardslap.games.bidding_war.game import SHOWDOWN_MS

DEAL = setup_for("bidding-war", "9S 4D 7C 2C 3C 5S 6S/4H KH 8D 2D 3D 5D 6D")
LONG_NAMES = replace(DEAL, players=("Wolfgang Amadeus", "Maria Magdalena!"))
TIE: list[Step] = [sits(DEAL), "1", "2", "enter", "right", "enter"]
LIFT: list[Step] = [400, "enter", 100, 301]
RAISING: list[Step] = [*TIE, SHOWDOWN_MS, *LIFT, "enter", *LIFT]

STATES = [
    State("ready", [sits(DEAL, at_once=False)]),
    State("second-guess", [sits(LONG_NAMES), "1", "4", "enter"]),
    *State("spot-on", [sits(DEAL), "1", "3", "enter", "enter", 600]).also(LARGE),
    State("equally-near", [*TIE, 600]),
    State("curtain", [*TIE, SHOWDOWN_MS]),
    *State("raise-or-call", RAISING).also(MEDIUM, "plain"),
    State("bluff", [*RAISING, "1", "8", "enter", *LIFT, "c", "enter", 600]),
]
