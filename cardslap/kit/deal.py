"""This module says how many decks to use, and deals face-down stacks."""

from collections.abc import Sequence

from cardslap.engine.cards import Card
from cardslap.engine.options import Rules, number
from cardslap.engine.table import Table
from cardslap.engine.zones import Zone

DECKS = number(
    "decks", 0, "How many decks are shuffled together; 0 is the game's usual number.", high=3
).under("play", "Decks (0 is the usual)")


def decks(rules: Rules, usual: int = 1) -> int:
    return rules.or_off(DECKS) or usual


def decks_in_play(rules: Rules) -> list[str]:
    """Return a paragraph for the rules of a game that usually has one deck, if it now has more."""
    return [f"The cards are {decks(rules)} decks, shuffled together."] * (decks(rules) > 1)


def deal_stacks(table: Table, stacks: Sequence[Zone], cards: list[Card], *, even: bool) -> list[Card]:
    """Shuffle and deal from the leader on, or put out the set hands. Returns what an even deal leaves."""
    if table.setup.hands is not None:
        for stack, hand in zip(stacks, table.setup.hands, strict=True):
            stack.extend(reversed(hand))
        return []
    table.rng.shuffle(cards)
    dealt = len(cards) - (len(cards) % table.seats if even else 0)
    for place in range(table.seats):
        stacks[(table.leader + place) % table.seats].extend(cards[place : dealt : table.seats])
    return cards[dealt:]
