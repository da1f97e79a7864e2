"""The table that was last set up, so that Enter, Enter deals it again."""

import json

from cardslap.bots.levels import LEVELS
from cardslap.engine.errors import Mistake, pick
from cardslap.games import DEFAULT_GAME, find_game
from cardslap.play.plan import Plan
from cardslap.play.seats import Player, check_names
from cardslap.records.text import clean_name, read_text
from cardslap.store.home import Home

MOST_BYTES = 256_000


def save_plan(home: Home, plan: Plan) -> None:
    saved = {
        "version": 1,
        "game": plan.spec.id,
        "preset": plan.preset,
        "rules": plan.changes,
        "players": [{"name": p.name, "level": p.level, "keys": p.keys} for p in plan.players],
    }
    home.replace(home.last_table, json.dumps(saved, ensure_ascii=False, indent=1) + "\n")


def load_plan(home: Home | None) -> Plan:
    """A first table, if there is no last one."""
    if home and home.last_table.exists():
        try:
            return _parse(read_text(home.last_table, MOST_BYTES))
        except (Mistake, AttributeError, LookupError, RecursionError, TypeError, ValueError):
            aside = home.last_table.with_suffix(".broken")
            home.warn(f"The last table could not be read, and is kept as {aside}")
            with home.saving(aside):
                home.last_table.replace(aside)
    return Plan.first(find_game(DEFAULT_GAME))


def _parse(text: str) -> Plan:
    saved = json.loads(text)
    spec = find_game(saved["game"])
    players = [
        Player(
            clean_name(player["name"]),
            pick("bot level", player["level"], LEVELS) if player["level"] else None,
            tuple(map(str, player["keys"])),
        )
        for player in saved["players"]
    ]
    spec.check_seats(len(players))
    check_names(players)
    rules = spec.resolve(saved["preset"], saved["rules"])
    return Plan(
        spec, players, spec.preset(saved["preset"]).name, {name: rules[name] for name in saved["rules"]}
    )
