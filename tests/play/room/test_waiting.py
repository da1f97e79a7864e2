"""Whom a hosted game waits for, and whom it does not."""

from cardslap.gallery.group import join
from cardslap.play.match.match import Phase
from cardslap.play.room.hosted_match import LONGEST_PAUSE_MS
from tests.support.room import Group

LONG = "2S 4D 6C 8H 2C 4S/3H 5C 7D 9S 3D 5S"


def dealt_before_bo_has_a_table():
    group = Group(hands=LONG, at_once=True, auto_flip_ms=500)
    ann, bo = group.join("Ann", host=True), join(group.room, "Bo")
    ann.press("enter")
    group.wait(1500)
    assert group.match.phase is Phase.READY and "waiting for everybody" in ann.text
    return group, bo


def test_with_start_no_card_turns_until_every_table_is_on_view():
    group, bo = dealt_before_bo_has_a_table()
    group.open_desk(bo)
    assert group.match.phase is Phase.PLAYING and group.match.engine.table.played == 0
    assert group.wait(700).match.engine.table.played == 1


def test_with_start_a_guest_who_drops_is_not_waited_for():
    group, bo = dealt_before_bo_has_a_table()
    group.room.drop(bo)
    assert group.match.phase is Phase.PLAYING


def test_too_small_a_window_pauses_once_and_then_has_a_stand_in_until_it_grows():
    group = Group(hands=LONG, at_once=True)
    ann, bo = group.join("Ann", host=True), group.join("Bo", lag_ms=0)
    ann.press("enter", 100, "q")
    bo.resize(60, 15)
    assert group.match.phase is Phase.PAUSED and "too small" in group.match.pause_reason
    group.wait(LONGEST_PAUSE_MS + 5000)
    assert "a bot plays for Bo" in ann.text and group.match.engine.table.played == 2
    bo.resize(80, 24)
    assert "a bot plays" not in ann.text and group.match.phase is Phase.PLAYING
