from cardslap.gallery.state import LARGE, LEAST, MEDIUM, State, chooses, opens
from cardslap.ui.screens.party.setup import PartySetupScreen
from cardslap.ui.screens.setup.screen import SetupScreen

SETUP = opens(SetupScreen)
TEN = [SETUP, "8", chooses("Bots"), "2"]
RULES = [SETUP, chooses("Rules"), "enter"]

STATES = [
    *State("first", [SETUP]).also(LARGE, "paper", "16"),
    *State("four", [SETUP, "4", chooses("Cy"), *"Alce", "left", "left", "i"]).also(
        MEDIUM, "no-color", "plain"
    ),
    *State("ten", TEN).also(LEAST, LARGE),
    State("level", [SETUP, chooses("Chip"), "tab", "tab", "enter"]),
    State("keys", [SETUP, "2", chooses("Q play"), "enter", "a", "p"]),
    State("handicaps", [*TEN, chooses("Handicaps"), "enter", "down", "left", "down", "right", "right"]),
    *State("games", [SETUP, chooses("Game"), "enter", "down"]).also(LARGE, "plain"),
    *State("rules", [*RULES, chooses("Double decker"), "enter"]).also(MEDIUM, LARGE, "plain"),
    State("rules-winning", [*RULES, *["pagedown"] * 4]),
    State("rules-timing", [*RULES, "pageup"]),
    State("rules-save", [*RULES, "enter", chooses("Save these"), "enter", *"friday"]),
    *State("party", [opens(PartySetupScreen), "5"]).also(LARGE),
    State(
        "party-games", [opens(PartySetupScreen), chooses("Which"), "enter", "down", "enter", "right", "enter"]
    ),
]
