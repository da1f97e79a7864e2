"""Reflex games share these moves, keys and options, and a model of what a person wants to slap."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardslap.engine.inputs import Offer
from cardslap.engine.options import MINUTES, Options, Preset, Rules, Value
from cardslap.engine.spec import Control, Instinct, Reaction
from cardslap.engine.view import View
from cardslap.kit import first_wins, pace, patterns, slap_judge
from cardslap.kit.patterns import Pattern, Run

PLAY, SLAP, GESTURE = Offer("play"), Offer("slap"), Offer("gesture")
ACTIONS = {
    "play": "Turn your top card.",
    "slap": "Slap the pile.",
    "gesture": "Make the gesture that the rules ask for before a slap.",
}
TEMPTATION = Reaction((SLAP,), lure=True)
NO_GRACE: dict[str, Value] = {slap_judge.GRACE.name: 0}
"""Every reflex game's `strict` preset has this."""
PRESETS = (
    Preset("classic", "Played until one player is left."),
    Preset("quick", "The most cards after three minutes wins.", {"minutes": 3}),
)


def first_slap_options(*, same_hand: bool = False, tie_ms: int = 0) -> Options:
    """Return the options of every game in which the first slap wins, with this game's defaults."""
    return (
        MINUTES,
        replace(slap_judge.SAME_HAND, default=same_hand),
        pace.FEINTS,
        pace.AUTO_FLIP,
        pace.DWELL,
        slap_judge.GRACE,
        replace(first_wins.TIE, default=tie_ms),
        first_wins.LINGER,
    )


def controls(rules: Rules, gesture: str = "") -> tuple[Control, ...]:
    """Return the play and slap keys, and a third key if there is a `gesture` to name it after."""
    play = Control("play", "play", needed=not rules.or_off(pace.AUTO_FLIP))
    third = (Control("gesture", gesture),) if gesture else ()
    return (play, Control("slap", "slap"), *third)


def slap_reaction(difficulty: float, *, gesture: bool) -> Reaction:
    if gesture:
        return Reaction((GESTURE, SLAP), difficulty, slips=((SLAP,), (SLAP, GESTURE, SLAP)))
    return Reaction((SLAP,), difficulty)


def pile_instinct(
    rules: Rules, active: Sequence[Pattern], tempting: Callable[[Run], bool] = patterns.near_miss
) -> Instinct:
    """Build the instinct for a game with one pile. It slaps these patterns, and near misses tempt it."""
    # The more there is to watch for, the longer even a pair takes.
    load = min(0.3, 0.04 * (len(active) - 1))
    looks_under = any(pattern.needs_bottom for pattern in active)
    reactions = {
        pattern.test: slap_reaction(
            pattern.difficulty + load, gesture=pattern.needs_gesture or rules.or_off(slap_judge.FOREHEAD)
        )
        for pattern in active
    }

    def instinct(view: View) -> Reaction | None:
        run = view.cards("pile")
        if not run:
            return None
        if made := patterns.find(active, run, view.cards("under") if looks_under else ()):
            cards = " ".join(card.pretty for card in run[-made.depth :])
            return reactions[made.test]._replace(title=f"{made.in_a_sentence}, {cards}")
        return TEMPTATION if tempting(run) else None

    return instinct
