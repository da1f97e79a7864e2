import pytest

from cardslap.gallery.deals import setup_for
from cardslap.play.evening.series import Series
from cardslap.play.match.handicaps import Handicap
from cardslap.play.match.seats import Player
from cardslap.records.playback import run_inputs
from cardslap.records.reader import parse_record
from cardslap.records.writer import Recorder
from cardslap.ui.screens.play.series import play_series
from tests.support.cheats import share_of_wins
from tests.support.desk import Desk


def on_a_pair(handicap):
    desk = Desk()
    players = [Player("Ann", handicap=handicap), Player("Bo")]
    desk.stage.series = Series(setup_for("ratslap", "9S 4D 5C/9H 2C 3C"), players, desk.clock)
    desk.lines = []
    desk.match.loop.observers.append(Recorder(desk.match.engine, desk.lines.append, {}).stepped)
    return desk.press(lambda stage: play_series(stage.app, stage.series, at_once=True), 1, "q", 600, "o")


@pytest.mark.parametrize(("later", "winner"), [(110, "Bo"), (130, "Ann")])
def test_a_handicap_is_added_to_the_slap_and_shown(later, winner):
    desk = on_a_pair(Handicap(120)).press(284, "w", later, "p", 200)
    assert all(words in desk.text for words in (f"{winner} slapped first", "+120ms", "284+120"))


def test_a_record_replays_to_the_same_photo_finish():
    desk = on_a_pair(Handicap(120)).press(284, "w", 110, "p", 200)
    replayed = run_inputs(parse_record("".join(desk.lines)))
    assert replayed.view(None).facts() == desk.match.engine.view(None).facts()


def test_one_that_adapts_grows_after_a_clear_win():
    handicap = Handicap(adapts=True)
    on_a_pair(handicap).press(250, "w", 300, "p", 1500)
    assert handicap.ms >= 300


def test_adapting_gives_an_easy_bot_a_chance_against_a_hard_one():
    def setup(seed):
        return setup_for("ratslap", seed=seed, preset="party")

    assert share_of_wins(setup, "easy", "hard", 20) < 0.1
    assert 0.35 <= share_of_wins(setup, "easy", "hard", 80, adaptive=True) <= 0.65


def test_one_that_adapts_waits_for_the_first_race():
    handicap = Handicap(adapts=True)
    on_a_pair(handicap).press(600, "q", 400, "p")
    assert handicap.ms == 0
