"""A bot turns a seat's view into inputs. A game's spec names the module whose `BOT` plays it."""

from importlib import import_module

from cardslap.bots.base import Bot
from cardslap.bots.levels import LEVELS
from cardslap.bots.rivals import GAME, RIVALS
from cardslap.engine.engine import Engine
from cardslap.engine.rng import Rng


def make_bot(engine: Engine, seat: int, level: str, rival: str | None = None) -> Bot:
    """A `rival` has a speed and a habit of its own, but only in the game that it knows."""
    spec, rng = engine.setup.spec, Rng(engine.setup.seed, f"bot {seat}")
    if rival and spec.id == GAME:
        return RIVALS[rival].habit(spec, engine.view(seat), RIVALS[rival].level, rng)
    module = import_module(f"{__name__}.{spec.module if spec.bot == 'own' else spec.bot}")
    bot: Bot = module.BOT(spec, engine.view(seat), LEVELS[level], rng)
    return bot
