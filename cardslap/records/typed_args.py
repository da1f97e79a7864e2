"""A script's `arg` as the rules spell it, so that `"15"` is 15 and `"Owl"` is `"owl"`."""

from collections.abc import Sequence
from typing import Any

from cardslap.engine.engine import Engine
from cardslap.engine.errors import spelling
from cardslap.engine.inputs import ARRIVALS, Input


def as_offered(move: Input, engine: Engine) -> Input:
    """An `arg` that is like nothing on offer is left for the rules to refuse."""
    if move.arg is None or move.do in ARRIVALS:
        return move
    engine.advance(move.ms)
    offered = [offer.arg for offer in engine.view(move.seat).offers() if offer.do == move.do]
    return move._replace(arg=_respelled(move.arg, offered))


def _respelled(typed: Any, offered: Sequence[Any]) -> Any:
    if isinstance(typed, dict):
        tables = [each for each in offered if isinstance(each, dict)]
        fields = {spelling(name): value for name, value in typed.items()}
        return {name: _respelled(v, [t[name] for t in tables if name in t]) for name, v in fields.items()}
    return next((each for each in offered if _loosely(each) == _loosely(typed)), typed)


def _loosely(value: Any) -> object:
    return list(map(_loosely, value)) if isinstance(value, list | tuple) else spelling(str(value))
