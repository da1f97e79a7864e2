from math import inf

import pytest

from cardslap.gallery.deals import setup_for
from cardslap.games.bidding_war.game import SHOWDOWN_MS
from tests.support.desk import Desk

HANDS = "9S 4D 7C 2C 3C 5S 6S/4H KH 8D 2D 3D 5D 6D"
LIFT = (400, "enter", 100, 301)


def table(bots=(), **rules):
    return Desk().sit(setup_for("bidding-war", HANDS, **rules), bots)


def at_war(desk):
    return desk.press("1", "2", "enter", "right", "enter", SHOWDOWN_MS)


def secrets_in(desk):
    return [card for card in ("4♦", "K♥") if card in desk.text]


def guesses(desk):
    return desk.stage.table.scene().view.facts()["guesses"]


@pytest.mark.parametrize(
    ("keys", "guess"),
    [("right right", 13), ("7", 7), ("1 5", 15), ("2 0", 20), ("1 5 8", 8), ("home left", 2), ("end", 20)],
)
def test_arrows_and_number_keys_choose_a_sum(keys, guess):
    assert guesses(table().press(*keys.split(), "enter")) == [guess, None]


def test_the_mouse_guesses_bids_and_calls():
    desk = table(open_hands=True).click("12").click("14").wait(SHOWDOWN_MS).click("17").click("Call!")
    assert "the bid of 17 was too high" in desk.words


def test_a_sum_that_is_not_allowed_says_why():
    desk = table().press("9", "enter", "8", "enter")
    assert "Guess 7 or 11." in desk.text
    assert guesses(desk) == [9, None]


def test_each_secret_shows_only_to_its_owner_behind_the_curtain():
    desk = table().press("1", "2", "enter", "right", "enter")
    assert ("BIDDING WAR" in desk.text, secrets_in(desk)) == (True, [])
    desk.wait(SHOWDOWN_MS)
    assert ("Pass the keyboard to Ann" in desk.text, secrets_in(desk)) == (True, [])
    assert secrets_in(desk.press(*LIFT)) == ["4♦"]
    assert secrets_in(desk.press("enter")) == []
    assert secrets_in(desk.press(*LIFT)) == ["K♥"]
    assert secrets_in(desk.press("right", "enter")) == []
    assert secrets_in(desk.press(*LIFT, "c", "enter")) == ["4♦", "K♥"]


def test_open_hands_drop_the_curtain():
    assert secrets_in(at_war(table(open_hands=True))) == ["4♦", "K♥"]


def test_one_person_has_no_curtain_and_never_sees_the_bots_card():
    desk = table(["medium"]).press("1", "2", "enter").wait(1500 + SHOWDOWN_MS)
    assert secrets_in(desk) == ["4♦"]
    assert secrets_in(desk.press("2", "enter")) == ["4♦"]


def test_turned_cards_stay_a_moment_unless_enter_moves_on():
    def shown():
        return table().press("8", "enter", "right", "enter")

    assert "9 + 4 =  13" in shown().wait(SHOWDOWN_MS - 500).text
    assert "? + ?" in shown().press("enter").text
    idle = shown().wait(SHOWDOWN_MS)
    scene = idle.stage.table.scene()
    idle.stage.table.table.present(scene)
    assert ("? + ?" in idle.text, scene.stale_in) == (True, inf)


def test_a_double_press_or_click_that_lifts_the_curtain_makes_no_bid():
    desk = at_war(table()).wait(400).click("Pass the keyboard").press("enter").click("19")
    assert (secrets_in(desk), desk.stage.table.scene().view.facts()["bid"]) == (["4♦"], None)
    assert desk.wait(301).click("19").stage.table.scene().view.facts()["bid"] == 19


@pytest.mark.parametrize(("bid", "cry"), [("14", "Sold!"), ("15", "Bluff!")])
def test_the_hammer_falls_on_a_good_bid_and_on_a_bluff(bid, cry):
    desk = at_war(table(open_hands=True)).press(*bid, "enter", "c", "enter", 600)
    lot = desk.stage.table.table.centre.drawings[0]
    assert (lot.cry, lot.struck, lot.total) == (cry, 1, 14)


def test_after_a_bid_of_twenty_only_a_call_is_left():
    desk = at_war(table(open_hands=True)).press("end", "enter")
    assert ("▶ Call!" in desk.text, "Enter call" in desk.text) == (True, True)


def test_a_pause_hides_a_secret_card():
    assert secrets_in(at_war(table()).press(*LIFT, "escape")) == []
