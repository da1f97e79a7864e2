from dataclasses import replace

import pytest

from cardslap.engine.cards import JOKER
from cardslap.engine.events import Event
from cardslap.engine.rng import Rng
from cardslap.engine.zones import Seen
from tests.support.toy import TOY, toy_setup


def new_table(seats=3, **given):
    return toy_setup(seats, **given).new_table()


def test_a_seed_gives_the_dealer_and_the_shuffle_that_saved_games_rely_on():
    assert [new_table(4, seed=seed).dealer for seed in range(8)] == [2, 1, 1, 1, 2, 1, 2, 3]
    assert new_table(seed=7).rng.random() == Rng(7, "cards").random()


@pytest.mark.parametrize(("dealer", "leader"), [(0, 1), (1, 2), (2, 0)])
def test_the_seat_after_the_dealer_leads(dealer, leader):
    table = new_table(dealer=dealer)
    assert (table.dealer, table.leader) == (dealer, leader)


def test_with_set_cards_the_first_seat_leads_whoever_was_to_deal():
    assert new_table(hands=((JOKER,), (), ()), dealer=0).leader == 0
    assert new_table(spec=replace(TOY, stacked_by="deck"), deck=(JOKER,), dealer=0).leader == 0


def test_revisions_and_captures_are_counted_and_timed():
    table = new_table()
    for table.now in (100, 200):
        table.revise()
        table.captured()
    assert (table.revision, table.revised_ms, table.captures, table.rested_ms) == (2, 200, 2, 200)


def test_an_event_is_stamped_with_its_tick():
    table = new_table()
    table.now = 250
    table.tell(Event(1, "hello"))
    assert table.events == [Event(1, "hello", ms=250)]


@pytest.mark.parametrize(
    ("via", "audience"),
    [
        ([], ()),
        ([(Seen.NOBODY, 0)], ()),
        ([(Seen.NOBODY, 0), (Seen.OWNER, 1)], (1,)),
        ([(Seen.OWNER, 2), (Seen.OWNER, 0)], (0, 2)),
        ([(Seen.OWNER, 1), (Seen.ALL, None)], None),
    ],
)
def test_an_events_cards_show_to_those_who_see_a_zone_that_they_passed_through(via, audience):
    table = new_table()
    table.tell(Event(cards=(JOKER,)), [table.zone("zone", seen, owner) for seen, owner in via])
    assert table.events[0].audience == audience


def test_seats_that_are_out_are_not_in():
    table = new_table()
    assert table.seats_in() == [0, 1, 2]
    table.out.append(1)
    assert table.seats_in() == [0, 2]
