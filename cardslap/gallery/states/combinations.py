from functools import partial

from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.group import INVITATION, join, make_room
from cardslap.gallery.stage import Stage, Step
from cardslap.gallery.state import LARGE, LEAST, MEDIUM, State, chooses, clicks, opens, plays, sits
from cardslap.games import find_game
from cardslap.play.evening.plan import Plan
from cardslap.store.last_table import save_plan
from cardslap.ui.screens.hosted.lobby import enter_lobby
from cardslap.ui.screens.party.setup import PartySetupScreen
from cardslap.ui.screens.setup.screen import SetupScreen

OURS = "Black widow: QS; Little run: x x+1 either way; Bookends: any ... any = 10"
ODD = "Kitchen sink: 10 ... red number suit suit x+1 = 40"
SIX = "Zebra: red black red black red black; 7 ... 2"
LONG = "Long: 7 ? ? ? ? 7; Five: suit suit suit suit suit"
UNNAMED = "QS; any any = 10; x x+1 either way"
TURNS = [(1000 * (turn + 1), turn % 2, "play") for turn in range(6)]


def set_up(written: str, stage: Stage) -> None:
    plan = Plan.first(find_game("ratslap"))
    plan.set_rule("own", written)
    stage.app.push_screen(SetupScreen(plan))


def listing(written: str = "") -> list[Step]:
    return [partial(set_up, written), chooses("Rules"), "enter", "pagedown"]


def lobby(stage: Stage) -> None:
    room = make_room(stage.clock)
    room.plan.set_rule("own", "red")
    enter_lobby(stage.app, room, join(room, "Ann", host=True), INVITATION)


def party(stage: Stage) -> None:
    assert stage.app.session.home
    plan = Plan.first(find_game("ratslap"))
    plan.set_rule("own", "red")
    save_plan(stage.app.session.home, plan)
    stage.app.push_screen(PartySetupScreen())


PICKS = [clicks("same rank"), clicks("anything"), clicks("one higher"), clicks("Either way")]

STATES = [
    State("none", listing()),
    *State("list", listing(OURS)).also(LARGE),
    State("empty", [*listing(), "enter"]),
    *State("building", [*listing(), "enter", *PICKS, "tab", "tab", "tab", *"Leapfrog"]).also(
        LARGE, MEDIUM, "plain"
    ),
    *State("changing", [*listing(ODD), chooses("Change"), "enter", "up", "left", "left"]).also(LEAST, LARGE),
    State("impossible", [*listing(), "enter", clicks("Q♠"), "enter"], theme="paper"),
    *State("blind", [partial(set_up, "Red alert: red")]).also(LEAST),
    *State("blind-lobby", [lobby]).also(LEAST),
    State("blind-party", [party], size=LEAST),
    State("blind-rules", listing("Red alert: red")),
    State("party", [opens(PartySetupScreen), chooses("Slaps"), "enter", "enter", "enter", "ctrl+d"]),
    State("ready", [sits(setup_for("slapjack", own=OURS), at_once=False)]),
    State("ready-many", [sits(setup_for("ratslap", preset="party", own=UNNAMED), at_once=False)]),
    State("help-long", [sits(setup_for("ratslap", own=LONG)), "f1"]),
    State("ready-long", [sits(setup_for("snap-slap", own=LONG), at_once=False)]),
    State("ready-irish", [sits(setup_for("irish-snap", own=OURS), at_once=False)]),
    State("help", [sits(setup_for("snap-slap", own=OURS)), "f1"]),
    *State(
        "slap",
        [
            plays(
                script(
                    "snap-slap",
                    *TURNS,
                    (6350, 0, "slap"),
                    6400,
                    hands="4H 10D 6H 2C/9S 3C 8S 2D",
                    rules={"own": SIX},
                )
            )
        ],
    ).also(LARGE),
]
