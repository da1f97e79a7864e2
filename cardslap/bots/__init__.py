"""A bot turns a seat's view into inputs. A game's spec names the module whose `BOT` plays it."""

from importlib import import_module

from cardslap.bots.base import Bot
from cardslap.bots.levels import LEVELS
from cardslap.engine.engine import Engine
from cardslap.engine.rng import Rng


def make_bot(engine: Engine, seat: int, level: str) -> Bot:
    spec, rng = engine.setup.spec, Rng(engine.setup.seed, f"bot {seat}")
    module = import_module(f"{__name__}.{spec.module if spec.bot == 'own' else spec.bot}")
    bot: Bot = module.BOT(spec, engine.view(seat), LEVELS[level], rng)
    return bot
