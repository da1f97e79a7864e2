"""Worked examples: set cards, a few inputs, and where things then stand."""

from cardslap.engine.cards import format_cards
from cardslap.engine.engine import Engine
from cardslap.engine.inputs import Input
from cardslap.gallery.deals import NAMES, setup_for
from cardslap.records.playback import standing
from cardslap.records.tracker import as_saved


class Example:
    """A game that is driven by hand. Each input comes `after` so many ms from the one before."""

    def __init__(self, game, hands=None, **setup):
        self.engine = Engine(setup_for(game, hands, **setup))
        self.table = self.engine.table
        self.refusal = None

    def do(self, seat, action, arg=None, *, after=300, seen=None):
        self.refusal = self.engine.step(Input(self.table.now + after, seat, action, arg, seen))
        return self

    def play(self, *seats, after=1000):
        for seat in seats:
            self.do(seat, "play", after=after)
        return self

    def slap(self, seat, **when):
        return self.do(seat, "slap", **when)

    def wait(self, ms=3000):
        self.engine.advance(self.table.now + ms)
        return self

    def zone(self, name, owner=None):
        """Top card first."""
        return format_cards(reversed(self.table.zones[name, owner]))

    @property
    def facts(self):
        """The facts as a record holds them."""
        return as_saved(self.engine.view(None).facts())

    @property
    def said(self):
        """The sentences that the players have been told, with their names in."""
        return [event.text.format(*NAMES) for event in self.table.events if event.text]

    def __getitem__(self, field):
        """A field of `replay --json`."""
        return standing(self.engine.setup.spec.id, self.table)[field]
