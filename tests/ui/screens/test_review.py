"""The review of races and fouls, from the pause menu."""

import pytest

from cardslap.bots import make_bot
from cardslap.engine.engine import Engine
from cardslap.gallery.clock import ManualClock
from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.states.review import CALLED, LATE, PAIR, REVIEW
from cardslap.games import all_games
from cardslap.play.evening.series import Series
from cardslap.play.match.handicaps import Handicap, has_races
from cardslap.play.match.match import Match
from cardslap.play.match.seats import Player
from cardslap.store.resume import resume
from cardslap.ui.screens.play.series import play_series
from cardslap.ui.screens.review.screen import ReviewScreen, disputes_of
from tests.support.desk import Desk
from tests.support.saved import save_script


def review(text):
    return Desk().run_script(text).press(*REVIEW)


def test_the_pause_menu_offers_a_race_once_there_is_one_even_while_it_is_open():
    desk = Desk()
    players = [Player("Ann", handicap=Handicap(150)), Player("Bo"), Player("Cy")]
    desk.stage.series = Series(setup_for("ratslap", "9S 4D/9H 4C/7S 8S"), players, desk.clock)
    desk.press(lambda stage: play_series(stage.app, stage.series, at_once=True))
    assert "Review" not in desk.press("escape").text
    desk.press("escape", 3100).move(0, "play").wait(1000).move(1, "play")
    desk.wait(250).move(0, "slap").wait(130).move(1, "slap").wait(200).move(2, "slap").wait(50).press(*REVIEW)
    assert "Bo was first, by 20 ms" in desk.text
    assert "handicap" in desk.text
    assert "9♠ 9♥ · 2 cards in the pile" in desk.text
    assert "race 1 of 1" in desk.press("enter", "escape", 5000, *REVIEW).text


def test_each_race_and_foul_has_the_cards_of_its_own_moment():
    desk = review(PAIR)
    assert "3♠ 4♦ 7♠ 7♥ · 6 cards in the pile" in desk.text
    assert "foul 1 of 1" in desk.press("left").text
    assert "3♠ 4♦ · 2 cards in the pile" in desk.text
    assert "Nothing to slap: Cy burns 2 cards." in desk.text
    assert "race 1 of 1" in desk.click("0:04").text
    assert "foul 1 of 1" in desk.press("escape", "enter", "up").text


def test_a_late_slap_says_how_late():
    desk = review(LATE)
    assert "640 ms too late for the Jack" in desk.text
    assert "7♠ J♦ 3♥" in desk.text


def test_a_late_call_still_says_so_when_more_cards_have_been_turned():
    turns = [(1000, 0, "play"), (2000, 1, "play"), (3000, 0, "play"), (3700, 1, "slap"), (5000, 1, "play")]
    desk = review(script("snap", *turns, 7000, hands="9S 2C 3D 4D/9D 5H 6H 7H"))
    assert "700 ms too late for the match" in desk.text
    assert "2♣ 9♦" in desk.text


def test_a_flinch_shows_the_pile_that_it_cost_and_the_call():
    assert "7♠ 9♦ 4♥ · the call was Three" in review(CALLED).text


def test_a_resumed_game_has_the_cards_from_before(home):
    match = resume(home, save_script(home, PAIR), ManualClock()).match
    assert "3♠ 4♦ 7♠ 7♥" in Desk().open(ReviewScreen, match).text
    match.close()


@pytest.mark.parametrize("spec", list(filter(has_races, all_games())), ids=lambda spec: spec.id)
def test_a_watcher_who_comes_late_sees_cards_for_every_dispute(spec):
    engine = Engine(setup_for(spec.id, seats=spec.max_players, seed=2))
    match = Match(engine, list(map(Player, engine.setup.players)), ManualClock())
    for seat in range(spec.max_players):
        match.loop.seat_bot(make_bot(engine, seat, "easy"))
    match.loop.run(60_000)
    piles = [pile for dispute in disputes_of(match) for pile in dispute.layout.piles]
    assert all(dispute.layout.piles for dispute in disputes_of(match))
    assert all(engine.table.zones[pile.zone, pile.owner].public for pile in piles)
    desk = Desk().open(ReviewScreen, match)
    for key in ("home", "down", "down", "end"):
        shown = disputes_of(match)[desk.press(key).screen.query_one("LongTable").place].layout
        assert any(pile.top[-1].pretty in desk.text for pile in shown.piles)


def test_two_keys_in_one_millisecond_are_explained():
    desk = Desk().sit(setup_for("ratslap", "9S 4D/9H 2C")).press("q", 600, "o", 300, "p", "w", 50, *REVIEW)
    assert "Bo was first, by under 1 ms" in desk.text
    assert "same millisecond, so their order decided it" in desk.words


def test_a_question_mark_opens_and_closes_the_rules_from_the_pause_menu():
    desk = Desk().sit(setup_for("ratslap", "9S 4D/9H 2C")).press("escape")
    assert "How to play" in desk.press("?").text and "PAUSED" in desk.press("?").text
