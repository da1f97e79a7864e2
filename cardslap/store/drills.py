"""Drill scores: one JSON line each, only ever appended, so that two running copies lose nothing."""

import json
from contextlib import suppress

import msgspec

from cardslap.play.practice.drill import DrillScore
from cardslap.store.home import Home

FILE = "drills.jsonl"


class _SavedScore(msgspec.Struct):
    player: str
    drill: str
    average_ms: int


def save_score(home: Home, player: str, drill: str, score: DrillScore) -> None:
    path = home.data / FILE
    line = json.dumps({"version": 1, "player": player, "drill": drill, **score._asdict()})
    with home.saving(path):
        home.data.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as file:
            # The newline comes first, which also ends a line that was torn.
            file.write(f"\n{line}")


def personal_bests(home: Home, drill: str) -> dict[str, int]:
    """Gives each player's lowest average in this drill, the best first. Broken lines are passed over."""
    try:
        lines = (home.data / FILE).read_text(encoding="utf-8", errors="replace").splitlines()
    except OSError:
        return {}
    scores = []
    for line in lines:
        with suppress(msgspec.DecodeError, RecursionError):
            saved = msgspec.json.decode(line, type=_SavedScore, strict=False)
            if saved.drill == drill:
                scores.append((saved.average_ms, saved.player))
    bests: dict[str, int] = {}
    for average, player in sorted(scores):
        bests.setdefault(player, average)
    return bests
