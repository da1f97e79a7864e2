"""The replay browser and the statistics pages."""

import re
import shutil
import subprocess
import sys
import time

import pytest
from cardslap.ui.pages import listing
from cardslap.ui.pages.menu import MenuPage

from cardslap.engine.rng import Rng
from cardslap.ui.terminal.traits import Traits
from tests.support.desk import Desk
from tests.support.saved import duel, save_script


@pytest.fixture
def club(home, monkeypatch):
    """Two dozen games on fixed dates, in which Ann gets quicker."""
    monkeypatch.setenv("TZ", "UTC")
    time.tzset()
    rng = Rng(1, "club")
    for number in range(24):
        rival = rng.choice(["Bo", "Bo", "Bartholomew Zoë", "Chip"])
        reactions = (round(rng.normal(470 - 8 * number, 40)), round(rng.normal(400, 60)))
        text = duel("Ann", rival, reactions=reactions, foul=rng.chance(0.3), finished=number != 22)
        path = save_script(home, text, bots=["hard"] * (rival == "Chip"))
        dated = re.sub('"date": "[^"]*"', f'"date": "2025-03-{number + 1:02}T19:30:00Z"', path.read_text())
        (home.records / f"202503{number + 1:02}-193000-000000-ratslap-5eed.jsonl").write_text(dated)
        path.unlink()
    yield home
    monkeypatch.undo()
    time.tzset()


def opened(home, row, size=(80, 24), **desk):
    return Desk(size, home=home, **desk).open(MenuPage).choose(row).press("enter")


def test_the_menu_loads_none_of_this():
    code = "import sys, cardslap.ui.pages.menu; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"sqlite3", "cardslap.ui.pages.replay", "cardslap.store.index"} & set(loaded.split())


@pytest.mark.parametrize(("row", "words"), [("Replays", "is saved here"), ("Statistics", "Play a game")])
def test_before_the_first_game(home, row, words):
    desk = opened(home, row).press("down", "enter")
    assert words in desk.text
    assert desk.shell.warnings == []
    assert isinstance(desk.press("escape").page, MenuPage)


def test_searching_and_watching(club):
    desk = opened(club, "Replays").press(*"rat", "space", *"03-07")
    assert "1 game with: rat 03-07" in desk.text
    assert "REPLAY" in desk.press("enter").text
    assert "No saved game matches." in desk.press("escape", "x").text
    assert "24 games" in desk.press("escape").text
    assert "▶ 2025-03-01" in desk.press("end").text
    assert "REPLAY" in desk.click("2025-03-05").text


def test_a_record_that_will_not_open_says_why(home):
    path = save_script(home, duel("Ann", "Bo"))
    path.write_text(path.read_text().replace('"ms": 1000', '"ms": -1'))
    assert 'line 3: "ms" must be' in " ".join(opened(home, "Replays").press("enter").text.split())


def test_records_that_were_copied_in_arrive_behind_an_open_page(home, monkeypatch):
    monkeypatch.setattr(listing, "FIRST_READ_MS", 0)
    path = save_script(home, duel("Ann", "Bo"))
    for number in range(5):
        shutil.copy(path, home.records / f"copy-{number}.jsonl")
    desk = opened(home, "Statistics")
    assert "reading 4 more saved games" in desk.text
    assert re.search(r"Ann +6 +6 +100%", desk.wait(10).text)
    assert "reading" not in desk.text


def test_renaming(club):
    desk = opened(club, "Statistics").choose("Ann").press("r", "enter")
    assert "must start with a letter" in desk.text
    assert "▶ Anna " in desk.press(*"Annax", "backspace", "enter").text
    assert "Count Anna's games as bo's?" in desk.press("r", *"bo", "enter").text
    assert "3 players" in desk.press("n").text
    assert "2 players" in desk.press("r", *"Bo", "enter", "y").text


def test_forgetting_asks_first(club):
    desk = opened(club, "Statistics").choose("Bo").press("f")
    assert "Forget Bo?" in desk.text
    assert "Bo " in desk.press("enter").text
    assert "Bo " not in desk.press("f", "y").text
    assert "Bo " not in opened(club, "Statistics").text


@pytest.mark.parametrize(
    ("row", "steps", "size", "traits"),
    [
        pytest.param("Replays", ["down"], (80, 24), None, id="browser"),
        pytest.param("Statistics", [], (80, 24), None, id="players"),
        pytest.param("Statistics", ["enter"], (80, 24), None, id="career"),
        pytest.param("Statistics", ["enter"], (80, 24), Traits(None, utf8=False), id="career-ascii"),
        pytest.param("Statistics", ["enter"], (120, 40), None, id="career-large"),
    ],
)
def test_pictures(picture, club, row, steps, size, traits):
    assert picture(opened(club, row, size, traits=traits).press(*steps))


def test_an_unfinished_game_is_played_on_from_the_browser(club):
    desk = Desk(home=club).open(MenuPage).choose("Replays").press("enter")
    assert "play on" not in desk.text
    assert "Where you left off" in desk.press("down", "tab").text
