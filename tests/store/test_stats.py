import json
import shutil
import sqlite3
import subprocess
import sys

import pytest

from cardslap.engine.errors import UserError
from cardslap.games import find_game
from cardslap.play.evening.plan import Plan
from cardslap.play.match.seats import Player
from cardslap.store import index as index_module
from cardslap.store.index import Index
from cardslap.store.last_table import load_plan, save_plan
from cardslap.store.stats import Statistics
from tests.support.saved import duel, save_script
from tests.support.terminal import run_cli


def statistics(home, **how):
    index = Index(home, **how)
    index.catch_up()
    return Statistics(home, index).add_up()


def wins(home, **how):
    return {person.name: (person.wins, person.games) for person in statistics(home, **how).people}


@pytest.fixture
def evening(home):
    """Ann wins twice, loses, beats a bot, and leaves a game."""
    save_script(home, duel("Ann", "Bo", reactions=(300, 350)))
    save_script(home, duel("ann", "Bo", reactions=(240, 500), foul=True))
    save_script(home, duel("Ann", "Bo", reactions=(1100, 410)))
    save_script(home, duel("Ann", "Chip", reactions=(260, 0)), bots=["hard"])
    save_script(home, duel("Ann", "Cy", finished=False))
    return home


EVENING = {"Ann": (3, 4), "Bo": (1, 3), "Cy": (0, 0)}


def test_a_career(evening):
    figures = {
        "games": 4,
        "wins": 3,
        "losses": 1,
        "streak": 1,
        "best_streak": 2,
        "slaps": 4,
        "races_won": 3,
        "fouls": 0,
        "accuracy": 1.0,
        "best_ms": 240,
        "median_ms": 280,
    }
    assert statistics(evening).find(" ANN").as_json() == {
        "titles": 0,
        "awards": {},
        "name": "Ann",
        **figures,
        "histogram": {"bin_ms": 50, "slaps": [0, 0, 0, 0, 1, 1, 1, *[0] * 13, 1]},
        "trend_ms": [300, 240, 1100, 260],
        "by_game": {"ratslap": figures},
        "head_to_head": [
            {"name": "Bo", "ahead": 2, "level": 0, "behind": 1},
            {"name": "hard bots", "ahead": 1, "level": 0, "behind": 0},
        ],
    }
    assert statistics(evening).find("Bo").accuracy == 0.75


def test_a_finished_game_is_indexed_as_it_ends_and_no_record_is_read_twice(evening):
    assert len(Index(evening).waiting) == 1
    statistics(evening)
    assert Index(evening).waiting == []


def test_the_index_follows_records_that_come_change_and_go(evening):
    statistics(evening)
    first, second, *_ = sorted(evening.records.iterdir())
    shutil.copy(first, evening.records / "from a friend.jsonl")
    second.unlink()
    first.write_text(first.read_text().replace('"Bo"', '"Dee"'), encoding="utf-16")
    (evening.records / "script.jsonl").write_text(duel("Eve", "Flo"))
    assert wins(evening) == EVENING | {"Bo": (1, 2), "Dee": (0, 1)}


def test_renaming_and_forgetting_survive_a_rebuild_and_free_the_name(evening):
    known = statistics(evening)
    known.rename(known.find("Ann"), "Anna")
    known.forget(known.find("Bo"))
    assert [rival.name for rival in known.find("Anna").rivals] == ["hard bots"]
    save_script(evening, duel("Bo", "Anna"))
    expected = {"Anna": (3, 5), "Bo": (1, 1), "Cy": (0, 0)}
    assert wins(evening) == wins(evening, rebuild=True) == expected
    evening.statistics.unlink()
    assert wins(evening) == expected


def test_renaming_to_another_players_name_makes_them_one(evening):
    known = statistics(evening)
    known.rename(known.find("Cy"), "Bo")
    assert wins(evening) == {"Ann": (3, 4), "Bo": (1, 3)}


def test_two_names_from_one_table_that_are_made_one_count_that_game_once(home):
    save_script(home, duel("Ann", "Bo"))
    known = statistics(home)
    known.rename(known.find("Bo"), "Ann")
    assert [person.games for person in known.people] == [1]


def test_the_last_table_follows_a_rename(evening):
    save_plan(evening, Plan(find_game("ratslap"), [Player("Ann"), Player("Bo")], "classic"))
    known = statistics(evening)
    known.rename(known.find("Bo"), "Bob'); DROP --")
    assert [player.name for player in load_plan(evening).players] == ["Ann", "Bob'); DROP --"]


def test_two_copies_lose_none_of_each_others_changes(evening):
    one, other = statistics(evening), statistics(evening)
    one.rename(one.find("Ann"), "Anna")
    other.forget(other.find("Cy"))
    assert wins(evening) == {"Anna": (3, 4), "Bo": (1, 3)}


def test_a_broken_list_of_names_is_named_and_left(evening):
    evening.names.write_text('\n{"date": "Tuesday", "name": "Ann", "becomes": null}')
    with pytest.raises(UserError, match=r'names\.jsonl: line 2: "date" must be written like'):
        statistics(evening)


def test_a_rename_that_cannot_be_saved_says_so(evening):
    known = statistics(evening)
    evening.names.mkdir()
    with pytest.raises(UserError, match=r"names\.jsonl: cannot be written"):
        known.rename(known.find("Ann"), "Anna")


def test_a_damaged_database_is_set_aside_and_rebuilt(evening):
    evening.statistics.write_bytes(b"not a database" * 100)
    assert wins(evening) == EVENING
    assert evening.statistics.with_suffix(".broken").read_bytes() == b"not a database" * 100
    assert Index(evening).waiting == []


@pytest.mark.parametrize("trouble", ["unwritable", "locked"])
def test_without_its_database_the_figures_are_the_same_after_one_warning(evening, monkeypatch, trouble):
    warnings = []
    evening.warn = warnings.append
    monkeypatch.setattr(index_module, "PATIENCE_S", 0)
    other = sqlite3.connect(evening.statistics)
    if trouble == "locked":
        other.execute("BEGIN EXCLUSIVE")
    else:
        evening.statistics.unlink()
        evening.statistics.mkdir()
    assert wins(evening) == EVENING
    assert len(warnings) == 1
    other.close()


def test_the_command(evening):
    (evening.records / "new.jsonl").write_text('{"cardslap": 3}\n')
    listed = run_cli("stats", "--json")
    assert [player["name"] for player in json.loads(listed.stdout)["players"]] == ["Ann", "Bo", "Cy"]
    assert "new.jsonl: line 1: was saved by a newer cardslap" in listed.stderr
    assert run_cli("stats", "ann", "--rename", "Zoë").stdout == "Ann is now Zoë.\n"
    printed = run_cli("stats", "zoë", "--ascii").stdout
    assert printed.isascii()
    assert "3 wins in 4 finished games" in printed
    missing = run_cli("stats", "Zoe", "--forget")
    assert (missing.returncode, missing.stdout) == (2, "")
    assert "nobody called 'Zoe' has played. Did you mean 'Zoë'?" in missing.stderr


def test_printing_is_plain_in_a_pipe_reads_no_markup_and_loads_no_textual(home):
    save_script(home, duel("[b]Ann[/]", "Bo"))
    code = "import sys, cardslap.cli.stats as s; s.stats([], standalone_mode=False); print(*sys.modules)"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert " ".join(printed.splitlines()[1].split()) == "[b]Ann[/] 1 1 100% 1 100% 300 ms 300 ms"
    assert "\x1b" not in printed
    assert "textual" not in printed.split()
