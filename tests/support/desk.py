"""The real app on a manual clock, for tests that need not be async. Keys go in as a terminal's would."""

import asyncio
from contextvars import copy_context

from cardslap.gallery.clock import ManualClock
from cardslap.gallery.stage import Stage
from cardslap.store.settings import Settings
from cardslap.ui.input import Key
from cardslap.ui.session import Session
from cardslap.ui.terminal.capabilities import TerminalCapabilities


class QuickStage(Stage):
    async def press(self, key):
        """Pilot would wait 40 ms or more after each key."""
        text = " " if key == "space" else key if len(key) == 1 else ""
        self.app.receive([Key(key, text, self.clock.now()), Key(key, release=True)])

    async def wait(self, ms):
        for _ in self.clock.ringing(ms):
            await settle_all()


async def settle_all():
    stages = [desk.stage for desk in Desk.running]
    for stage in stages:
        await stage.settle()
    if not all(stage.app.frames.idle or stage.app.is_closing for stage in stages):
        await settle_all()


class Desk:
    """All the desks of one test share an event loop. `conftest.py` closes them."""

    running = ()
    loop = None

    def __init__(self, size=(80, 24), *, home=None, capabilities=None, clock=None, **settings):
        self.stage = QuickStage(
            Session(
                clock or ManualClock(), capabilities or TerminalCapabilities(), Settings(**settings), home
            )
        )
        self.app, self.clock, self.session = self.stage.app, self.stage.clock, self.stage.app.session
        Desk.loop = Desk.loop or asyncio.new_event_loop()
        self._closing, started = asyncio.Event(), Desk.loop.create_future()

        async def run():
            async with self.app.run_test(size=size, notifications=True) as self.pilot:
                started.set_result(copy_context())
                await self._closing.wait()

        self._life = Desk.loop.create_task(run())
        self._context = Desk.loop.run_until_complete(started)
        Desk.running += (self,)

    def close(self):
        Desk.running = tuple(desk for desk in Desk.running if desk is not self)
        self._closing.set()
        Desk.loop.run_until_complete(self._life)

    @classmethod
    def close_all(cls):
        try:
            for desk in cls.running:
                desk.close()
        finally:
            if cls.loop:
                cls.loop.close()
            cls.running, cls.loop = (), None

    def press(self, *steps):
        """Each step is a key's name, a number of ms to wait, or any step of a gallery state."""

        async def perform():
            await settle_all()
            for step in steps:
                await self.stage.perform(step)
                await settle_all()

        Desk.loop.run_until_complete(Desk.loop.create_task(perform(), context=self._context.copy()))
        return self

    def wait(self, ms):
        return self.press(ms)

    def open(self, screen_class, *arguments, **options):
        return self.press(lambda stage: stage.app.push_screen(screen_class(*arguments, **options)))

    def sit(self, setup, bots=(), **how):
        return self.press(lambda stage: stage.sit(setup, bots, **how))

    def run_script(self, script, bots=()):
        return self.press(lambda stage: stage.run_script(script, bots))

    def move(self, seat, do, arg=None):
        return self.press(lambda stage: stage.move(seat, do, arg))

    def click(self, words):
        return self.press(lambda stage: stage.click(words))

    def choose(self, label):
        """Focuses a control, or puts a list's cursor on a row, without pressing Enter."""
        return self.press(lambda stage: stage.choose(label))

    def resize(self, width, height):
        return self.press(
            lambda stage: self.pilot.resize_terminal(width, height), lambda stage: asyncio.sleep(0.02)
        )

    @property
    def screen(self):
        return self.press().app.screen

    @property
    def series(self):
        return self.stage.series

    @property
    def match(self):
        """That of the open table or, after its results have come, of the series."""
        return self.series.match if hasattr(self.stage, "series") else self.stage.table.match

    @property
    def has_quit(self):
        return self.app.is_closing

    @property
    def strips(self):
        return self.press()._context.copy().run(self.app.composed_strips)

    @property
    def text(self):
        return "\n".join(strip.text.rstrip() for strip in self.strips)

    @property
    def words(self):
        """The text without art or borders, on one line, so that a sentence is found wherever it wraps."""
        return " ".join(self.text.translate(dict.fromkeys(range(0x2500, 0x25A0), " ")).split())
