"""Timed keys from screens with different lags, on a manual clock."""

from functools import partial

import pytest

from cardslap.engine.events import only
from cardslap.games.magarac.events import Eased
from cardslap.games.magarac.needle import Needle
from cardslap.play.match.lag import DRAWING_MS
from cardslap.records.playback import final_board
from cardslap.records.reader import parse_record
from cardslap.records.tracker import as_saved
from cardslap.records.writer import Recorder
from cardslap.ui.input import Key
from tests.support.desk import Desk
from tests.support.room import Group

LAGS = [(0, 150), (150, 0), (50, 150), (150, 50)]


class FarDesk(Desk):
    """Frames and keys each take `lag` ms. `reflex(words, ms, key)` presses that long after the words show."""

    def __init__(self, lag, **desk):
        super().__init__(motion=False, **desk)
        self.lag = lag
        self._reflexes = []
        self.app.deliver_unprobed = self._frame_left

    def reflex(self, words, ms, *keys):
        self._reflexes.append((words, ms, keys))

    def _frame_left(self):
        receipt, self.app.receipt, now = self.app.receipt, None, self.clock.now()
        if receipt:
            receipt.sent(now)
            self.clock.call_at(now + 2 * self.lag, lambda: receipt.arrived(self.clock.now()))
        text = "\n".join(strip.text for strip in self.app.composed_strips()) if self._reflexes else ""
        for reflex in [reflex for reflex in self._reflexes if reflex[0] in text]:
            self._reflexes.remove(reflex)
            for key in reflex[2]:
                self.clock.call_at(now + 2 * self.lag + reflex[1], partial(self._key_arrives, key))

    def _key_arrives(self, key):
        self.app.receive([Key(key, key, self.clock.now()), Key(key, release=True)])


def far_table(lags, game="ratslap", **room):
    group = Group(game, at_once=True, **room)
    for name, lag in zip(("Ann", "Bo", "Cy"), lags, strict=False):
        group.join(name, lag_ms=2 * lag, desk=partial(FarDesk, lag))
    group.room.deal()
    return group.wait(500), *group.desks


def pair_on_the_table(lags, **room):
    group, ann, bo = far_table(lags, hands="9S 2C 4C/9H 3C 5C", **room)
    ann.press("q")
    bo.reflex("1 card in", 600, "q")
    return group, ann, bo


def hands(group):
    return as_saved(group.match.engine.view(None).facts()["race"]["hands"])


@pytest.mark.parametrize("lags", LAGS, ids=str)
def test_the_quicker_hand_wins_by_a_millisecond_and_the_record_agrees(lags):
    lines = []

    def record(match):
        match.loop.observers.append(Recorder(match.engine, lines.append, {}).stepped)

    group, ann, bo = pair_on_the_table(lags, on_match=record)
    ann.reflex("2 cards in", 251, "w")
    bo.reflex("2 cards in", 250, "w")
    assert hands(group.wait(4000)) == [[1, 250], [0, 251]]
    board = final_board(parse_record("".join(lines)))
    assert [board.owned(seat) for seat in (0, 1)] == [2, 4]


@pytest.mark.parametrize("lags", LAGS, ids=str)
def test_a_gesture_and_its_slap_keep_their_order(lags):
    group, ann, bo = pair_on_the_table(lags, forehead=True)
    gesture = ann.screen.keymap.keys[0][2]
    for desk, times in ((ann, (100, 300)), (bo, (280, 290))):
        desk.reflex("2 cards in", times[0], gesture)
        desk.reflex("2 cards in", times[1], "w")
    assert hands(group.wait(4000)) == [[1, 290], [0, 300]]


@pytest.mark.parametrize("lags", LAGS, ids=str)
def test_a_grab_goes_by_each_players_own_clock(lags):
    group, ann, bo = pair_on_the_table(lags, texas=True)
    ann.reflex("2 cards in", 200, "w")
    ann.reflex("2 cards in", 410, "w")
    bo.reflex("2 cards in", 400, "w")
    view = group.wait(5000).match.engine.view(None)
    assert [view.owned(seat) for seat in (0, 1)] == [3, 3]


@pytest.mark.parametrize("lags", LAGS, ids=str)
def test_a_slap_just_ahead_of_the_next_card_counts(lags):
    group, ann, bo = pair_on_the_table(lags)
    ann.reflex("2 cards in", 700, "q")
    bo.reflex("2 cards in", 695, "w")
    assert hands(group.wait(4000)) == [[1, 695]]


@pytest.mark.parametrize("lags", LAGS[:2], ids=str)
@pytest.mark.parametrize(("late_ms", "losers"), [(1, [0]), (1995, [0]), (2005, [0, 1])])
def test_the_last_hand_and_its_deadline_go_by_reaction_time(lags, late_ms, losers):
    group, ann, bo, cy = far_table((*lags, 100), "irish-snap", hands="AS 5C/9H 6C/7D 8D")
    for desk, ms in ((cy, 300), (bo, 300 + late_ms), (ann, 301 + late_ms)):
        desk.reflex("1 card in", ms, "w")
    ann.press("q")
    assert sorted(group.wait(3200).match.engine.view(None).facts()["race"]["named"]) == losers


def test_lag_is_made_up_for_only_as_far_as_the_cap():
    group, ann, bo = pair_on_the_table((0, 250))
    ann.reflex("2 cards in", 300, "w")
    bo.reflex("2 cards in", 250, "w")
    assert hands(group.wait(4000)) == [[0, 300], [1, 350]]


def test_nobody_is_last_on_a_card_that_was_turned_while_they_were_away():
    group, ann, bo, cy = far_table((0, 50, 0), "irish-snap", hands="AS 5C 9C/9H 6C 9D/7D 8D 4C")
    group.drop(bo)
    ann.reflex("1 card in", 300, "w")
    cy.reflex("1 card in", 1500, "w")
    ann.press("q", 50)
    group.room.come_back(bo.member)
    group.open_desk(bo.member, partial(FarDesk, 50))
    assert group.wait(2300).match.engine.view(None).facts()["race"]["named"] == [2]
    assert not group.wait(2000).match.away


def test_a_screen_that_comes_back_late_does_not_stall_the_others():
    group, ann, bo = far_table((0, 50), hands="9S 2C/8H 3C")
    group.drop(bo)
    group.wait(10_000)
    group.room.come_back(bo.member)
    group.open_desk(bo.member, partial(FarDesk, 50))
    group.wait(200)
    ann.press("q")
    assert group.wait(DRAWING_MS + bo.member.credit_ms).match.engine.table.played == 1


@pytest.mark.parametrize("lags", [(0, 0), (50, 150), (150, 50)], ids=str)
def test_magaracs_needle_is_judged_where_its_player_saw_it(lags):
    group, *desks = far_table(lags, "magarac")
    view = group.match.engine.view(None)
    player = desks[view.turn]
    player.press("enter")
    while "needle" not in view.facts():
        group.wait(1)
    needle = Needle(*view.facts()["needle"])
    group.wait(700)
    drawn = needle.at(player.screen.scene().now - view.revised_ms)
    group.wait(2 * player.lag)
    player.press("space")
    eased = only(group.wait(400).match.engine.table.events, Eased)
    assert [event.at for event in eased] == [pytest.approx(drawn, abs=0.01)]
