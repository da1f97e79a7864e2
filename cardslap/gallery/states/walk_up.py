from cardslap.gallery.deals import setup_for
from cardslap.gallery.stage import Stage
from cardslap.gallery.state import LEAST, MEDIUM, State, chooses, opens, sits
from cardslap.ui.screens.play.comings import IDLE_MS
from cardslap.ui.screens.setup.screen import SetupScreen


def play_to_end(stage: Stage) -> None:
    stage.table.match.play_to_end()


THREE = sits(setup_for("ratslap", seats=4, seed=2, minutes=1), ["easy"])
PAUSED = [THREE, 100, "escape", 300]
RESULTS = [THREE, 100, play_to_end, 2300, 3000]

STATES = [
    *State("set-up", [opens(SetupScreen), *"klzxwe", "n"]).also(MEDIUM),
    *State("paused", PAUSED).also(LEAST),
    State("newcomer", [*PAUSED, *"zx"]),
    State("slapped-in", [*PAUSED, *"zx", "enter", "escape", 2200]),
    State("who-is-here", [*PAUSED, chooses("Step away"), "enter", "enter"]),
    State("kept-waiting", [sits(setup_for("ratslap", "2S 5S/4H 7H")), 100, "q", IDLE_MS + 100]),
    State("after-a-game", [*RESULTS, *"zx"]),
    State("players", [*RESULTS, chooses("Players"), "enter"]),
]
