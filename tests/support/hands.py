"""Positions in the games with hands, and getting past the curtain."""

from cardslap.gallery.deals import setup_for
from cardslap.gallery.states.palace import arrange, filler_deck, position, round_robin
from cardslap.games.broadside.orders import HAND
from tests.support.desk import Desk
from tests.support.scripts import Example


def palace(*seats, pile="", draw="", **rules):
    """The arguments are those of the gallery's `position`."""
    game = Example("palace", deck=filler_deck(len(seats)), seats=len(seats), **rules)
    arrange(game.engine, seats, pile, draw)
    return game


def palace_desk(*seats, desk=None, **how):
    return (desk or Desk()).press(position(*seats, **how))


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
    return desk.press(400, "enter", 301)
