import pytest

from cardslap.engine.cards import parse_cards
from cardslap.engine.zones import Seen, Zone


def zone_of(cards):
    zone = Zone("pile", None, Seen.ALL, in_play=True)
    zone.extend(parse_cards(cards))
    return zone


@pytest.mark.parametrize(("seen", "seats"), [(Seen.NOBODY, []), (Seen.OWNER, [1]), (Seen.ALL, [0, 1, None])])
def test_a_zone_shows_only_to_those_it_declares(seen, seats):
    zone = Zone("hand", 1, seen, in_play=True)
    assert [seat for seat in (0, 1, None) if zone.shows_to(seat)] == seats


def test_taking_all_empties_a_zone():
    zone = zone_of("2S 3S")
    assert (zone.take_all(), zone) == (parse_cards("2S 3S"), [])


def test_cards_that_are_put_under_come_up_last_and_in_their_order():
    zone = zone_of("2S 3S")
    zone.put_under(parse_cards("4H 5H 6H"))
    assert zone[::-1] == parse_cards("3S 2S 4H 5H 6H")
