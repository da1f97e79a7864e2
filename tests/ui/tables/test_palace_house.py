"""Palace's house rules, at the table and on the rules page."""

import pytest

from cardslap.gallery.deals import setup_for
from cardslap.gallery.states.palace import BO, CY, WILD
from cardslap.games import find_game
from cardslap.games.palace.options import RANK_WORDS
from cardslap.play.evening.plan import Plan
from cardslap.ui.input import Mouse
from cardslap.ui.screens.setup.rules import RulesScreen
from tests.support.desk import Desk
from tests.support.hands import lift_curtain, palace_desk
from tests.ui.tables.test_palace import against_a_bot, pile

FIVES = {"pile": "5S 5H 5D", "burn_in": True}


def said(desk):
    return [event.text.format(*desk.match.setup.players) for event in desk.match.engine.table.events]


def click_lowest(desk, words):
    """The tray is under the table, where the same card or word may show too."""
    y, row = [(y, row) for y, row in enumerate(desk.text.splitlines()) if words in row][-1]
    clicks = [Mouse(kind, row.index(words), y, 1) for kind in ("down", "up")]
    return desk.press(lambda stage: stage.app.receive(clicks))


def test_a_wild_joker_is_named_with_keys():
    desk = against_a_bot("JOKER 4S", pile="5D", **WILD).press("enter", 100, "enter", 300)
    assert "Which rank is your Joker?" in desk.text
    assert "the pile takes 5 or higher" in desk.press("4").text
    assert "As 8 it skips a player" in desk.press("9", "left").text
    assert "Joker as 9" in desk.press("right", "enter").text


def test_a_wild_joker_is_named_with_the_mouse():
    desk = against_a_bot("JOKER 4S", pile="AD", **WILD).click("Enter").wait(300)
    assert "play it as 2" in click_lowest(desk, "★").text
    assert "Ann plays the Joker as 2." in desk.click("★").words


def test_a_wild_joker_joins_a_rank_only_when_raised():
    assert pile(against_a_bot("9S JOKER 4S", pile="6D", **WILD).press("enter")) == "6D 9S"
    assert pile(against_a_bot("9S JOKER 4S", pile="6D", **WILD).press("up", "enter")) == "6D 9S JOKER"


def click_tower(desk):
    y, row = [(y, row) for y, row in enumerate(desk.text.splitlines()) if "burnt" in row][-1]
    desk.press(
        lambda stage: stage.app.receive([Mouse(kind, row.index("draw"), y, 1) for kind in ("down", "up")])
    )


@pytest.mark.parametrize(
    "ask",
    [lambda desk: desk.press("d"), lambda desk: desk.click("try the draw"), click_tower],
    ids=["key", "hint", "tower"],
)
def test_trying_the_draw_pile(ask):
    desk = against_a_bot("4S 5S 6S", pile="9D", draw="QS", try_draw=True)
    ask(desk)
    assert "A DRAWN CARD" in desk.wait(800).text and "Q♠" not in desk.text
    assert pile(desk.wait(200)) == "9D QS"


def test_with_a_card_that_goes_it_says_why_not():
    desk = against_a_bot("KS", pile="9D", draw="QS", try_draw=True).press("d")
    assert "only when you cannot play" in desk.text


@pytest.mark.parametrize("click", ["", "burn in", "5♠"])
def test_alone_at_a_screen_a_burn_in_is_offered_and_enter_does_not_take_it(click):
    desk = against_a_bot("5C 5S 9S", pile="5H 5D", burn_in=True).press("down", "enter", 400, "enter")
    assert "Burn in with 5♠" in desk.text
    click_lowest(desk, click) if click else desk.press("b")
    assert "Ann burns in with 5♠." in said(desk)


def test_a_burn_in_that_comes_too_late_plays_nothing():
    desk = palace_desk("5C 5S 9S", "6C 4C", bots=["hard"], pile="5H 5D", burn_in=True).press("down", "enter")
    click_lowest(desk.wait(desk.match.loop.next_due + 50).press("b", "enter"), "9♠")
    assert pile(desk) == "5H 5D 5C 6C"


def test_a_card_held_back_burns_in_during_the_look_at_a_draw():
    desk = lift_curtain(palace_desk("5C 5S 9S", CY, pile="5H 5D", draw="KC KC", burn_in=True))
    assert "You drew K♣" in desk.press("down", "enter").text
    assert "Ann burns in with 5♠." in said(desk.press("b"))


@pytest.mark.parametrize("others", [(CY,), (CY, CY)])
def test_a_shared_screen_is_the_same_whether_or_not_somebody_can_burn_in(others):
    def screens(hand):
        desk = palace_desk("9S 4S", hand, *others[1:], **FIVES)
        keys = (400, "enter", 400, "b", 400, "backspace", 400, "b", 400, *["enter", 400] * (len(others) - 1))
        shown = [desk.press(key).text for key in keys]
        assert "Pass the keyboard to Bo" in shown[-1]
        return shown, desk.press("enter").text

    (one, can), (other, cannot) = screens("5C QC"), screens("6C QC")
    assert one == other and not any("Q♣" in text for text in one)
    assert "Burn in with 5♣" in can and "You cannot complete" in cannot and "9♠" not in can


def test_burning_in_at_a_shared_keyboard_with_the_mouse():
    desk = palace_desk("9S 4S", CY, BO, **FIVES).wait(400).click("burn in").wait(400)
    desk.click("2 Cy").click("2 Cy").wait(400).click("Pass the keyboard to Cy").wait(400)
    click_lowest(desk, "5♣")
    assert "Cy burns in with 5♣." in said(desk) and "Play any card" in desk.text


def test_after_a_false_call_the_player_in_turn_is_behind_the_curtain_again():
    desk = lift_curtain(lift_curtain(palace_desk("9S 4S", CY, **FIVES)).press("b")).press("enter")
    assert "Pass the keyboard to Ann" in desk.text and "9♦" not in desk.text and "9♠" not in desk.text


def test_a_bot_waits_for_a_call_and_its_play_ends_it():
    desk = lift_curtain(palace_desk("5S 4S", CY, "9C 4C", bots=["hard"], pile="5H", burn_in=True))
    desk.match.engine.game.order.turns.direction = -1
    lift_curtain(desk.press("enter", 400, "b", 400, "enter")).wait(6000)
    assert pile(desk) == "5H 5S" and "You cannot complete" in desk.text
    assert "Pass the keyboard to Bo" in desk.wait(4000).text and "4♠" not in desk.text


def test_the_lessons_and_legend_draw_when_every_rank_has_a_power():
    desk = Desk().sit(setup_for("palace", reverse=list(RANK_WORDS), burn_in=True), ["easy"], at_once=False)
    assert "Out of turn" in desk.text and "2-A turns play round" in desk.press("enter").words


def rules_page():
    return Desk().open(RulesScreen, Plan.first(find_game("palace")))


def test_ranks_are_ticked_by_arrows_by_their_keys_and_by_the_mouse():
    desk = rules_page().press("right", "right", "space", "j", "2")
    assert desk.screen.plan.changes == {"reset": "4,J"}
    assert desk.click("[J]").screen.plan.changes == {"reset": "4"}


def test_a_rank_that_would_contradict_another_power_is_refused_with_both_names():
    desk = rules_page().press("7")
    assert "Reset and lower both name the 7" in desk.words and desk.screen.plan.changes == {}
