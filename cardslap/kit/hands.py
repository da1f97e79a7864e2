"""These helpers serve games with hands that only their holders see."""

from collections.abc import Iterable, Sequence

from cardslap.engine.cards import Card, parse_cards
from cardslap.engine.errors import Refused, UserError
from cardslap.engine.options import switch
from cardslap.engine.table import Table
from cardslap.engine.zones import Seen, Zone

OPEN_HANDS = switch("open-hands", "For families: every hand shows, and there is no curtain.")


def hand_zones(table: Table, name: str = "hand") -> list[Zone]:
    """Add a zone for each seat, which only that seat sees unless hands are open."""
    return table.seat_zones(name, Seen.ALL if table.rules.or_off(OPEN_HANDS) else Seen.OWNER)


def named_cards(text: object, held: Sequence[Card]) -> list[Card]:
    """Return the cards that an input names, or raise `Refused` unless all are held."""
    try:
        cards = parse_cards(text) if isinstance(text, str) else []
    except UserError:
        cards = []
    if not cards:
        raise Refused('Name the cards, such as "9S 9H".')
    if any(cards.count(card) > held.count(card) for card in set(cards)):
        raise Refused("You can only use cards that you hold.")
    return cards


def named_seat(seat: object, allowed: Sequence[int]) -> int:
    if type(seat) is not int or seat not in allowed:
        raise Refused(f"Name another player's seat: {' or '.join(map(str, sorted(allowed)))}.")
    return seat


def draw_pile(table: Table, cards: list[Card]) -> list[Card]:
    """Return the set deck if there is one, or else these cards shuffled. The top card is last."""
    if table.setup.deck is not None:
        return list(reversed(table.setup.deck))
    table.rng.shuffle(cards)
    return cards


def move_cards(cards: Iterable[Card], source: Zone, target: Zone) -> None:
    for card in list(cards):
        source.remove(card)
        target.append(card)
