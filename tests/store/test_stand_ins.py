"""What a bot does in a person's seat is not counted as theirs."""

import json

import pytest

from cardslap.bots import make_bot
from cardslap.engine.board import Result
from cardslap.engine.inputs import Input
from cardslap.gallery.clock import ManualClock
from cardslap.gallery.deals import script, setup_for
from cardslap.games import find_game
from cardslap.play.evening.party import Party
from cardslap.play.evening.series import Series
from cardslap.play.match.performance import has_won
from cardslap.play.match.seats import Player
from cardslap.records.reader import read_record
from cardslap.records.stand_ins import StandIns
from cardslap.store.archive import Archive
from cardslap.store.bests import best_times
from cardslap.store.index import Index
from cardslap.store.resume import resume
from cardslap.store.saved_files import latest_record
from cardslap.store.stats import Statistics
from tests.support.saved import save_script

PEOPLE = [Player("Ann"), Player("Bo")]


def figures(home, name, *fields):
    index = Index(home)
    index.catch_up()
    person = Statistics(home, index).add_up().find(name).as_json()
    return tuple(person[field] for field in fields)


def started(home, setup, **archive):
    match = Series(setup, PEOPLE, ManualClock(), Archive(home, **archive).record).match
    match.start()
    return match


def press(match, ms, seat, do):
    match.loop.run(ms)
    match.loop.submit(Input(ms, seat, do, seen=match.engine.table.revision))
    match.loop.run(ms)


def won_by_a_stand_in(home, **archive):
    """Ann slaps one pair herself and leaves. Her stand-in takes the next, and with it the game."""
    match = started(home, setup_for("ratslap", "9S 4S/9H 4H"), **archive)
    for move in (1000, 0, "play"), (2000, 1, "play"), (2900, 0, "slap"), (5000, 0, "play"), (6000, 1, "play"):
        press(match, *move)
    match.stand_in(0, "hard")
    match.loop.run()
    assert match.engine.table.result.winners == (0,)
    return latest_record(home)


def test_a_stand_ins_slap_and_win_are_marked_and_left_out(home):
    record = read_record(won_by_a_stand_in(home))
    assert [line.move[1:3] for line in record.lines if line.by_stand_in] == [(0, "slap")]
    assert figures(home, "Ann", "games", "wins", "slaps", "races_won", "best_ms") == (0, 0, 1, 1, 900)
    assert figures(home, "Bo", "games", "losses", "head_to_head") == (1, 1, [])
    assert best_times(home, ["Ann"]) == {"Ann": 900}


def test_a_stand_in_is_known_in_a_hosted_game_that_was_saved_without_marks(home):
    path = won_by_a_stand_in(home, hosted=True)
    path.write_text(path.read_text().replace('"stand-in": true, ', ""))
    assert "stand-in" not in path.read_text()
    assert figures(home, "Ann", "wins", "slaps") == (0, 1)


def test_whoever_comes_back_and_plays_on_keeps_the_result(home):
    match = started(home, setup_for("ratslap", "9S/9H"))
    match.stand_in(0)
    match.loop.run(3000)
    match.hand_back(0)
    press(match, 4000, 1, "play")
    press(match, 4300, 0, "slap")
    match.loop.run()
    assert sum(line.by_stand_in for line in read_record(latest_record(home)).lines) == 1
    assert figures(home, "Ann", "wins", "best_ms") == (1, 300)


@pytest.mark.parametrize(("moves", "lost"), [("", False), ("ppbp", False), ("pppb", True), ("bbp", True)])
def test_the_result_is_a_stand_ins_if_it_made_the_last_move_or_most(moves, lost):
    stand_ins = StandIns()
    for ms, mover in enumerate(moves):
        stand_ins.moved(Input(ms, 0, "play"), ms, by_stand_in=mover == "b")
    assert stand_ins.earned_result(0) == lost


def test_skipping_to_the_end_keeps_the_result(home):
    started(home, setup_for("war", "AS KS/2H 3H")).play_to_end()
    assert figures(home, "Ann", "games", "wins") == (1, 1)


def test_a_stand_in_scores_points_in_a_party_but_earns_no_award_even_after_a_resume(home):
    party = Party([find_game("ratslap")] * 2, PEOPLE, 9, ManualClock(), Archive(home).record)
    match = party.next_match()
    match.start()
    match.stand_in(0, "hard")
    match.loop.seat_bot(make_bot(match.engine, 1, "easy"))
    match.play_to_end()
    match.close()
    again = resume(home, latest_record(home), ManualClock())
    again.match.close()
    assert party.rounds == again.rounds
    assert party.totals()[0] > 0
    assert [award.names for award in party.awards() if award.title == "Fastest hand"] == [[PEOPLE[1].name]]
    assert (party.rounds[0].best_ms[0], party.rounds[0].fouls[0], party.rounds[0].burned[0]) == (None, 0, 0)


def test_a_slap_after_a_minute_is_no_best_time(home):
    moves = (1000, 0, "play"), (2000, 1, "play"), (64_000, 0, "slap"), 70_000
    save_script(home, script("ratslap", *moves, hands="9S 2C/9H 3C"))
    assert figures(home, "Ann", "slaps", "best_ms") == (1, None)
    assert best_times(home, ["Ann"]) == {}


def test_a_win_on_time_is_shared_whatever_the_places():
    result = Result(winners=(0, 1), losers=(2, 3), places=(2, 1, 3, 4), reason="")
    assert [has_won(result, seat) for seat in range(4)] == [True, True, False, False]


def test_only_first_place_wins_a_game_that_names_one_loser(home):
    turns = [(1000 * (seat + 1), seat, "play") for seat in range(5)]
    text = script("irish-snap", *turns, hands="9S/5H/8D/JC/7S 2D")
    result = json.loads(save_script(home, text).read_text().splitlines()[-1])["then"]["result"]
    assert (result["winners"], result["places"]) == ([0, 1, 2, 3], [1, 2, 3, 4, 5])
    names = json.loads(text.splitlines()[0])["players"]
    assert [figures(home, name, "wins", "losses") for name in names] == [(1, 0), *[(0, 0)] * 3, (0, 1)]
