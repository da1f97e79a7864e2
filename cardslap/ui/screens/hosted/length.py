"""How long the planned game will take, and the one key between it and the short game."""

from contextlib import suppress

from cardslap.engine.errors import UserError
from cardslap.engine.options import MINUTES
from cardslap.play.evening.lengths import timed_preset, usual_seconds
from cardslap.play.evening.plan import Plan

FULL_GAME = "classic"


def expected_length(plan: Plan, seats: int) -> str:
    """Only presets have been measured, so of changed rules no more is known than their clock."""
    seconds = None if plan.changes else usual_seconds(plan.spec, plan.preset, seats)
    if seconds:
        return f"about {max(1, round(seconds / 60))} min"
    minutes = plan.rules.or_off(MINUTES)
    return f"up to {minutes} min" if minutes else "no time limit"


def other_length(plan: Plan) -> str:
    """The preset that the key leads to: the short game or, from a game with a clock, the full one."""
    short = timed_preset(plan.spec)
    return FULL_GAME if short and plan.rules.or_off(MINUTES) else short


def switch_length(plan: Plan) -> None:
    """The leader's other changes to the rules stay."""
    if preset := other_length(plan):
        changes = {name: value for name, value in plan.changes.items() if name != MINUTES.name}
        plan.choose_preset(preset)
        for name, value in changes.items():
            with suppress(UserError):
                plan.set_rule(name, value)


def length_line(plan: Plan, seats: int, *, leads: bool) -> str:
    other = other_length(plan) if leads else ""
    minutes = other and plan.spec.resolve(other).or_off(MINUTES)
    offer = f" · F4 {minutes} min" if minutes else " · F4 full game" * bool(other)
    return expected_length(plan, seats) + offer
