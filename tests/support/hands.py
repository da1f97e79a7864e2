"""Positions in the games with hands, and getting past the curtain."""

import pytest

from cardslap.engine.cards import parse_cards
from cardslap.engine.inputs import Input
from cardslap.gallery.deals import setup_for
from cardslap.games.broadside.orders import HAND
from cardslap.ui.terminal.traits import Traits
from tests.support.desk import Desk
from tests.support.scripts import Example

FILLER = "KH KD KH"
EVERY_LOOK = pytest.mark.parametrize(
    "desk",
    [
        {},
        {"size": (120, 40), "theme": "paper"},
        {"size": (160, 50)},
        {"traits": Traits(colors=None)},
        {"traits": Traits(None, utf8=False)},
    ],
    ids=["small", "paper", "large", "no-color", "ascii"],
)


def round_robin(rows):
    """The deck that deals each seat its row of cards."""
    return " ".join(card for cards in zip(*(row.split() for row in rows), strict=True) for card in cards)


def arrange_palace(engine, seats, pile, draw):
    """A seat is `hand | face-up | blind`, and has three of each row that is left out. Seat 0 is to play."""
    zones = engine.table.zones
    for seat in range(len(seats)):
        engine.step(Input(0, seat, "lay", FILLER))
    for seat, rows in enumerate(seats):
        for name, cards in zip(("hand", "face-up", "blind"), rows.split("|"), strict=False):
            zones[name, seat][:] = parse_cards(cards)
    zones["pile", None][:] = parse_cards(pile)
    zones["draw", None][:] = reversed(parse_cards(draw))


def _palace_deck(seats):
    return round_robin([f"{FILLER} " * 3] * len(seats))


def palace(*seats, pile="", draw="", **rules):
    """The pile is written with its top card last, and the draw pile with its top card first."""
    game = Example("palace", deck=_palace_deck(seats), seats=len(seats), **rules)
    arrange_palace(game.engine, seats, pile, draw)
    return game


def palace_desk(*seats, pile="", draw="", bots=(), desk=None, **rules):
    def arrange(match):
        arrange_palace(match.engine, seats, pile, draw)

    setup = setup_for("palace", deck=_palace_deck(seats), seats=len(seats), **rules)
    return (desk or Desk()).sit(setup, bots, on_match=arrange)


def broadside_deck(hands, draw=""):
    """Hands are made up to five with Sixes of diamonds, and the draw pile goes on with Fours of clubs."""
    rows = [hand + " 6D" * (HAND - len(hand.split())) for hand in hands]
    return f"{round_robin(rows)} {draw}" + " 4C" * 30


def broadside(*hands, draw="", **rules):
    return Example("broadside", deck=broadside_deck(hands, draw), seats=len(hands), **rules)


def broadside_desk(*hands, draw="", bots=(), desk=None, **rules):
    setup = setup_for("broadside", deck=broadside_deck(hands, draw), seats=len(hands), **rules)
    return (desk or Desk()).sit(setup, bots)


def lift_curtain(desk):
    assert "Pass the keyboard" in desk.text
    return desk.press(400, "enter", 100, 301)
