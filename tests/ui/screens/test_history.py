"""The replay browser and the statistics screens."""

import gc
import re
import shutil
import subprocess
import sys
import time

import pytest

from cardslap.engine.rng import Rng
from cardslap.ui.input import Mouse, Paste
from cardslap.ui.screens.history import listing, stats
from cardslap.ui.screens.history.browser import ReplaysScreen
from cardslap.ui.screens.history.stats import StatsScreen
from cardslap.ui.screens.menu import MenuScreen
from cardslap.ui.screens.play.table import TableScreen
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


def opened(home, screen, size=(80, 24)):
    return Desk(size, home=home).open(screen)


def cursor_row(desk):
    """The text of the row that is drawn in the cursor's colour."""
    colour = desk.app.look.textual_theme.variables["accent"]
    rows = [s for s in desk.strips if any(c.style.bgcolor and c.style.bgcolor.name == colour for c in s)]
    return " ".join(rows[0].text.replace("│", "").split())


def receives(*reports):
    return lambda stage: stage.app.receive(list(reports))


def test_the_menu_loads_none_of_this():
    code = "import sys, cardslap.ui.screens.menu, cardslap.ui.screens.play.review; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"sqlite3", "cardslap.ui.screens.history", "cardslap.store.index"} & set(loaded.split())


@pytest.mark.parametrize(
    ("screen", "words"), [(ReplaysScreen, "is saved here"), (StatsScreen, "Play a game")]
)
def test_before_the_first_game(home, screen, words):
    desk = opened(home, screen).press("down", "end", "enter", "tab")
    assert words in desk.text
    assert gc.isenabled()
    assert desk.session.warnings == []
    assert desk.press("escape").has_quit


def test_searching_and_watching(club):
    desk = opened(club, ReplaysScreen).press(*"rat", "space", *"0-07", *["left"] * 3, "3")
    assert "1 game with: rat 03-07" in desk.text
    assert "REPLAY" in desk.press("enter").text
    assert "No saved game matches." in desk.press("escape", "x").text
    assert "24 games" in desk.press("escape").text
    assert cursor_row(desk.press("end")).startswith("2025-03-01")
    assert "REPLAY" in desk.click("2025-03-15").text


def test_the_arrows_move_in_the_list_between_the_letters_of_a_search(club):
    desk = opened(club, ReplaysScreen).press(receives(Paste("03-1")), "down", "down")
    assert "10 games with: 03-1" in desk.text
    assert cursor_row(desk).startswith("2025-03-17")
    assert cursor_row(desk.press("2")).startswith("2025-03-12")


def test_a_long_list_holds_few_rows_and_still_reaches_every_game(home):
    path = save_script(home, duel("Ann", "Bo"))
    text = path.read_text()
    path.unlink()
    for year in range(2000, 2300):
        dated = re.sub('"date": "[^"]*"', f'"date": "{year}-06-15T12:00:00Z"', text)
        (home.records / f"{year}.jsonl").write_text(dated)
    desk = opened(home, ReplaysScreen)
    assert desk.screen.table.row_count < 100
    for pages in range(1, 7):
        assert cursor_row(desk.press("pagedown")).startswith(str(2299 - 15 * pages))
    assert cursor_row(desk.press("end")).startswith("2000")
    assert "300 of 300" in desk.text
    assert cursor_row(desk.press(receives(Mouse("wheel-up", 20, 10)))).startswith("2003")
    assert cursor_row(desk.resize(120, 40)).startswith("2003")
    assert "2005.jsonl" in desk.click("2005-06").press("escape").text
    assert cursor_row(desk.press("home")).startswith("2299")


def test_a_record_that_will_not_open_says_why(home):
    path = save_script(home, duel("Ann", "Bo"))
    path.write_text(path.read_text().replace('"ms": 1000', '"ms": -1'))
    assert 'line 3: "ms" must be' in opened(home, ReplaysScreen).press("enter").words


def test_records_that_were_copied_in_arrive_behind_an_open_screen(home, monkeypatch):
    monkeypatch.setattr(listing, "FIRST_READ_MS", 0)
    path = save_script(home, duel("Ann", "Bo"))
    for number in range(5):
        shutil.copy(path, home.records / f"copy-{number}.jsonl")
    desk = opened(home, StatsScreen)
    assert "reading 4 more saved games" in desk.text
    assert re.search(r"Ann +6 +6 +100%", desk.wait(10).text)
    assert "reading" not in desk.text


def test_a_name_is_never_markup(home):
    save_script(home, duel("[b]Ann[/]", "[@click=quit]B"))
    assert "[b]Ann[/]" in opened(home, ReplaysScreen, (120, 40)).text
    desk = opened(home, StatsScreen, (120, 40))
    assert "[b]Ann[/]: reaction times" in desk.text
    assert "Forget [b]Ann[/]?" in desk.press("f").text
    assert "[@click=quit]B" in desk.press("n", "enter").text


def test_a_career_and_the_next_one(club):
    desk = opened(club, StatsScreen, (120, 40)).choose("Ann").press("enter")
    assert re.search(r"7 wins in 23 finished.*Ann: reaction times.*Egyptian Rat Slap 23 ", desk.words)
    assert "hard bots" in desk.text
    assert "Bo: reaction times" in desk.press("right").text


def test_renaming(club):
    desk = opened(club, StatsScreen).choose("Ann").press("r", "enter")
    assert "must start with a letter" in desk.words
    assert cursor_row(desk.press(*"Anax", "backspace", "left", "n", "enter")).startswith("Anna ")
    assert "Count Anna's games as bo's?" in desk.press("r", *"bo", "enter").words
    assert "3 players" in desk.press("n").text
    assert "2 players" in desk.press("R", *"Bo", "enter", "y").text


def test_forgetting_asks_first(club):
    desk = opened(club, StatsScreen).choose("Bo").press("f")
    assert "Forget Bo?" in desk.text
    assert "Bo " in desk.press("enter").text
    assert "Bo " not in desk.press("f", "y").text
    assert "Bo " not in opened(club, StatsScreen).text


def test_an_unfinished_game_is_played_on_from_the_browser(club):
    desk = opened(club, ReplaysScreen)
    assert "play on" not in desk.text
    assert "play on" in desk.press("down").text
    assert isinstance(desk.press("tab").screen, TableScreen)
    assert desk.match.engine.table.played == 2
    desk.match.close()


def test_a_broken_list_of_names_is_told_in_the_menu(club):
    club.names.write_text("{}")
    desk = opened(club, MenuScreen, (200, 50)).choose("Statistics").press("enter")
    assert "names.jsonl: line 1" in desk.words
    assert gc.isenabled()


def test_with_many_games_the_slaps_follow_the_wins_unasked(home, monkeypatch):
    monkeypatch.setattr(stats, "MANY_GAMES", 0)
    save_script(home, duel("Ann", "Bo"))
    desk = opened(home, StatsScreen)
    assert cursor_row(desk) == "Ann 1 1 100% 1 100% 300 ms 300 ms"
    assert "Ann: reaction times" in desk.text
