"""Races between screens with different lags."""

import pytest

from cardslap.engine.engine import Engine
from cardslap.gallery.clock import ManualClock
from cardslap.gallery.deals import setup_for
from cardslap.kit.reflex import PLAY, SLAP
from cardslap.play.match.lag import ScreenLink
from cardslap.play.match.match import Match
from cardslap.play.match.seats import Player


class Screens:
    """One seat a screen. A frame takes a round trip to be confirmed, and so does a key that answers it."""

    def __init__(self, hands, round_trips, credit_ms=400, bot=None):
        self.clock = ManualClock()
        setup = setup_for("ratslap", hands)
        levels = [None] * len(round_trips) + [bot]
        self.match = Match(Engine(setup), list(map(Player, setup.players, levels)), self.clock)
        self.table = self.match.engine.table
        self.round_trips = round_trips
        self.links = [ScreenLink([seat], credit_ms) for seat in range(len(round_trips))]
        for link in self.links:
            self.match.attach(link)
        self.match.watchers.append(self._draw)
        self.match.start()

    def _draw(self):
        now = self.clock.now()
        for link, round_trip in zip(self.links, self.round_trips, strict=True):
            if (frame := link.frames[-1]).sent == float("inf"):
                self.match.frame_sent(frame, now)
                self.clock.call_at(
                    now + round_trip, lambda s=frame: self.match.frame_arrived(s, self.clock.now())
                )

    def press_in(self, ms, seat, offer):
        self.clock.call_at(
            self.clock.now() + ms, lambda: self.match.press(self.links[seat], seat, offer, self.clock.now())
        )

    def turn(self, seat):
        """Plays a card in good time, and stops at the moment that it is turned."""
        played = self.table.played
        self.press_in(1000, seat, PLAY)
        while self.table.played == played:
            self.clock.advance(1)

    def react(self, seat, ms, offer=SLAP):
        self.press_in(self.round_trips[seat] + ms, seat, offer)

    @property
    def race(self):
        return self.match.engine.view(None).facts().get("race")


def on_a_pair(*round_trips, **options):
    screens = Screens("9S 4D 5C 2S/9H 2C 3C 7D", round_trips, **options)
    screens.turn(0)
    screens.turn(1)
    return screens


@pytest.mark.parametrize("lags", [(0, 300), (300, 0), (100, 300)])
def test_the_quicker_reaction_wins_whatever_the_lag(lags):
    screens = on_a_pair(*lags)
    screens.react(0, 305)
    screens.react(1, 300)
    screens.clock.advance(900)
    assert [seat for seat, _ in screens.race["hands"]] == [1, 0]
    assert [ms for _, ms in screens.race["hands"]] == pytest.approx([300, 305], abs=1)


def test_a_slap_waits_only_until_nobody_could_beat_it():
    screens = on_a_pair(0, 300)
    screens.react(0, 250)
    screens.clock.advance(547)
    assert screens.race is None
    screens.clock.advance(4)
    assert screens.race["named"] == [0]


def test_a_card_is_not_covered_while_a_slower_screen_could_still_slap_it():
    screens = on_a_pair(0, 300)
    screens.react(0, 600, PLAY)
    screens.react(1, 590)
    screens.clock.advance(1000)
    assert (screens.race["named"], screens.table.played) == ([1], 2)


def test_lag_is_made_up_for_only_as_far_as_the_credit():
    screens = on_a_pair(0, 600)
    screens.react(0, 400)
    screens.react(1, 250)
    screens.clock.advance(1000)
    assert screens.race["named"] == [0]


def test_a_key_pressed_before_the_pair_showed_is_judged_on_the_card_before():
    screens = on_a_pair(0, 300)
    screens.press_in(200, 1, SLAP)
    screens.clock.advance(1000)
    assert (screens.race, screens.table.owned(1)) == (None, 1)


def test_a_bot_has_no_head_start_on_a_slow_login():
    screens = Screens("9S 4D 5C/9H 2C 3C", [900], credit_ms=2000, bot="medium")
    screens.turn(0)
    while screens.table.played < 2:
        screens.clock.advance(1)
    screens.react(0, 180)
    screens.clock.advance(1500)
    assert screens.race["named"] == [0]


def test_a_screen_moves_only_its_own_seats():
    screens = on_a_pair(0, 0)
    screens.match.press(screens.links[0], 1, SLAP, screens.clock.now())
    screens.clock.advance(1000)
    assert screens.race is None
