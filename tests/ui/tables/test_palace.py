from pathlib import Path

import pytest

from cardslap.engine.cards import deck, format_cards, parse_cards
from cardslap.engine.inputs import Input
from cardslap.gallery.deals import setup_for
from cardslap.gallery.states.palace import BO, FORTY
from cardslap.records.reader import read_record
from cardslap.records.replay import Replay
from cardslap.ui.screens.history.replay import ReplayScreen
from cardslap.ui.tables.palace.ceremony import Stocks
from cardslap.ui.tables.palace.moments import Blaze, Ouch, Turning
from tests.support.desk import Desk
from tests.support.hands import lift_curtain, palace_desk


def against_a_bot(hand, **position):
    return palace_desk(hand, BO, bots=["hard"], **position)


def pile(desk):
    return format_cards(desk.match.engine.table.zones["pile", None])


def in_the_middle(desk, kind):
    return next((layer for layer in desk.screen.table.centre.drawings if isinstance(layer, kind)), None)


def test_laying_starts_with_the_best_three_and_takes_numbers():
    desk = Desk().sit(setup_for("palace", deck="KH " * 6 + "4S 4C 5S 4C 6S 4C 9S 4C AS 4C 2S 4C"), ["easy"])
    assert "you have raised 4" in desk.press("1", "enter").text
    desk.press("6", "enter")
    assert format_cards(desk.match.engine.table.zones["face-up", 0]) == "4S 9S AS"


@pytest.mark.parametrize(
    ("keys", "played"),
    [
        ((), "6S 6H"),
        (("down",), "6S"),
        (("right",), "KS"),
        (("k",), "KS"),
        (("2",), "2S"),
        (("2", "up"), "2S 2H"),
    ],
)
def test_choosing_what_to_play(keys, played):
    desk = against_a_bot("4S 6S 6H KS 2S 2H", pile="5D").press(*keys, "enter")
    assert pile(desk) == f"5D {played}"


def test_red_threes_can_join_black_ones():
    assert pile(against_a_bot("3S 3H 9S").press("up", "enter")) == "3S 3H"


def test_the_mouse_picks_and_then_plays():
    desk = against_a_bot("4S 9S JS").click("9♠")
    assert (pile(desk), pile(desk.click("9♠"))) == ("", "9S")
    assert pile(against_a_bot("4S 4H JS").click("how many").click("Enter")) == "4S"


def test_a_drawn_match_is_offered_and_a_bot_leaves_time_to_add_it():
    desk = against_a_bot("4S 9S JS", draw="4H 4D 8C").press("enter", 2200)
    assert "You drew 4♥: a match! Add it before Bo plays." in desk.words
    assert pile(desk.press("enter")) == "4S"
    assert pile(desk.press("tab", 2200).click("new")) == "4S 4H 4D"
    assert "a match" not in desk.text


def test_a_key_or_click_that_comes_too_late_to_add_plays_nothing():
    desk = against_a_bot("4S 9S JS", draw="4H").press("enter")
    before = pile(desk.wait(desk.match.loop.next_due + 50))
    assert before != "4S" and "a match" not in desk.text
    assert pile(desk.press("tab", "enter").click("Enter")) == before
    assert pile(desk.press(300, "enter")) != before


@pytest.mark.parametrize(("drawn", "added"), [("4H", "4S 4H"), ("8D", "4S")])
def test_at_one_keyboard_everybody_looks_at_what_they_drew(drawn, added):
    desk = lift_curtain(palace_desk("4S 9S JS", BO, draw=f"{drawn} KC")).press("enter", 150, "enter", 60_000)
    assert f"You drew {parse_cards(drawn)[0].pretty}" in desk.text and "Q♣" not in desk.text
    assert pile(desk.press("tab")) == added
    assert "Pass the keyboard to Bo" in desk.press("enter").text and "J♠" not in desk.text


