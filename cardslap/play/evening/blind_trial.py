"""A few quick games find out whether slapping blind beats honest play under a set of rules.

No formula does: more to slap helps a blind slapper who burns cards, and harms one whose key locks.
"""

from functools import lru_cache

from cardslap.bots import make_bot
from cardslap.bots.blind import BlindSlapper
from cardslap.bots.levels import DEFAULT_LEVEL, LEVELS
from cardslap.engine.engine import Engine
from cardslap.engine.options import MINUTES, Rules, Value
from cardslap.engine.rng import Rng
from cardslap.engine.spec import Setup, Spec
from cardslap.games import find_game
from cardslap.play.match.loop import TickLoop

MOST_GAMES = 24
CLEAR_LEAD = 5
"""The trial stops once either side is so many games ahead, which keeps it short for most rules."""
TRIAL_MINUTES = 3
MINUTE_MS = 60_000


def blind_slapping_pays(spec: Spec, rules: Rules) -> bool:
    return spec.instinct is not None and _pays(spec.id, tuple(rules.items()))


@lru_cache(256)
def _pays(game: str, values: tuple[tuple[str, Value], ...]) -> bool:
    spec, rules = find_game(game), Rules(values)
    rules[MINUTES.name] = min(rules.or_off(MINUTES) or TRIAL_MINUTES, TRIAL_MINUTES)
    names, lead = tuple(map(str, range(spec.min_players))), 0
    for seed in range(MOST_GAMES):
        lead += _outcome(Setup(spec, names, rules, seed), seed % 2)
        if abs(lead) == CLEAR_LEAD:
            break
    return lead == CLEAR_LEAD


def _outcome(setup: Setup, blind: int) -> int:
    """Return 1 if the `blind` seat finishes ahead of its honest neighbour, -1 if behind, and else 0."""
    engine = Engine(setup)
    bots = [make_bot(engine, seat, DEFAULT_LEVEL) for seat in range(len(setup.players))]
    bots[blind] = BlindSlapper(
        setup.spec, engine.view(blind), LEVELS[DEFAULT_LEVEL], Rng(setup.seed, "blind")
    )
    TickLoop(engine, bots).run((TRIAL_MINUTES + 1) * MINUTE_MS)
    if not (result := engine.table.result):
        return 0
    its, theirs = result.places[blind], result.places[1 - blind]
    return (its < theirs) - (its > theirs)
