import pytest

from cardslap.engine.cards import JOKER
from cardslap.engine.events import Event, GameOver, TimeCalled
from cardslap.engine.inputs import Input, Offer
from cardslap.engine.race import RaceFacts
from cardslap.engine.zones import Seen
from tests.support.toy import toy_engine


def test_a_view_follows_the_table():
    engine = toy_engine(minutes=5)
    view = engine.view(1)
    for ms, do in ((100, "revise"), (200, "revise"), (300, "captured")):
        engine.step(Input(ms, 0, do))
    engine.table.played = 7
    engine.table.out.append(2)
    assert (view.seat, view.seats, view.rules) == (1, 3, {"minutes": 5})
    assert (view.now, view.revision, view.revised_ms) == (300, 2, 200)
    assert (view.captures, view.played, view.out) == (1, 7, (2,))


@pytest.mark.parametrize(("seen", "seats"), [(Seen.NOBODY, []), (Seen.OWNER, [1]), (Seen.ALL, [0, 1, None])])
def test_everybody_may_count_a_zone_but_not_everybody_may_read_it(seen, seats):
    engine = toy_engine(2)
    engine.table.zone("fan", seen, 1).append(JOKER)
    for seat in (0, 1, None):
        view = engine.view(seat)
        assert view.zones() == [("hand", 0), ("hand", 1), ("fan", 1)]
        assert (view.count("fan", 1), view.owned(1), view.owned(0)) == (1, 1, 0)
        assert list(view.cards("fan", 1)) == ([JOKER] if seat in seats else [])


def test_the_table_cannot_be_changed_through_a_view():
    engine = toy_engine()
    engine.table.zone("pile", Seen.ALL).append(JOKER)
    engine.view(0).cards("pile").clear()
    assert engine.view(0).count("pile") == 1


def test_facts_that_are_asked_for_in_a_shape_pass_through_the_boards_check():
    engine = toy_engine()
    engine.table.facts_as = lambda shape: {"checked as": shape}
    assert (engine.view(0).facts(RaceFacts), engine.view(0).facts()) == ({"checked as": RaceFacts}, {})


def test_a_seat_gets_its_own_offers_and_a_watcher_gets_none():
    engine = toy_engine()
    assert (engine.view(2).offers(), engine.view(None).offers()) == ([Offer("note", 2)], ())


def test_a_finished_game_has_no_turn_and_no_offers():
    engine = toy_engine(dealer=0)
    view = engine.view(1)
    assert (view.turn, view.result) == (1, None)
    engine.step(Input(0, 1, "win"))
    assert (view.turn, view.offers(), view.result.winners) == (None, (), (1,))


@pytest.mark.parametrize(("seat", "card"), [(1, JOKER), (0, None), (None, None)])
def test_every_way_of_reading_events_hides_the_cards_of_others(seat, card):
    engine = toy_engine()
    engine.table.tell(Event(cards=(JOKER,)), [engine.table.zone("fan", Seen.OWNER, 1)])
    view = engine.view(seat)
    assert view.events()[0].cards == next(view.latest_events()).cards == view.latest(Event).cards == (card,)


def test_events_are_read_from_a_place_or_from_the_newest():
    engine = toy_engine()
    told = [TimeCalled(0), TimeCalled(1), Event(2)]
    for event in told:
        engine.table.tell(event)
    view = engine.view(None)
    assert (view.event_count, view.events(), view.events(2)) == (3, told, told[2:])
    assert list(view.latest_events()) == told[::-1]
    assert (view.latest(GameOver, TimeCalled), view.latest(GameOver)) == (told[1], None)
