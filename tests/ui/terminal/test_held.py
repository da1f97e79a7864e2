"""Held keys and hammered ones, on terminals that report no releases."""

from itertools import accumulate
from random import Random

import pytest

from cardslap.gallery.clock import ManualClock
from cardslap.gallery.deals import setup_for
from cardslap.play.match.match import Phase
from cardslap.ui.input import Key
from cardslap.ui.screens.menu import MenuScreen
from cardslap.ui.screens.setup.screen import SetupScreen
from cardslap.ui.terminal.held import DOUBT_MS, HeldKeys
from tests.support.desk import Desk
from tests.support.room import Group

RATES = {"windows": (250, 33), "x11": (660, 40), "macos": (500, 83), "slow-macos": (500, 90)}
EVERY_RATE = pytest.mark.parametrize("rate", RATES.values(), ids=RATES)


def gaps_of(rate, ms=2500):
    delay, every = rate
    return [0, delay, *[every] * ((ms - delay) // every)]


def heard(keys, *, urgent):
    """When each of these `(ms, key)` acted, if it passed for a press."""
    clock, acted = ManualClock(), []
    held = HeldKeys(clock, lambda key: key.repeat or acted.append((clock.now(), key.name)))
    for ms, key in keys:
        clock.advance(ms - clock.now())
        held.hear(key._replace(stamp=ms), urgent=urgent)
    clock.advance(1000)
    return acted


def presses(gaps, *, urgent):
    return len(heard([(ms, Key("w")) for ms in accumulate(gaps)], urgent=urgent))


def hold(desk, name, rate, ms=2500):
    def arrive(stage):
        stage.app.receive([Key(name, " " * (name == "space"), stage.clock.now())])

    return desk.press(*(step for gap in gaps_of(rate, ms) for step in (gap, arrive)), 200)


@EVERY_RATE
def test_a_held_key_is_one_press_or_two_if_it_cannot_wait(rate):
    assert (presses(gaps_of(rate), urgent=False), presses(gaps_of(rate), urgent=True)) == (1, 2)


def test_a_hold_is_recognised_through_a_client_that_sends_keys_every_20_ms():
    times = [20 * round(ms / 20) for ms in accumulate(gaps_of((500, 87)))]
    assert len(heard([(ms, Key("w")) for ms in times], urgent=False)) == 1
    assert len(heard([(ms, Key("w")) for ms in times], urgent=True)) <= 5


@pytest.mark.parametrize("first_gap", [100, 400])
def test_hammering_counts(first_gap):
    rng = Random(1)
    bursts = [[0, first_gap, *(rng.uniform(75, 125) for _ in range(13))] for _ in range(200)]
    counted = sum(presses(gaps, urgent=True) for gaps in bursts) / (200 * 15)
    assert counted == 1 if first_gap == 100 else counted > 0.94
    assert presses([0, first_gap, *[100] * 13], urgent=True) == 15


def test_a_second_press_waits_only_where_it_could_be_a_repeat():
    times = [0, 120, 500, 1500]
    assert [ms for ms, _ in heard([(ms, Key("enter")) for ms in times], urgent=False)] == [
        0,
        120,
        500 + DOUBT_MS,
        1500,
    ]


def test_another_key_or_a_release_ends_the_doubt_and_order_is_kept():
    keys = [(0, Key("a")), (300, Key("a")), (310, Key("b")), (320, Key("b", release=True)), (600, Key("b"))]
    assert heard(keys, urgent=False) == [(0, "a"), (310, "a"), (310, "b"), (600, "b")]


def test_a_terminal_that_marks_its_repeats_is_believed():
    keys = [(0, Key("w")), *((500 + 200 * n, Key("w", repeat=True)) for n in range(5))]
    assert heard(keys, urgent=True) == [(0, "w")]


@EVERY_RATE
def test_a_held_enter_opens_one_screen(rate, home):
    assert isinstance(hold(Desk(home=home).open(MenuScreen), "enter", rate).screen, SetupScreen)


@EVERY_RATE
def test_a_held_escape_stays_paused_and_spends_one_pause(rate):
    group = Group(at_once=True)
    _, guest = group.join("Ann", host=True), group.join("Bo")
    group.room.deal()
    guest.wait(100)
    pauses = []
    group.match.watchers.append(lambda: pauses.append(group.match.phase))
    hold(guest, "escape", rate)
    assert pauses == [Phase.PAUSED]


@EVERY_RATE
def test_a_held_enter_in_palace_lifts_the_curtain_and_does_no_more(rate):
    desk = hold(Desk().sit(setup_for("palace", seed=1)).wait(400), "enter", rate)
    assert not desk.screen.table.curtain.down
    assert desk.match.loop.steps == 0


@EVERY_RATE
def test_a_held_space_in_magarac_only_takes_hold(rate):
    desk = hold(Desk(motion=False).sit(setup_for("magarac", seed=1)), "space", rate, ms=1200)
    assert [event.kind for event in desk.match.engine.table.events] == ["pick"]


def test_a_key_that_is_held_through_the_ready_check_turns_no_card():
    desk = Desk().sit(setup_for("war"), ["easy"], at_once=False)
    hold(desk, "q", RATES["macos"])
    assert desk.match.phase is Phase.PLAYING
    assert desk.match.engine.view(0).count("stack", 0) == 26


@EVERY_RATE
def test_a_held_slap_key_is_not_hammering_in_a_grab(rate):
    setup = setup_for("ratslap", "2S 4S 6S 9S 2C/3H 5H 7H 9H 3C", texas=True)
    desk = Desk(motion=False).sit(setup).press(*["q", 600, "o", 600] * 4)
    assert hold(desk, "w", rate, ms=1200).match.engine.table.owned(None) == 6
