from dataclasses import replace

from cardslap.gallery.deals import NAMES, setup_for
from cardslap.gallery.stage import Stage, Step
from cardslap.gallery.state import LARGE, MEDIUM, State, sits
from cardslap.games.magarac.game import MagaracFacts
from cardslap.games.magarac.needle import Needle

TWO, THREE = (sits(setup_for("magarac", seats=seats)) for seats in (2, 3))
TEN = replace(setup_for("magarac", seats=10), players=tuple(f"{name} Fotheringhams"[:16] for name in NAMES))


def eases(early_ms: int = 0) -> Step:
    """Presses so long before the needle first crosses the middle."""

    async def press(stage: Stage) -> None:
        needle = Needle(*stage.table.scene().facts(MagaracFacts)["needle"])
        await stage.wait(round(needle.crossing(0)) - early_ms)
        stage.move(stage.table.scene().view.turn or 0, "ease")

    return press


def pulls(*keys: str, early_ms: int = 0) -> list[Step]:
    return [*keys, "enter", *[eases(early_ms)] * 3]


STATES = [
    *State("ready", [sits(setup_for("magarac"), at_once=False)]).also(LARGE),
    *State("choosing", [TWO, "5"]).also(LARGE, "plain"),
    State("ten", [sits(TEN), "7"]),
    *State("needle", [THREE, "6", "right", "enter", eases(250), 650]).also(MEDIUM, "paper", "plain"),
    State("spill", [TWO, *pulls("5"), 250]),
    *State("donkey", [TWO, *pulls("9"), 1000]).also(LARGE),
]
