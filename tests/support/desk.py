"""A shell with a manual clock and a terminal that shows each frame at once: the quick way to test pages."""

from cardslap.engine.inputs import Offer
from cardslap.play.seats import Player
from cardslap.play.series import Series
from cardslap.records.reader import parse_record
from cardslap.store.settings import Settings
from cardslap.ui.input import Click, Key
from cardslap.ui.look import Traits
from cardslap.ui.pages.table import play_series
from cardslap.ui.shell import Shell
from tests.support.clock import ManualClock


class Desk:
    def __init__(self, size=(80, 24), *, home=None, traits=None, clock=None, **settings):
        self.size = size
        self.clock = clock or ManualClock()
        self.shell = Shell(self.clock, traits or Traits(), Settings(**settings), home)
        self.has_quit = False
        self.shell.quit = lambda: setattr(self, "has_quit", True)

    def open(self, page_class, *arguments):
        self.shell.push(page_class(self.shell, *arguments))
        self.paint()
        return self

    def sit(self, setup, bots=(), *, at_once=True, on_match=lambda match: None):
        """Open a table. `bots` are the levels of its last seats."""
        levels = [None] * (len(setup.players) - len(bots)) + list(bots)
        players = [Player(name, level) for name, level in zip(setup.players, levels, strict=True)]
        self.series = Series(setup, players, self.clock, on_match)
        play_series(self.shell, self.series, at_once=at_once)
        self.paint()
        return self

    def run_script(self, script, bots=()):
        """Open a script's table, and make its moves at their times."""
        record = parse_record(script)
        self.sit(record.setup, bots)
        for line in record.lines:
            self.wait(max(0, line.ms - self.clock.now()))
            if line.move:
                self.move(line.move.seat, line.move.do, line.move.arg)
        return self

    @property
    def page(self):
        return self.shell.pages[-1]

    @property
    def match(self):
        return self.series.match

    @property
    def text(self):
        return str(self.paint())

    def paint(self):
        canvas = self.shell.paint(*self.size)
        if canvas.receipt:
            canvas.receipt.sent(self.clock.now())
            canvas.receipt.arrived(self.clock.now())
        return canvas

    def wait(self, ms):
        self.clock.advance(ms, self.paint)
        return self

    def move(self, seat, do, arg=None):
        self.match.press(self.page.link, seat, Offer(do, arg), self.clock.now())
        self.paint()
        return self

    def press(self, *steps):
        """Each step is a key's name, or a number of ms to wait."""
        for step in steps:
            if isinstance(step, str):
                text = " " if step == "space" else step if len(step) == 1 else ""
                self.shell.handle(Key(step, text, self.clock.now()))
                self.paint()
            else:
                self.wait(step)
        return self

    def click(self, words):
        """On the first place where these words show."""
        y, row = next((y, row) for y, row in enumerate(self.text.splitlines()) if words in row)
        self.shell.handle(Click(row.index(words), y))
        self.paint()
        return self

    def choose(self, label):
        """Move a form's cursor down to a row, without pressing Enter."""
        for _ in range(100):
            if f"▶ {label}" in self.text:
                return self
            self.press("down")
        raise AssertionError(f"no row {label!r} in:\n{self.text}")
