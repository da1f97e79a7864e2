import pytest

from cardslap.gallery.states import callouts as states
from cardslap.records.playback import run_inputs
from cardslap.records.reader import parse_record
from cardslap.store.bests import best_times
from cardslap.store.names import Names
from cardslap.ui.art.lettering import lettering
from cardslap.ui.scene import Scene
from cardslap.ui.tables.callouts import callout
from tests.support.desk import Desk
from tests.support.saved import duel, save_script
from tests.support.scripts import Example


def shouted(engine, bests=None):
    setup, view = engine.setup, engine.view(None)
    called = callout(Scene(setup.spec, view, setup.players, view.now, bests=bests or {}))
    assert not called or lettering(called.wordings[-1], called.ink, 38, 5)
    return called and called.wordings[0]


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (states.HAIR, "By a hair: 3 ms!"),
        (states.STREAK, "Ann wins 3 in a row!"),
        (states.HUGE, "Jackpot! 26 cards!"),
        (states.BACK_IN, "Back from nothing!"),
        (states.BEST, None),
    ],
    ids=["hair", "streak", "huge", "back-in", "ordinary"],
)
def test_what_is_shouted(script, words):
    assert shouted(run_inputs(parse_record(script))) == words


@pytest.mark.parametrize("after", [0, 500])
def test_it_waits_for_the_verdict_and_goes_with_the_next_card(after):
    game = Example("ratslap", states.PAIRS).play(0, 1).slap(0).slap(1, after=3)
    assert not shouted(game.engine)
    assert shouted(game.wait(997).engine)
    assert not shouted(game.play(0, after=after).engine)


def test_where_the_last_slap_loses_it_is_about_the_loser():
    game = Example("irish-snap", "AS AH AD 5C 6C/AC 9H 2C 3C").play(0).slap(0).slap(1, after=4).wait()
    assert shouted(game.engine) == "Last by a hair: 4 ms!"
    game.play(1).slap(0).wait()
    assert not shouted(game.engine)


def test_a_personal_best_must_beat_earlier_games_and_this_one_and_not_be_blind():
    game, bests = Example("ratslap", states.PAIRS), {0: 300}

    def race(ms):
        return shouted(game.play(0, 1).slap(0, after=ms).wait().engine, bests) or ""

    assert race(250) == "Ann's best ever: 250 ms!"
    assert "best" not in race(260) + race(50)
    assert race(240) == "Ann's best ever: 240 ms!"


def test_best_times_follow_renamed_and_forgotten_names_and_leave_out_bots(home):
    save_script(home, duel("Ann", "Bo", reactions=(300, 350)))
    save_script(home, duel("ann", "Cy", reactions=(280, 290)), bots=["hard"])
    save_script(home, duel("Ann", "Dee", reactions=(40, 400)))
    everybody = ["Ann", "Bo", "Cy", "Dee", "Zed"]
    assert best_times(home, everybody) == {"Ann": 280, "Bo": 350, "Dee": 400}
    Names(home).change("Bo", "Zed")
    Names(home).change("Dee", None)
    assert best_times(home, everybody) == {"Ann": 280, "Zed": 350}


def test_missing_or_broken_statistics_give_no_times(home):
    assert best_times(home, ["Ann"]) == {} and not home.statistics.exists()
    home.data.mkdir()
    home.statistics.write_text("not a database")
    assert best_times(home, ["Ann"]) == {}


def test_a_table_looks_its_people_up(home):
    desk = Desk(home=home).press(states.has_played).run_script(states.BEST).press(states.bests_are_known)
    assert desk.screen.scene().bests == {1: 300}