def test_with_open_hands_only_a_match_holds_the_keyboard_up():
    match, other = (palace_desk("4S 9S JS", BO, draw=card, open_hands=True) for card in ("4H", "8D"))
    assert "Play 4 or higher" in other.press("enter").text
    assert "a match!" in match.press("enter").text
    assert "Play 4 or higher" in match.press(300, "enter").text


def test_a_card_that_is_added_leaves_the_next_players_choice_alone():
    desk = palace_desk("4S 9S JS", BO, draw="4H", open_hands=True).press("enter", 300, "enter", 300, "q")
    desk.press(lambda stage: desk.match.engine.step(Input(600, 0, "add", "4H")), "enter")
    assert pile(desk) == "4S 4H QC"


@pytest.mark.parametrize(
    ("keys", "why"),
    [(("9", "enter"), "the pile takes 7 or lower"), (("p",), "only when you cannot"), (("q",), "no Q")],
)
def test_an_illegal_choice_says_why(keys, why):
    desk = against_a_bot("4S 9S", pile="7D").press(*keys)
    assert (why in desk.text, pile(desk)) == (True, "7D")


def test_picking_up_with_a_face_up_card():
    desk = against_a_bot("| 4S 5S 6S", pile="9D", preset="simple").press("right", "enter")
    assert format_cards(desk.match.engine.table.zones["hand", 0]) == "5S 9D"


def test_forty_cards_show_every_rank_at_the_smallest_size():
    tray = against_a_bot(FORTY, pile="9C").words.partition("Play 9 or higher.")[2]
    assert all(card.pretty in tray for card in deck() if card.suit == "S") and "★" in tray


def test_a_seat_is_aimed_at_and_chosen_by_clicking_it():
    desk = palace_desk("AS 4S", *[BO] * 9, bots=["hard"] * 9).press("a", "enter").click("Flo")
    assert "▶5 Flo: 10 cards" in desk.text
    assert desk.click("TARGET").match.engine.view(None).turn == 5


def test_a_clear_burns_and_then_rests():
    desk = against_a_bot("10S 4S", pile="KD").press("enter", 100)
    assert "CLEARED" in desk.text and in_the_middle(desk, Blaze).progress < 1
    assert in_the_middle(desk.wait(900), Blaze).progress == 1


def test_a_pick_up_lands_on_its_player():
    desk = against_a_bot("4S", pile="9D QD KD", desk=Desk(motion=False)).press("enter")
    assert "OUCH! Ann takes 3" in desk.words and in_the_middle(desk, Ouch) == Ouch(0, 3, 1)


def test_a_blind_card_turns_slowly_and_is_secret_until_it_has():
    desk = against_a_bot("|| 4S 5S", pile="QD").press("2", "enter", 200)
    early, late = in_the_middle(desk, Turning), in_the_middle(desk.wait(650), Turning)
    assert (early.card, late.card) == (None, None) and 0 < early.progress < late.progress < 1
    assert "5♠" not in desk.text and "NO GOOD 5♠ Ann takes 2" in desk.wait(100).words


def test_the_one_who_is_left_goes_in_the_stocks():
    desk = against_a_bot("AS||").press("enter")
    assert in_the_middle(desk, Stocks).seat == 1 and "Bo is left with 10 cards" in desk.words


def test_nobody_goes_in_the_stocks_when_several_lose():
    desk = palace_desk("4S||", BO, BO, bots=["hard"] * 2, first_out_ends=True).press("enter")
    assert in_the_middle(desk, Stocks) is None and "Ann was out first" in desk.words


def test_every_step_of_a_format_1_record_draws():
    replay = Replay(read_record(Path(__file__).parents[2] / "samples" / "v1" / "games" / "palace.jsonl"))
    desk = Desk(motion=False).open(ReplayScreen, replay).press("space")
    while replay.step < replay.last_step:
        assert "cannot be drawn" not in desk.press("right").text
    assert "Ann picks up 5 cards." in desk.words


def test_a_blind_card_that_ends_the_game_shows():
    desk = palace_desk("||9C", "6H", pile="4D", bots=["hard"]).press("enter", 1000)
    assert "GAME OVER" in desk.text and "A BLIND CARD" not in desk.text
