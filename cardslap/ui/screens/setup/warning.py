"""The warning about rules under which slapping blind beats honest play."""

from textual.widget import Widget

from cardslap.kit.slap_judge import FORGIVE
from cardslap.play.evening.blind_trial import blind_slapping_pays
from cardslap.play.evening.plan import Plan
from cardslap.ui.inks import ACCENT
from cardslap.ui.widgets.controls import Text, When
from cardslap.ui.words import Span, strong

WARNING = "Slapping blind beats honest play under these rules. "


def warning_line(plan: Plan, advice: str = "") -> Widget:
    words = Text(lambda: [strong(WARNING, ACCENT), Span(advice)])
    return When(lambda: _is_due(plan), words).add_class("blind-warning")


def _is_due(plan: Plan) -> bool:
    """Where mistakes are free on purpose, the warning would tell nobody anything."""
    rules = plan.rules
    return not rules.or_off(FORGIVE) and blind_slapping_pays(plan.spec, rules)
