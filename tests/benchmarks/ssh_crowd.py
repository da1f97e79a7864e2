"""Guests who only disturb a table. They have a process of their own, so that they delay no measurement."""

import asyncio
import multiprocessing
from contextlib import asynccontextmanager

from tests.benchmarks.ssh_rig import PATIENCE_S, Rig

BETWEEN_VISITS_S = 0.3
BETWEEN_SCREENS_S = 0.15
F1, ESCAPE = "\x1bOP", "\x1b"
TOUR = (
    (F1, "How to play"),
    (ESCAPE, "WATCHING"),
    (ESCAPE, "Back to the table"),
    (ESCAPE, "WATCHING"),
)
"""A watcher's keys, each with words of the screen that it leads to."""


async def joining(rig):
    """Yields after each guest has come, watched the game, and gone."""
    while True:
        guest = await rig.join(lands_on="WATCHING")
        await guest.leave()
        yield
        await asyncio.sleep(BETWEEN_VISITS_S)


async def changing_screens(rig):
    """Yields after each change of a watcher's screen."""
    guest = await rig.join(lands_on="WATCHING")
    while True:
        for key, words in TOUR:
            await guest.go_to(words, key)
            yield
            await asyncio.sleep(BETWEEN_SCREENS_S)


@asynccontextmanager
async def crowd(rig, habit):
    """Keeps a habit up at a table whose game is on. The `value` of what it gives counts the rounds."""
    spawn = multiprocessing.get_context("spawn")
    rounds, stop = spawn.Value("i", 0), spawn.Event()
    process = spawn.Process(target=_keep_up, args=(habit, rig.client, rig.size, rig.port, rounds, stop))
    process.start()
    try:
        await rig.host.until(lambda: rounds.value or not process.is_alive())
        yield rounds
    finally:
        stop.set()
        await asyncio.to_thread(process.join, PATIENCE_S)
        process.kill()
    assert process.exitcode == 0, f"the guests who were {habit.__name__} failed"


def _keep_up(habit, client, size, port, rounds, stop):
    async def run():
        with Rig(client, size) as rig:
            rig.port = port
            async for _ in habit(rig):
                rounds.value += 1
                if stop.is_set():
                    return

    asyncio.run(run())
