from collections.abc import Sequence
from typing import Any

from cardslap.engine.cards import parse_cards
from cardslap.engine.engine import Engine
from cardslap.engine.inputs import Input
from cardslap.engine.spec import Setup
from cardslap.gallery.deals import setup_for
from cardslap.gallery.stage import Step
from cardslap.gallery.state import State, sits

FILLER = "KH KD KH"


def round_robin(rows: Sequence[str]) -> str:
    """The deck that deals each seat its row of cards."""
    return " ".join(card for cards in zip(*(row.split() for row in rows), strict=True) for card in cards)


def filler_deck(seats: int) -> str:
    return round_robin([f"{FILLER} " * 3] * seats)


def arrange(engine: Engine, seats: Sequence[str], pile: str, draw: str) -> None:
    """A seat is `hand | face-up | blind`, and has three of each row that is left out. Seat 0 is to play."""
    zones = engine.table.zones
    for seat in range(len(seats)):
        engine.step(Input(0, seat, "lay", FILLER))
    for seat, rows in enumerate(seats):
        for name, cards in zip(("hand", "face-up", "blind"), rows.split("|"), strict=False):
            zones[name, seat][:] = parse_cards(cards)
    zones["pile", None][:] = parse_cards(pile)
    zones["draw", None][:] = reversed(parse_cards(draw))


def position(*seats: str, pile: str = "", draw: str = "", bots: Sequence[str] = (), **rules: Any) -> Step:
    """The pile is written with its top card last, and the draw pile with its top card first."""
    setup: Setup = setup_for("palace", deck=filler_deck(len(seats)), seats=len(seats), **rules)
    return sits(setup, bots, on_match=lambda match: arrange(match.engine, seats, pile, draw))


STATES = [State("curtain", [position("4S 9S JS", "4C 5C 6C QC | 9C AC 2C")])]
