"""Races between screens with different lags."""

import pytest

from cardslap.bots.reflex import LEAVES_CARD_UP_MS
from cardslap.engine.engine import Engine
from cardslap.engine.inputs import Offer
from cardslap.gallery.clock import ManualClock
from cardslap.gallery.deals import setup_for
from cardslap.kit.events import Fouled, LetOff
from cardslap.kit.reflex import PLAY, SLAP
from cardslap.play.match.lag import LagCompensator, ScreenLink
from cardslap.play.match.match import Match
from cardslap.play.match.seats import Player


class Screens:
    """One seat a screen. A frame takes a round trip to be confirmed, and so does a key that answers it."""

    def __init__(self, hands, round_trips, credit_ms=400, bot=None, game="ratslap", **rules):
        self.clock = ManualClock()
        setup = setup_for(game, hands, **rules)
        levels = [None] * len(round_trips) + [bot]
        self.match = Match(Engine(setup), list(map(Player, setup.players, levels)), self.clock)
        self.table = self.match.engine.table
        self.round_trips = list(round_trips)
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


def on_a_plain_card(*round_trips, **options):
    screens = Screens("9S 4D 5C 2S/8H 2C 3C 7D", round_trips, **options)
    screens.turn(0)
    screens.turn(1)
    return screens


def time_until(screens, condition):
    began = screens.clock.now()
    while not condition():
        screens.clock.advance(1)
        assert screens.clock.now() - began < 10_000
    return screens.clock.now() - began


@pytest.mark.parametrize(("pressed", "shown"), [(700, 700), (100, 500)])
@pytest.mark.parametrize("game", ["ratslap", "snap", "irish-snap"])
def test_a_card_that_nobody_can_win_is_covered_without_waiting_for_a_slow_screen(game, pressed, shown):
    screens = on_a_plain_card(0, 300, game=game)
    screens.react(0, pressed, PLAY)
    assert time_until(screens, lambda: screens.table.played == 3) == pytest.approx(shown, abs=2)


def test_a_bot_and_the_clock_do_not_wait_either():
    screens = Screens("9S 4D 5C 2S/8H 2C 3C 7D", (0, 300), auto_flip_ms=600)
    time_until(screens, lambda: screens.table.played == 1)
    assert time_until(screens, lambda: screens.table.played == 2) < 600 * 1.15 + 2
    screens = Screens("9S 4D/8H 2C/3D 6D", (400, 0), bot="easy")
    screens.turn(0)
    screens.turn(1)
    assert time_until(screens, lambda: screens.table.played == 3) <= LEAVES_CARD_UP_MS[1] + 2


@pytest.mark.parametrize(("seat", "offer", "ms"), [(0, SLAP, 250), (0, PLAY, 100), (1, PLAY, 600)])
def test_no_delay_tells_whether_the_top_card_can_be_slapped(seat, offer, ms):
    """These are a slap, an early play that shows as waiting, and a feint."""
    lags = (0, 300) if seat == 0 else (300, 0)
    delays = []
    for screens in (on_a_pair(*lags), on_a_plain_card(*lags)):
        steps = screens.match.loop.steps
        screens.react(seat, ms, offer)
        delays.append(time_until(screens, lambda s=screens, steps=steps: s.match.loop.steps > steps))
    assert delays[0] == pytest.approx(delays[1], abs=1)


def test_a_false_slap_that_comes_after_the_next_card_is_judged_against_the_card_that_was_seen():
    screens = Screens("9S 8D 5C 2S/8H 2C 3C 7D", (0, 300))
    screens.turn(0)
    screens.turn(1)
    screens.react(0, 500, PLAY)
    screens.react(1, 400)
    screens.clock.advance(1500)
    assert (screens.table.played, screens.race, screens.table.owned(1)) == (3, None, 1)


def test_the_grace_for_a_late_slap_runs_on_its_players_clock():
    screens = Screens("9S 4D 5C 2S/9H 2C 3C 7D/6D 7S", (0, 0, 400))
    screens.turn(0)
    screens.turn(1)
    screens.turn(2)
    screens.react(0, 500, PLAY)
    screens.react(2, 150)
    screens.clock.advance(1500)
    assert screens.match.engine.view(None).latest(Fouled, LetOff).kind == LetOff.kind


def test_a_good_slap_that_a_hiccup_holds_up_is_no_foul():
    screens = on_a_pair(0, 100)
    screens.clock.advance(200)
    screens.round_trips[1] = 3000
    screens.press_in(3000, 1, SLAP)
    screens.react(0, 400, PLAY)
    screens.clock.advance(4000)
    assert screens.table.played == 3
    assert screens.match.engine.view(None).latest(Fouled, LetOff).kind == LetOff.kind


def test_a_screen_that_has_shown_nothing_yet_cannot_foul():
    screens = on_a_plain_card(0, 0)
    screens.links[1] = ScreenLink([1])
    screens.match.attach(screens.links[1])
    screens.match.press(screens.links[1], 1, SLAP, screens.clock.now())
    screens.clock.advance(1000)
    assert screens.table.owned(1) == 3


@pytest.mark.parametrize(
    ("far_ms", "near_ms", "loser"), [(450, 500, 0), (550, 500, 1), (0, 390, 1), (0, 410, 0)]
)
def test_where_the_last_hand_loses_a_hiccup_is_waited_out_but_earns_no_quick_hand(far_ms, near_ms, loser):
    screens = Screens("AS 4D 5C/9H 2C 3C", (0, 100), game="irish-snap")
    screens.clock.advance(500)
    screens.round_trips[1] = 3000
    screens.turn(0)
    screens.react(0, near_ms)
    screens.react(1, far_ms)
    screens.clock.advance(3800)
    assert screens.race["named"] == [loser]


def test_an_absent_screen_is_not_waited_for():
    screens = on_a_pair(0, 300)
    screens.links[1].absent = True
    screens.react(0, 250)
    assert time_until(screens, lambda: screens.race) == pytest.approx(250, abs=2)


def test_a_screen_that_joins_in_mid_swing_is_judged_on_the_needle_that_it_draws():
    lag = LagCompensator(timed=True)
    lag.revised(1, game_ms=5000, at=1000)
    link = ScreenLink([0], credit_ms=125)
    lag.add(link)
    link.frames[-1].sent, link.frames[-1].arrived = 3000, 3100
    assert lag.stamp(link, 0, Offer("ease"), at=3500 + 100).ms == lag.drawing_ms(3500)
