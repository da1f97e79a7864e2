from dataclasses import replace

from cardslap.engine.spec import Setup
from cardslap.gallery.deals import setup_for
from cardslap.gallery.stage import Stage, Step
from cardslap.gallery.state import LARGE, LEAST, MEDIUM, State, sits

LONG_NAMES = ("Bartholomew Jnr.", "山田太郎と花子さ", *(f"Player number {seat}" for seat in range(3, 11)))


def jumps(ms: float) -> Step:
    """Waits without drawing the frames on the way."""
    return lambda stage: stage.clock.advance(ms)


def play_out(stage: Stage) -> None:
    stage.table.match.start()
    stage.table.match.play_to_end()


def ends(setup: Setup, after_ms: int = 3000) -> list[Step]:
    return [sits(setup), play_out, jumps(2200), jumps(after_ms)]


FOUR = setup_for("ratslap", seats=4, seed=3, preset="party")
TEN = setup_for("ratslap", seats=10, seed=1, preset="party")
PALACE = setup_for("palace", seats=3, seed=1)

STATES = [
    *State("ceremony", ends(FOUR, 1200)).also(LARGE, "plain"),
    *State("story", ends(FOUR)).also(MEDIUM, LARGE, "paper", "16", "plain"),
    *State("ten", ends(TEN)).also(LEAST),
    State("unlettered", ends(replace(FOUR, players=("Ann", "Bo", "Cy", "李雷 Wolfeschlegel")))),
    State("long-names", ends(replace(TEN, players=LONG_NAMES))),
    State("loser-ceremony", ends(PALACE, 1900)),
    *State("loser", ends(PALACE)).also(MEDIUM),
    State("last-slap", ends(setup_for("irish-snap", seats=5, seed=2, preset="quick"))),
    State("broadside", ends(setup_for("broadside", seats=3, seed=1))),
    State("draw", ends(setup_for("war", "9S/9H"))),
]
