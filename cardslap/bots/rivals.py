"""How each rival on the ladder plays. `python -m tests.benchmarks.ladder` measures them."""

from dataclasses import replace
from typing import NamedTuple

from cardslap.bots import habits
from cardslap.bots.levels import LEVELS, Level

GAME = "ratslap"


class Rival(NamedTuple):
    level: Level
    """Its name is that of the ordinary level whose mistakes it makes."""
    habit: type[habits.Steady]


def _rival(level: str, mu: float, habit: type[habits.Steady]) -> Rival:
    return Rival(replace(LEVELS[level], mu=mu), habit)


# A habit costs more in some than in others, so the speeds alone do not fall in order.
RIVALS = {
    "chip": _rival("easy", 650, habits.MissesOwnCards),
    "dot": _rival("easy", 295, habits.MissesSandwiches),
    "gizmo": _rival("medium", 418, habits.FallsForFeints),
    "pixel": _rival("medium", 395, habits.AdmiresOwnCards),
    "bolt": _rival("medium", 352, habits.Rushes),
    "widget": _rival("hard", 348, habits.WarmsUp),
    "cog": _rival("hard", 305, habits.KeepsTheBeat),
    "byte": _rival("expert", 300, habits.Overflows),
}
