"""The table that was last set up, so that Enter, Enter deals it again."""

import json
from collections.abc import Sequence
from contextlib import suppress
from itertools import count

from cardslap.engine.errors import UserError
from cardslap.games import DEFAULT_GAME, find_game
from cardslap.play.evening.plan import Plan
from cardslap.play.match.seats import MOST_SEATS, Player, check_names
from cardslap.records.fields import Fields, optional_whole, parse_object, required, respelled
from cardslap.records.text import read_text
from cardslap.store.home import Home
from cardslap.store.settings import load_settings
from cardslap.store.toml import naming

VERSION = 1
MOST_BYTES = 256_000


def save_plan(home: Home, plan: Plan) -> None:
    """A file that cannot be read is moved aside first, and never overwritten."""
    saved = {
        "version": VERSION,
        "game": plan.spec.id,
        "preset": plan.preset,
        **({"house": plan.house.name} if plan.house else {}),
        "rules": plan.changes,
        "players": [player.as_json() for player in plan.players],
    }
    if _read(home) or not home.last_table.exists():
        home.replace(home.last_table, json.dumps(saved, ensure_ascii=False, indent=1) + "\n")


def load_plan(home: Home | None) -> Plan:
    """Returns the last table, or a first one if there is none."""
    return (_read(home) if home else None) or Plan.first(find_game(DEFAULT_GAME))


def _read(home: Home) -> Plan | None:
    path = home.last_table
    if not path.is_file():
        return None
    try:
        text = read_text(path, MOST_BYTES)
        with naming(path):
            return _plan(home, parse_object(text))
    except UserError as error:
        names = (path.with_suffix(f".broken{number or ''}") for number in count())
        aside = next(name for name in names if not name.exists())
        with home.saving(aside):
            path.replace(aside)
            home.warn(f"{error} It is kept as {aside.name}.")
        return None


def _plan(home: Home, saved: Fields) -> Plan:
    if (optional_whole(saved, "version", 10**6, 1) or VERSION) > VERSION:
        raise UserError("was saved by a newer cardslap.")
    spec = find_game(str(required(saved, "game")))
    if not isinstance(required(saved, "players"), list):
        raise UserError('"players" must be a list.')
    with naming("players"):
        players = [Player.from_json(respelled(player)) for player in saved["players"]]
    spec.check_seats(len(players))
    check_names(players)
    with naming("rules"):
        changes = respelled(saved.get("rules") or {})
    preset = spec.preset(saved.get("preset") or "classic").name
    spec.resolve(preset, changes)
    plan = Plan(spec, players, preset, spec.parse(changes))
    if preset == "classic" and "house" in saved:
        # The rules are all here, so house rules that have gone or cannot be read cost only their name.
        with suppress(UserError):
            plan.house = load_settings(home).house_rules(spec).get(str(saved["house"]))
    return plan


def save_players(home: Home, players: Sequence[Player]) -> None:
    """Somebody has come or gone. If the last game no longer suits the table, the default one takes over."""
    plan = load_plan(home)
    plan.players = list(players[:MOST_SEATS])
    if len(plan.players) > plan.spec.max_players:
        plan.choose_game(find_game(DEFAULT_GAME))
    plan.fill_with_bots()
    save_plan(home, plan)
