from cardslap.engine.cards import JOKER
from cardslap.engine.events import Event, GameOver, TimeCalled, counted, only, who


def test_those_outside_the_audience_see_how_many_cards_there_are_and_no_more():
    event = Event(1, "drew", cards=(JOKER, JOKER), audience=(1,))
    assert event.seen_by(1) == event
    assert event.seen_by(0) == event.seen_by(None) == Event(1, "drew", cards=(None, None), audience=(1,))


def test_an_event_without_an_audience_shows_its_cards_to_a_watcher():
    assert Event(cards=(JOKER,)).seen_by(None).cards == (JOKER,)


def test_events_are_kept_by_kind_and_in_order():
    events = [GameOver(), Event(), TimeCalled()]
    assert only(events, TimeCalled, GameOver) == [GameOver(), TimeCalled()]


def test_a_seat_in_a_sentence_is_filled_in_with_its_name():
    assert f"{who(1)} beat {who(0)}".format("Ann", "Bo") == "Bo beat Ann"


def test_only_one_of_a_thing_is_singular():
    assert [counted(0), counted(1), counted(2, "minute")] == ["0 cards", "1 card", "2 minutes"]
