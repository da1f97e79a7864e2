"""The warning about rules under which slapping blind beats honest play."""

from cardslap.play.evening.blind_trial import blind_slapping_pays
from cardslap.play.evening.plan import Plan
from cardslap.ui.inks import BAD
from cardslap.ui.widgets.controls import Text, When
from cardslap.ui.words import Span, Words, strong


def blind_warning(plan: Plan, advice: str = "") -> Words:
    """It is empty for sound rules."""
    if not blind_slapping_pays(plan.spec, plan.rules):
        return ()
    return strong("Slapping blind beats honest play under these rules.", BAD), Span(advice)


def warning_line(plan: Plan, advice: str) -> When:
    words = Text(lambda: blind_warning(plan, f" {advice}"))
    return When(lambda: blind_warning(plan), words).add_class("blind-warning")
