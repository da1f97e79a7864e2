"""This module reads the fight from a view, in the form that `orders` takes."""

from cardslap.engine.view import View
from cardslap.games.broadside.orders import (
    BECALMED,
    ESCORT,
    SINKING_HITS,
    WET_POWDER,
    Attack,
    BroadsideFacts,
    Ship,
    attacks,
)


def ships_in(view: View) -> list[Ship]:
    facts, sunk = view.facts(BroadsideFacts), view.out
    lasting = {ESCORT: facts["escort"], BECALMED: facts["becalmed"], WET_POWDER: facts["wet-powder"]}
    return [
        Ship(
            SINKING_HITS if seat in sunk else view.count("hits", seat),
            {rank: turns[seat] for rank, turns in lasting.items()},
        )
        for seat in range(view.seats)
    ]


def rivals_of(seat: int, ships: list[Ship]) -> dict[int, Ship]:
    return {other: ship for other, ship in enumerate(ships) if other != seat and ship.hits < SINKING_HITS}


def offered_attacks(view: View) -> list[Attack]:
    assert view.seat is not None
    ships, offers = ships_in(view), view.offers()
    possible = attacks(view.cards("hand", view.seat), ships[view.seat], rivals_of(view.seat, ships))
    return [attack for attack in possible if attack.offer in offers]
