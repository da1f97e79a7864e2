"""The fight as one view shows it, in the terms that `orders` takes."""

from cardslap.engine.view import View
from cardslap.games.broadside.orders import LASTING, SINKING_HITS, Attack, Ship, attacks


def ships_in(view: View) -> list[Ship]:
    facts, sunk = view.facts(), view.out
    return [
        Ship(
            SINKING_HITS if seat in sunk else view.count("hits", seat),
            {rank: facts[name][seat] for rank, name in LASTING.items()},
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
