"""Files that each format wrote. Every later version must open them, so they are never written again."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cardslap.gallery.clock import ManualClock
from cardslap.play.match.handicaps import Handicap
from cardslap.play.match.seats import Player
from cardslap.records.playback import final_board, standing
from cardslap.records.reader import read_record
from cardslap.records.replay import Replay
from cardslap.store.index import Index
from cardslap.store.last_table import load_plan
from cardslap.store.resume import last_unfinished, resume
from cardslap.store.stats import Statistics
from cardslap.store.themes import Themes
from cardslap.store.titles import party_ends
from cardslap.ui.screens.history.replay import ReplayScreen
from tests.support.desk import Desk

V1 = Path(__file__).parent / "samples" / "v1"
STANDINGS = [json.loads(row) for row in (V1 / "standings.jsonl").read_text().splitlines()]
PLAYERS = [Player("Ann", None, ("z", "x"), Handicap(75)), Player("Chip", "easy")]


@pytest.fixture
def old_home(home):
    shutil.copytree(V1 / "home", home.data)
    home.warn = pytest.fail
    return home


@pytest.mark.parametrize("expected", STANDINGS, ids=lambda expected: expected["game"])
def test_every_step_of_each_games_record_can_be_watched(expected):
    replay = Replay(read_record(V1 / "games" / f"{expected['game']}.jsonl"))
    desk = Desk().open(ReplayScreen, replay).press("space")
    while replay.step < replay.last_step:
        assert "cannot be drawn" not in desk.press("right").text
    assert standing(expected["game"], replay.board) == expected


def test_the_script():
    stands = standing("ratslap", final_board(read_record(V1 / "script.jsonl")))
    assert (stands["cards"], stands["turn"], stands["captures"]) == ([2, 4], 1, 1)


def test_the_last_table(old_home):
    plan = load_plan(old_home)
    assert (plan.spec.id, plan.players, plan.preset) == ("ratslap", PLAYERS, "party")
    assert plan.changes == {"dwell-ms": 700}


def test_the_theme(old_home):
    colors = Themes(old_home.themes).load("dusk").colors
    assert [colors[role].name for role in ("background", "card-back", "seat3")] == [
        "#201030",
        "bright_blue",
        "cyan",
    ]


def test_the_statistics_are_read_again_from_the_records(old_home):
    # A checkout gives files new times, and the index would take them for changed.
    with closing(sqlite3.connect(old_home.statistics)) as database:
        for name, changed in database.execute("SELECT file, changed_ns FROM games").fetchall():
            os.utime(old_home.records / name, ns=(changed, changed))
    index = Index(old_home)
    assert len(index.waiting) == 5
    index.catch_up()
    people = Statistics(old_home, index).add_up().people
    assert [(each.name, each.games, each.wins, each.fouls, each.best_ms) for each in people] == [
        ("Ann", 3, 2, 0, 300),
        ("Bob", 2, 1, 1, 330),
    ]
    assert Index(old_home).waiting == []


def test_the_unfinished_party(old_home):
    party = resume(old_home, last_unfinished(old_home), ManualClock())
    assert (list(party.players), party.opened, party.totals()) == (PLAYERS, 2, [2, 0])
    assert party.match.engine.table.played == 7
    party.match.close()


def test_a_game_that_an_old_ruling_decided_goes_on(home, tmp_path):
    """Ann added a rule here, though everybody had missed a chance between her two firsts."""
    path = Path(shutil.copy(V1 / "rule-after-a-miss.jsonl", tmp_path))
    match = resume(home, path, ManualClock()).match
    match.close()
    assert (match.engine.table.played, match.engine.game.facts()["added"]) == (5, [("3", "slap")])


def test_a_game_of_format_2_is_watched_and_goes_on_with_its_newcomers(home, tmp_path):
    path = Path(shutil.copy(V1.with_name("v2") / "newcomers.jsonl", tmp_path))
    assert standing("ratslap", final_board(read_record(path)))["cards"] == [2, 3, 1]
    desk = Desk().open(ReplayScreen, Replay(read_record(path))).press("space")
    assert "Chip" in desk.text
    assert all(name in desk.press("end").text for name in ("Ann", "Flo", "Eve"))
    match = resume(home, path, ManualClock()).match
    match.close()
    assert [(player.name, player.level, player.keys) for player in match.players[1:]] == [
        ("Flo", None, ("o", "p")),
        ("Eve", None, ("b", "n")),
    ]


def test_a_party_goes_on_with_its_points_colours_combinations_and_titles(home):
    shutil.copytree(V1.with_name("v2") / "home", home.data)
    home.warn = pytest.fail
    party = resume(home, last_unfinished(home), ManualClock())
    party.close()
    assert (party.opened, party.own, party.totals()) == (2, "Black widow: QS", [2, 0, 0])
    assert [(each.name, each.colour) for each in party.players] == [("Ann", 0), ("Bo", 3), ("Eve", 1)]
    assert [each.colour for each in load_plan(home).players] == [0, 3]
    assert [end.winners for end in party_ends(home).values()] == [["Bo"]]
