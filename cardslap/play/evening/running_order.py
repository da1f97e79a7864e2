"""Which games suit a party's table, in what order, and under which rules."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from cardslap.engine.engine import Engine
from cardslap.engine.errors import UserError
from cardslap.engine.options import Rules
from cardslap.engine.rng import Rng
from cardslap.engine.spec import Setup, Spec
from cardslap.engine.zones import Seen
from cardslap.games import all_games, find_game
from cardslap.kit.own import OWN
from cardslap.play.evening.lengths import short_preset
from cardslap.play.match.seats import Player

MOST_KEYS = 12
"""More keys than this on one keyboard are a crowd, unless everybody has only a few."""
FEW_KEYS = 2
MOST_BEHIND_A_CURTAIN = 2
"""So many people at one screen can take turns at looking away."""


class Turnout(NamedTuple):
    seats: int
    sharing: int
    """So many people share the fullest keyboard."""

    @classmethod
    def at_one_keyboard(cls, players: Sequence[Player]) -> "Turnout":
        return cls(len(players), sum(not player.level for player in players))


def party_rules(spec: Spec, seats: int, own: str = "") -> Rules:
    """With two players nobody is left watching, since the game ends when one is out."""
    changes = dict(spec.party_rules(seats)) if seats > 2 else {}
    if OWN in spec.options:
        # Beside this game's own reasons to slap, they may leave no card unslapped. It then goes without.
        with suppress(UserError):
            return spec.resolve(short_preset(spec), changes | {OWN.name: own})
    return spec.resolve(short_preset(spec), changes)


def has_seats(spec: Spec, seats: int) -> bool:
    return spec.min_players <= seats <= spec.max_players


def games_for(seats: int) -> list[Spec]:
    return [spec for spec in all_games() if has_seats(spec, seats)]


@cache
def _has_hidden_hands(game: str) -> bool:
    spec = find_game(game)
    table = Engine(Setup(spec, ("",) * spec.min_players, spec.resolve(short_preset(spec)))).table
    return any(zone.seen is Seen.OWNER for zone in table.zones.values())


def suits(spec: Spec, turnout: Turnout) -> bool:
    seats, sharing = turnout
    if not has_seats(spec, seats) or seats > spec.best_for_at_most:
        return False
    keys = sum(control.needed for control in spec.controls(party_rules(spec, seats), seats))
    if keys > FEW_KEYS and keys * sharing > MOST_KEYS:
        return False
    return sharing <= MOST_BEHIND_A_CURTAIN or not _has_hidden_hands(spec.id)


def _suiting(turnout: Turnout) -> list[Spec]:
    return [spec for spec in all_games() if suits(spec, turnout)]


def _is_calm(spec: Spec) -> bool:
    return spec.instinct is None


def shuffled_games(turnout: Turnout, count: int, seed: int) -> list[Spec]:
    """Reflex games go from easy to wild, and every third game but the last is a calm one."""
    rng, pool = Rng(seed, "party"), _suiting(turnout)
    calm_places = range(2, count - 1, 3)
    calm = _spread([spec for spec in pool if _is_calm(spec)], len(calm_places), rng)
    games = _spread([spec for spec in pool if not _is_calm(spec)], count - len(calm), rng)
    for place, spec in zip(calm_places, calm, strict=False):
        games.insert(place, spec)
    return games


def _spread(pool: list[Spec], count: int, rng: Rng) -> list[Spec]:
    """Takes one game from each stretch of the way from easy to wild. None comes twice until all have come."""
    if not pool:
        return []
    rng.shuffle(pool)
    pool.sort(key=lambda spec: spec.wildness)
    times, rest = divmod(count, len(pool))
    stretches = [[s for at, s in enumerate(pool) if at * rest // len(pool) == part] for part in range(rest)]
    return pool * times + [rng.choice(stretch) for stretch in stretches]


def replacement(spec: Spec, turnout: Turnout, programme: Sequence[Spec]) -> Spec:
    """Finds the likest game that suits, and one that is not in the programme if it can."""
    return min(
        _suiting(turnout),
        key=lambda other: (
            _is_calm(other) != _is_calm(spec),
            sum(planned is other for planned in programme),
            abs(other.wildness - spec.wildness),
        ),
        default=spec,
    )
