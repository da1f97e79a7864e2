"""Screens that follow a game to which somebody came late."""

import pytest

from cardslap.gallery.deals import setup_for
from cardslap.games import all_games
from cardslap.play.match.lag import ScreenLink
from cardslap.play.match.seats import Player
from cardslap.records.reader import parse_record
from cardslap.records.replay import Replay
from cardslap.ui.screens.history.replay import ReplayScreen
from cardslap.ui.screens.play.table import TableScreen
from cardslap.ui.tables.base import Table
from tests.records.test_joins import SCRIPT
from tests.support.desk import Desk


def join(stage):
    stage.join("Eve")


@pytest.mark.parametrize("game", [spec.id for spec in all_games() if spec.joinable])
def test_every_screen_on_the_match_shows_the_new_seat(game):
    desk = Desk().sit(setup_for(game)).move(0, "play")
    watcher = Desk(clock=desk.clock).open(TableScreen, desk.match, ScreenLink(()), lambda: None)
    desk.press(join)
    for each in (desk, watcher):
        assert "Eve joins" in each.words
        assert "slap in" in each.words.replace("can slap in", "")
        assert len(each.screen.query(Table)) == 1


def test_somebody_who_joins_in_a_pause_wins_with_their_own_key():
    desk = Desk().sit(setup_for("ratslap", "9S/9H")).press(500).move(0, "play")
    desk.press("escape", join, "escape", 2500).move(1, "play")
    desk.press(300, desk.stage.table.keymap.keys[2][1], 5000)
    assert "Eve wins!" in desk.words


def test_the_results_and_the_review_have_the_newcomer():
    desk = Desk().sit(setup_for("ratslap", "9S 3H 9D/2C 3C")).press(500).move(0, "play")
    desk.press(700).move(1, "play").press(700).move(0, "play").press(700).move(1, "play")
    desk.press(300).move(0, "slap").press(200, "escape", join, "escape", 2300)
    desk.press(desk.stage.table.keymap.keys[2][1], 9000, 5000)
    assert "3. Eve" in desk.words
    assert "Eve" in desk.click("Review").text


def test_somebody_can_join_at_the_ready_check_of_a_game():
    desk = Desk().sit(setup_for("ratslap"), at_once=False).press(join)
    assert "Eve" in desk.text
    assert "Eve" in desk.press("enter", 3000).text
    assert len(desk.screen.table.seats) == 3


def test_a_seat_that_is_taken_over_shows_the_person_and_takes_their_keys():
    def take_over(stage):
        stage.table.match.take_over(1, Player("Eve", keys=("b", "n")))
        stage.table.reseat((0, 1))

    desk = Desk().sit(setup_for("ratslap", "9S 2C/5H 3C"), ["easy"]).press(take_over, 500).move(0, "play")
    assert "Eve" in desk.text
    assert "easy" not in desk.text
    assert desk.wait(3000).match.engine.table.played == 1
    assert desk.press("b").match.engine.table.played == 2


def test_the_viewer_lays_the_table_again_on_either_side_of_a_join():
    desk = Desk().open(ReplayScreen, Replay(parse_record(SCRIPT))).press("space")
    for keys, is_there in [
        ("end", True),
        ("home", False),
        ("right right", True),
        ("left", False),
        ("down", True),
    ]:
        assert ("Eve" in desk.press(*keys.split()).text) == is_there
        assert "cannot be drawn" not in desk.text
    assert len(desk.screen.query(Table)) == 1


@pytest.mark.parametrize("game", ["ratslap", "mana-nerviosa"])
def test_a_table_that_fills_up_seat_by_seat_is_played_out_to_its_results(game):
    desk = Desk().sit(setup_for(game, preset="quick"), ["hard", "easy"])
    match = desk.match
    while match.can_slap_in:
        name = f"Late{len(match.players)}"
        assert name in desk.press(lambda _, name=name: match.join(Player(name, "expert")), 1500).text
    desk.press(lambda _: match.play_to_end(), 8000)
    assert "Results" in desk.text
    assert all(player.name in desk.text for player in match.players)
