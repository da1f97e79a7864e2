"""The lag compensator's arithmetic, with no game. `test_lag.py` plays whole races."""

from math import inf

import pytest

from cardslap.engine.inputs import Input, Offer
from cardslap.play.match.lag import (
    DRAWING_MS,
    LONGEST_HICCUP_MS,
    NOTHING_SEEN,
    ORDINARY_REACTION_MS,
    REMEMBERED_FRAMES,
    FrameTiming,
    LagCompensator,
    ScreenLink,
)

SAY = Offer("say", "moo")
TICK, MADE = 5000, 1000


def card_shown(*round_trips, credit_ms=400, timed=True, **options):
    """Revision 1 is made at `TICK` of the game and `MADE` of the stopwatch, and is sent at once."""
    lag = LagCompensator(timed=timed, **options)
    links = [ScreenLink([seat], credit_ms) for seat in range(len(round_trips))]
    for link in links:
        lag.add(link)
    lag.revised(1, TICK, MADE)
    for link, round_trip in zip(links, round_trips, strict=True):
        link.frames[-1].sent, link.frames[-1].arrived = MADE, MADE + round_trip
    return lag, *links


@pytest.mark.parametrize(
    ("sent", "arrived", "start"),
    [
        pytest.param(1010, 1200, 1200, id="confirmed"),
        pytest.param(1010, 1900, 1010 + 400, id="confirmed too late"),
        pytest.param(1010, inf, 1010 + 400, id="not confirmed"),
        pytest.param(1700, 1900, 1000 + DRAWING_MS + 400, id="drawn too late"),
        pytest.param(inf, inf, 1000 + DRAWING_MS, id="not drawn"),
    ],
)
def test_reactions_count_from_the_confirmation_as_far_as_the_credit_goes(sent, arrived, start):
    assert ScreenLink([0], 400).start_of(FrameTiming(1, 1000, sent=sent, arrived=arrived)) == start


def test_a_screen_without_credit_gets_none():
    assert ScreenLink([0], 0).start_of(FrameTiming(1, 1000, sent=1010, arrived=1200)) == 1010


@pytest.mark.parametrize(("round_trip", "start"), [(150, 1150), (900, 1400)])
def test_a_screen_that_comes_back_is_credited_with_its_lag_but_not_its_absence(round_trip, start):
    lag, link = card_shown(0)
    link.absent = True
    lag.revised(2, TICK, 1000)
    frame = link.frames[-1]
    frame.sent, frame.arrived = 3000, 3000 + round_trip
    assert link.start_of(frame) == start


def test_a_screen_that_joins_is_timed_from_the_revision_that_it_joined_at():
    lag, link = card_shown()[0], ScreenLink([0])
    lag.add(link)
    link.frames[-1].sent, link.frames[-1].arrived = 3000, 3100
    assert lag.stamp(link, 0, SAY, 3600) == Input(TICK + 2500, 0, "say", "moo", seen=1, react=2500)


def test_before_any_revision_the_game_runs_with_the_stopwatch():
    lag, link = LagCompensator(timed=True), ScreenLink([0])
    lag.add(link)
    link.frames[-1].sent = link.frames[-1].arrived = 0
    assert lag.stamp(link, 0, SAY, 250) == Input(250, 0, "say", "moo", seen=0, react=250)


def test_a_key_enters_the_game_at_the_cards_tick_plus_its_reaction_time():
    lag, near, far = card_shown(20, 300)
    assert lag.stamp(near, 0, SAY, MADE + 320) == Input(TICK + 300, 0, "say", "moo", seen=1, react=300)
    assert lag.stamp(far, 1, SAY, MADE + 580) == Input(TICK + 280, 1, "say", "moo", seen=1, react=280)


def test_a_card_has_shown_from_the_moment_of_its_confirmation():
    lag, link = card_shown(300)
    assert lag.stamp(link, 0, SAY, MADE + 299) == Input(TICK, 0, "say", "moo", seen=NOTHING_SEEN)
    assert lag.stamp(link, 0, SAY, MADE + 300) == Input(TICK, 0, "say", "moo", seen=1, react=0)


def test_a_key_for_an_older_card_keeps_its_reaction_time_and_acts_at_once():
    lag, link = card_shown(300)
    lag.revised(2, TICK + 500, MADE + 500)
    link.frames[-1].sent, link.frames[-1].arrived = MADE + 500, MADE + 800
    assert lag.stamp(link, 0, SAY, MADE + 700) == Input(TICK + 500, 0, "say", "moo", seen=1, react=400)
    assert lag.stamp(link, 0, SAY, MADE + 900) == Input(TICK + 600, 0, "say", "moo", seen=2, react=100)


def test_a_link_forgets_old_frames():
    lag, link = card_shown(0)
    for revision in range(2, 100):
        lag.revised(revision, TICK, MADE)
    assert len(link.frames) == REMEMBERED_FRAMES


def test_the_horizon_is_the_slowest_screens_clock_and_in_a_lull_the_quickests():
    lag, *_ = card_shown(20, 300, 100)
    assert [lag.horizon(MADE + ms) for ms in (0, 300, 580)] == [TICK, TICK, TICK + 280]
    assert lag.horizon(MADE + 580, in_lull=True) == TICK + 560
    assert (lag.time_of(TICK + 280), lag.time_of(TICK + 560, in_lull=True)) == (MADE + 580, MADE + 580)


def test_each_new_revision_stops_the_horizon_until_it_has_shown():
    lag, link = card_shown(20)
    lag.revised(2, TICK + 500, MADE + 520)
    link.frames[-1].sent, link.frames[-1].arrived = MADE + 520, MADE + 700
    assert (lag.horizon(MADE + 650), lag.horizon(MADE + 750)) == (TICK + 500, TICK + 550)


def test_a_screen_is_waited_for_only_while_it_is_there_and_has_a_seat():
    lag, near, absent, gone, watching = card_shown(20, 300, 300, 300)
    absent.absent = True
    lag.remove(gone)
    watching.seats = ()
    assert lag.horizon(MADE + 320) == TICK + 300
    near.absent = True
    assert lag.horizon(MADE + 320) == TICK + 320


def test_a_game_without_hurry_waits_for_nobody_and_measures_nothing():
    lag, link = card_shown(300, timed=False)
    assert lag.stamp(link, 0, SAY, MADE + 100) == Input(TICK + 100, 0, "say", "moo")


def test_a_hiccup_is_waited_out_only_where_that_is_asked_for_and_not_for_ever():
    assert card_shown(inf)[0].time_of(TICK) == MADE + 400
    assert card_shown(inf, credit_ms=0)[0].time_of(TICK) == MADE
    assert card_shown(inf, waits_out_hiccups=True)[0].time_of(TICK) == MADE + LONGEST_HICCUP_MS


@pytest.mark.parametrize(
    ("waits", "round_trip", "react", "counted"),
    [
        (True, 3000, 50, ORDINARY_REACTION_MS),
        (True, 3000, 700, 700),
        (True, 450, 200, 250),
        (False, 3000, 50, 2650),
    ],
)
def test_a_hiccup_never_earns_a_quick_hand(waits, round_trip, react, counted):
    lag, link = card_shown(round_trip, waits_out_hiccups=waits)
    assert lag.stamp(link, 0, SAY, MADE + round_trip + react).react == counted


def test_frames_are_drawn_by_the_hosts_clock_whatever_the_lag():
    lag, _ = card_shown(300)
    assert [lag.drawing_ms(MADE + ms) for ms in (-5, 0, 250)] == [TICK, TICK, TICK + 250]
