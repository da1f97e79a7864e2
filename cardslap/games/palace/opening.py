"""This module decides who opens a game of Palace."""

from cardslap.engine.events import who
from cardslap.engine.table import Table
from cardslap.games.palace.events import Led
from cardslap.games.palace.facts import Phase
from cardslap.games.palace.layout import Layout
from cardslap.games.palace.options import OPENER
from cardslap.games.palace.powers import Powers, opening_order
from cardslap.kit.turns import others_clockwise

OPENINGS = {
    "lowest-black": "The lowest black card left in a hand opens, counting from the 3.",
    "lowest": "The lowest card left in a hand opens, counting from the 3.",
    "face-up": "Whoever shows the lowest card, counting from the 3, leads any card.",
    "dealer-left": "The player after the dealer leads any card.",
}


def open_game(table: Table, layout: Layout, powers: Powers) -> tuple[int, Phase]:
    """Return who leads, and whether they must open with their lowest card. Ties go to the dealer's left."""
    rule = table.rules[OPENER]
    zones = layout.face_up if rule == "face-up" else layout.hands
    order = [] if rule == "dealer-left" else [table.leader, *others_clockwise(table.leader, table.seats)]
    claims = {seat: opening_order(card) for seat in order if (card := powers.opener(zones[seat]))}
    seat, phase = min(claims, key=claims.__getitem__, default=table.leader), Phase.PLAY
    if not claims:
        why = (
            "leads, as no hand has a black card"
            if rule == "lowest-black"
            else "is after the dealer, and leads"
        )
    elif rule == "face-up":
        why = "shows the lowest card, and leads"
    else:
        why, phase = f"has the {powers.opening_card}, and opens with it", Phase.OPEN
    table.tell(Led(seat, f"{who(seat)} {why}."))
    return seat, phase
