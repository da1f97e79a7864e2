"""From a seat's view to inputs. A game's spec names the module here whose `BOT` plays it."""

from importlib import import_module

from cardslap.bots.base import Bot
from cardslap.bots.levels import LEVELS
from cardslap.engine.engine import Engine
from cardslap.engine.rng import Rng


def make_bot(engine: Engine, seat: int, level: str) -> Bot:
    setup = engine.setup
    kind: type[Bot] = import_module(f"{__name__}.{setup.spec.bot}").BOT
    return kind(setup.spec, engine.view(seat), LEVELS[level], Rng(setup.seed, f"bot {seat}"))
