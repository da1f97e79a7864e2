"""The people who have played at this keyboard, with their usual keys."""

import json
from collections.abc import Iterable

from cardslap.engine.errors import UserError
from cardslap.play.match.seats import Player
from cardslap.records.fields import parse_object
from cardslap.records.text import read_text
from cardslap.store.home import Home

MOST_REGULARS = 30
MOST_BYTES = 256_000


def regulars(home: Home | None) -> list[Player]:
    """The latest come first. The list is only a convenience, so a file that cannot be read gives none."""
    try:
        saved = parse_object(read_text(home.regulars, MOST_BYTES)).get("people") if home else None
        return [Player.from_json(each) for each in saved] if isinstance(saved, list) else []
    except UserError:
        return []


def note_regulars(home: Home, players: Iterable[Player]) -> None:
    named = [Player(p.name, keys=p.keys) for p in players if not p.level and p.keys]
    known, names = regulars(home), {player.name.casefold() for player in named}
    people = [*named, *(player for player in known if player.name.casefold() not in names)][:MOST_REGULARS]
    if people != known:
        saved = {"version": 1, "people": [{"name": player.name, "keys": player.keys} for player in people]}
        home.replace(home.regulars, json.dumps(saved, ensure_ascii=False, indent=1) + "\n")
