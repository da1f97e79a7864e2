"""This is the registry of games. Each id names a module with a `SPEC`, which is loaded on first use."""

from importlib import import_module

from cardslap.engine.errors import pick, spelling
from cardslap.engine.spec import Spec

GAME_IDS = (
    "ratslap",
    "slapjack",
    "snap-slap",
    "snap",
    "animal-snap",
    "mana-nerviosa",
    "irish-snap",
    "extreme-irish-snap",
    "bishops-rear",
    "buta-no-shippo",
    "beggar",
    "war",
    "pisha-pasha",
    "bidding-war",
    "magarac",
    "palace",
    "broadside",
)
DEFAULT_GAME = GAME_IDS[0]


def _load(game_id: str) -> Spec:
    spec: Spec = import_module(f"{__name__}.{game_id.replace('-', '_')}").SPEC
    return spec


def all_games() -> list[Spec]:
    return [_load(game_id) for game_id in GAME_IDS]


def game_aliases() -> dict[str, str]:
    """Map every other name of a game to its id."""
    return {alias: spec.id for spec in all_games() for alias in spec.aliases}


def find_game(name: str) -> Spec:
    """Find a game by its id or an alias, however it is spelled."""
    if spelling(name) in GAME_IDS:
        return _load(spelling(name))
    return _load(pick("game", name, GAME_IDS, game_aliases()))
