"""Worked examples: set cards, a few inputs, and where things then stand."""

import json

from cardslap.engine.cards import format_cards, parse_cards
from cardslap.engine.engine import Engine
from cardslap.engine.inputs import Input
from cardslap.engine.spec import Setup
from cardslap.games import find_game
from cardslap.records.playback import standing

NAMES = ("Ann", "Bo", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo")


def setup_for(game, hands=None, *, deck=None, seats=None, seed=0, preset="classic", **rules):
    """`hands` is written as for `--hands`. Rules are keywords: `slap_in="always"`."""
    spec = find_game(game)
    cards = None if hands is None else tuple(tuple(parse_cards(hand)) for hand in hands.split("/"))
    players = NAMES[: len(cards) if cards else seats or spec.min_players]
    stacked = None if deck is None else tuple(parse_cards(deck))
    return Setup(spec, players, spec.resolve(preset, rules), seed, hands=cards, deck=stacked)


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
        return self.engine.view(None).facts()

    @property
    def said(self):
        """The sentences that the players have been told, with their names in."""
        return [event.text.format(*NAMES) for event in self.table.events if event.text]

    def __getitem__(self, field):
        """A field of `replay --json`."""
        return standing(self.engine.setup.spec.id, self.table)[field]


def script(game, *moves, players=2, **header):
    """A script's text. A move is `(ms, seat, do)`, with an `arg` if it has one, or `ms` alone to wait."""
    if "hands" in header:
        header["hands"] = header["hands"].split("/")
        players = len(header["hands"])
    lines = [{"cardslap": 1, "game": game, "players": NAMES[:players], **header}]
    for move in moves:
        waits = isinstance(move, int)
        lines.append(
            {"ms": move, "do": "wait"}
            if waits
            else dict(zip(("ms", "seat", "do", "arg"), move, strict=False))
        )
    return "".join(json.dumps(line) + "\n" for line in lines)
