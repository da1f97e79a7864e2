"""Joining a match and taking a bot's seat over, through to records, resuming and statistics."""

import json

import pytest

from cardslap.engine.errors import UserError
from cardslap.engine.inputs import Input
from cardslap.gallery.clock import ManualClock
from cardslap.gallery.deals import setup_for
from cardslap.games import all_games
from cardslap.play.evening.series import Series
from cardslap.play.match.handicaps import Handicap
from cardslap.play.match.match import Phase
from cardslap.play.match.seats import Player
from cardslap.records.playback import final_board
from cardslap.records.reader import read_record
from cardslap.store.archive import Archive
from cardslap.store.index import Index
from cardslap.store.resume import last_unfinished, resume
from cardslap.store.saved_files import latest_record

EVE = Player("Eve", None, ("b", "n"))


def table(home, game="ratslap", hands=None, *, level=None, also=None, **setup):
    setup, clock = setup_for(game, hands, **setup), ManualClock()
    players = [Player(name, level) for name in setup.players]
    series = Series(setup, players, clock, Archive(home, also).record)
    series.match.start()
    return series, series.match, clock


def make(match, *moves):
    for move in moves:
        match.loop.submit(Input(*move))
        match.loop.run(move[0])
    match.loop.run(moves[-1][0] + 3000)


def version_of(path):
    return json.loads(path.read_text().splitlines()[0])["cardslap"]


def indexed_seats(home):
    index = Index(home, rebuild=True)
    index.catch_up()
    return index.entries()[0].seats


@pytest.mark.parametrize("phase", [Phase.PLAYING, Phase.PAUSED, Phase.COUNTDOWN])
def test_a_join_leaves_the_match_in_its_phase_and_tells_the_watchers(home, phase):
    _, match, clock = table(home, level="easy")
    clock.advance(3000)
    if phase is not Phase.PLAYING:
        match.pause()
    if phase is Phase.COUNTDOWN:
        match.count_down()
    told = []
    match.watchers.append(lambda: told.append(match.setup.players))
    assert match.join(EVE) == 2
    assert (match.phase, match.players[2], told[-1]) == (phase, EVE, ("Ann", "Bo", "Eve"))
    played = match.engine.table.played
    clock.advance(6000)
    assert (match.engine.table.played > played) == (phase is not Phase.PAUSED)
    match.close()


@pytest.mark.parametrize(
    ("game", "hands", "name", "reason"),
    [
        ("ratslap", None, "ann", "already called"),
        ("ratslap", None, "\x1b[2J", "control character"),
        ("mana-nerviosa", "2S/3S/4S/5S/6S/7S", "Zed", "table is full"),
        ("war", None, "Zed", "nobody can join a game of War"),
    ],
)
def test_a_refused_join_changes_nothing(home, game, hands, name, reason):
    _, match, _ = table(home, game, hands)
    players = match.players
    assert match.can_slap_in == (game == "ratslap")
    with pytest.raises(UserError, match=reason):
        match.join(Player(name))
    assert (match.players, match.loop.steps, version_of(latest_record(home))) == (players, 0, 1)
    match.close()


def test_a_newcomers_handicap_applies_and_the_win_is_theirs(home):
    series, match, _ = table(home, hands="9S/9H")
    match.join(Player("Eve", handicap=Handicap(100)))
    make(match, (1000, 0, "play"), (2000, 1, "play"), (2300, 2, "slap"))
    assert match.engine.game.facts()["race"]["handicaps"] == [(2, 100)]
    assert (series.wins, match.can_slap_in) == ([0, 0, 1], False)
    eve = indexed_seats(home)[2]
    assert (eve.name, eve.level, eve.won, eve.reactions, eve.by_stand_in) == ("Eve", None, True, "300", False)
    with pytest.raises(UserError, match="over"):
        match.join(Player("Flo"))


def test_a_newcomer_is_dealt_into_the_rematch(home):
    series, match, _ = table(home, level="easy", preset="quick")
    match.join(EVE)
    match.play_to_end()
    rematch = series.rematch()
    assert (rematch.players[2], rematch.engine.table.owned(2), len(series.wins)) == (EVE, 17, 3)
    rematch.close()


def test_a_record_and_its_copy_move_to_format_2_and_resume_with_the_newcomers(home, tmp_path):
    copy = tmp_path / "copy.jsonl"
    _, match, clock = table(home, level="easy", also=copy)
    clock.advance(5000)
    assert version_of(copy) == 1
    match.join(EVE)
    clock.advance(5000)
    match.close()
    assert (version_of(copy), copy.read_text()) == (2, latest_record(home).read_text())
    clock = ManualClock()
    again = resume(home, last_unfinished(home), clock).match
    assert (again.players, again.engine.table.zones) == (match.players, match.engine.table.zones)
    again.start()
    again.join(Player("Gizmo", "hard"))
    again.play_to_end()
    assert final_board(read_record(copy)).zones == again.engine.table.zones
    assert [(seat.name, seat.level) for seat in indexed_seats(home)[2:]] == [("Eve", None), ("Gizmo", "hard")]


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_a_bots_seat_can_be_taken_over_in_any_game(home, spec):
    _, match, clock = table(home, spec.id, level="medium", seed=2)
    clock.advance(3000)
    match.take_over(1, EVE)
    clock.advance(3000)
    match.close()
    lines = read_record(latest_record(home)).lines
    arrival = next(step for step, line in enumerate(lines) if line.arrival)
    assert all(line.move.seat != 1 for line in lines[arrival + 1 :] if line.move)
    again = resume(home, latest_record(home), ManualClock()).match
    assert (again.players[1], again.setup.players[1]) == (EVE, "Eve")
    assert 1 not in [bot.seat for bot in again.loop.bots]
    again.close()


def test_a_persons_seat_cannot_be_taken_over(home):
    _, match, _ = table(home)
    with pytest.raises(UserError, match="only a bot's seat"):
        match.take_over(0, EVE)
    match.close()


@pytest.mark.parametrize(("bots_moves", "is_theirs"), [(1, True), (3, False)])
def test_statistics_give_a_person_only_what_they_did_in_a_bots_seat(home, bots_moves, is_theirs):
    _, match, _ = table(home, hands="9S 4D 4C/9H", level="easy")
    match.loop.bots.clear()
    moves = [(500, 1, "play"), (1000, 0, "play"), (2000, 1, "play"), (2200, 1, "slap"), (6000, 1, "play")]
    moves += [(7000, 0, "play"), (8000, 1, "play"), (9000, 0, "play")]
    last_of_bots = [place for place, move in enumerate(moves) if move[1] == 1][bots_moves - 1]
    for place, move in enumerate(moves):
        match.loop.submit(Input(*move))
        match.loop.run(move[0])
        if place == last_of_bots:
            match.take_over(1, Player("Eve"))
    match.loop.run(20_000)
    eve = indexed_seats(home)[1]
    assert (eve.name, eve.level, eve.place is not None) == ("Eve", None, True)
    assert (eve.reactions, eve.by_stand_in) == (("200", False) if is_theirs else ("", True))
