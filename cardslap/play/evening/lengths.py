"""A game's usual length decides which preset is offered first.

`python -m tests.benchmarks.lengths` measures the figures in `lengths.json`.
"""

import json
from functools import cache
from pathlib import Path

from cardslap.engine.options import MINUTES
from cardslap.engine.spec import Spec

FILE = Path(__file__).with_suffix(".json")
QUICK = "quick"
TOO_LONG_SECONDS = 600

Lengths = dict[str, dict[str, dict[str, int]]]
"""This holds the median length in seconds for each game, preset and number of seats."""


@cache
def measured() -> Lengths:
    lengths: Lengths = json.loads(FILE.read_text(encoding="utf-8"))
    return lengths


def usual_seconds(spec: Spec, preset: str, seats: int) -> int | None:
    """Return a game's usual length, or None if it has not been measured."""
    return measured().get(spec.id, {}).get(preset, {}).get(str(seats))


def short_preset(spec: Spec) -> str:
    """Return `quick`, or the game's first preset if it has no such preset."""
    return QUICK if any(preset.name == QUICK for preset in spec.presets) else spec.presets[0].name


def timed_preset(spec: Spec) -> str:
    """Return the game's first preset that has a clock, or nothing if none has."""
    return next((preset.name for preset in spec.presets if spec.resolve(preset.name).or_off(MINUTES)), "")


def first_offer(spec: Spec, seats: int) -> str:
    """Return the game's first preset, or `quick` if the first would take these players over ten minutes."""
    usual = spec.presets[0].name
    too_long = (usual_seconds(spec, usual, seats) or 0) > TOO_LONG_SECONDS
    return short_preset(spec) if too_long else usual
