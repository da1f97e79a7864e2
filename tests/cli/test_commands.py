"""Commands, flags and JSON, which scripts rely on."""

import json
import subprocess
import sys

import pytest

from cardslap.cli import main
from cardslap.gallery.deals import script
from cardslap.games import GAME_IDS
from cardslap.store.themes import BUNDLED


@pytest.fixture
def cardslap(capsys, monkeypatch):
    """Runs a command in this process. Gives its status, its output and its errors."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["cardslap", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code or 0, *capsys.readouterr()

    return run


def test_replay_prints_where_a_script_stands(cardslap, tmp_path):
    moves = [(1000, 0, "play"), (2000, 1, "play"), (2310, 1, "slap"), (2310, 0, "slap"), 5000]
    path = tmp_path / "pair.jsonl"
    path.write_text(script("ratslap", *moves, rules={"sandwich": True}, hands="9S 4D 5C/9H 2C 3C"))
    assert json.loads(cardslap("replay", path, "--json")[1]) == {
        "game": "ratslap", "over": False, "winners": [], "losers": [], "out": [],
        "turn": 1, "cards": [2, 4], "pile": 0, "played": 2, "captures": 1,
    }  # fmt: skip


def test_games_lists_options_and_presets_by_name(cardslap):
    games = {game["id"]: game for game in json.loads(cardslap("games", "--json")[1])}
    assert tuple(games) == GAME_IDS
    ratslap = games["ratslap"]
    assert (ratslap["title"], ratslap["min_players"], ratslap["max_players"]) == ("Egyptian Rat Slap", 2, 10)
    assert ratslap["options"]["burn"]["default"] == 2
    assert ratslap["presets"]["quick"] == {"sandwich": True, "win": "last-stack", "minutes": 3}


def test_the_list_of_games_fits_a_terminal(cardslap):
    assert max(map(len, cardslap("games")[1].splitlines())) <= 80


def test_rules_follow_the_preset_and_the_rule_flags(cardslap):
    _, text, _ = cardslap(
        "rules", "ERS", "--preset", "quick", "--rule", "Pair=off", "--rule", "burn=5", "--rule", "texas"
    )
    assert all(words in text for words in ("sandwich", "9S 4D 9H", "5 cards", "texas", "win=last-stack"))
    assert "pair" not in text


def test_sim_is_the_same_for_the_same_seed(cardslap):
    def figures(seed):
        return json.loads(cardslap("sim", "ratslap", "--games", 5, "--seed", seed, "--json")[1]) | {
            "seconds": 0
        }

    assert figures(1) == figures(1) != figures(20)
    assert sum(figures(1)["wins"]) == figures(1)["games"] == 5
    assert set(figures(1)["minutes"]) == {"mean", "median", "max"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("plya", "play"),
        ("play --plyers 2", "--players"),
        ("play ratslp", "Did you mean 'ratslap'?"),
        ("play --preset partie", "Did you mean 'party'?"),
        ("play --rule sandwhich", "Did you mean 'sandwich'?"),
        ("play --rule burn", "burn needs a value"),
        ("play --rule burn=-1", "from 0 to 52"),
        ("play --rule pair=maybe", "on or off"),
        ("play --rule penalty=brun", "Did you mean 'burn'?"),
        ("play --players 11", "2 to 10 players"),
        ("play --players 9 --bots 2", "not 11"),
        ("play --players Ann", "--bots"),
        ("play --players Ann,ann", "two players are called"),
        ("play --players Ann,,Bo", "name"),
        ("play --players Ann,\x1b[31mBo", "control character"),
        ("play --bots hrad", "Did you mean 'hard'?"),
        ("ratslap", "cardslap play ratslap"),
        ("help", "cardslap --help"),
        ("play --players Ann Bo", "commas"),
        ("rules magarac --rule minutes=1", "There are none."),
        ("sim ratslap --handicap 0,0,0", "3 values, for 2 bots"),
        ("play --players 2 --keys qw,wp", "W is taken"),
        ("play --players 3 --keys qw,op", "2 sets of keys"),
        ("play --players 2 --hands 9S/9X", "'9X' is not a card"),
        ("play --players 3 --hands 9S/9H", "3 hands"),
        ("play --deck 9S", "hands"),
        ("play --theme fetl", "Did you mean 'felt'?"),
        ("play --seed x", "--seed"),
        ("play --record /dev/null/game", "cannot be written"),
        ("play --players Ann,Bo --handicap Anne=100", "Did you mean 'Ann'?"),
        ("play --handicap lots", "handicap takes"),
        ("party --players 3 --games pisha-pasha", "for 2 players"),
        ("party --own heart", "hearts"),
        ("party --own any", "made by every card"),
        ("party --games 0", "from 1 to 30"),
        ("sim ratslap --games 0", "--games"),
        ("replay --json", "no saved game"),
        ("themes nowhere.toml", "nowhere.toml"),
    ],
)
def test_a_mistake_exits_2_and_names_its_cause(cardslap, arguments, cause):
    status, output, errors = cardslap(*arguments.split(" "))
    assert (status, output) == (2, "")
    assert cause in errors
    assert errors.count("\n") <= 2
    assert "\x1b" not in errors


@pytest.mark.parametrize("path", sorted(BUNDLED.glob("*.toml")), ids=lambda path: path.stem)
def test_every_bundled_theme_is_listed_and_easy_to_read(cardslap, path):
    assert path.stem in cardslap("themes")[1]
    status, output, _ = cardslap("themes", path)
    assert (status, "hard to read" in output) == (0, False)


def test_a_dropped_in_theme_is_listed_and_checked(cardslap, home):
    home.themes.mkdir(parents=True)
    (home.themes / "murk.toml").write_text('[colors]\ntext = "#134"\n')
    (home.themes / "typo.toml").write_text('[colors]\nharts = "red"\n')
    assert "murk" in cardslap("themes")[1]
    assert "text is hard to read on background" in cardslap("themes", home.themes / "murk.toml")[1]
    assert "Did you mean 'hearts'?" in cardslap("themes", home.themes / "typo.toml")[2]


def test_house_rules_are_presets(cardslap, home):
    home.data.mkdir()
    home.config_file.write_text("[presets.ratslap.friday]\nflush = true\n")
    assert "flush" in cardslap("rules", "ratslap", "--preset", "Friday")[1]
    assert "Did you mean 'friday'?" in cardslap("rules", "ratslap", "--preset", "fryday")[2]


def test_commands_that_do_not_draw_leave_textual_alone():
    code = """
import sys
from cardslap.cli import app
for command in (["--help"], ["games"], ["rules", "palace"], ["sim", "war", "--games", "1"]):
    app(command, standalone_mode=False)
sys.exit(bool({"textual", "asyncssh"} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


def test_no_module_needs_posix_to_load():
    code = """
import importlib, pkgutil, sys
import asyncssh  # It has guards of its own, which go by the platform.
sys.modules.update(dict.fromkeys(("fcntl", "grp", "pty", "pwd", "resource", "termios", "tty")))
import cardslap
for module in pkgutil.walk_packages(cardslap.__path__, "cardslap."):
    if module.name != "cardslap.__main__":
        importlib.import_module(module.name)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_a_theme_with_named_colours_is_judged_too(cardslap, tmp_path):
    (tmp_path / "white.toml").write_text('[colors]\nbackground = "white"\n')
    status, text, _ = cardslap("themes", tmp_path / "white.toml")
    assert status == 0 and "text is hard to read on background" in text and "is good" not in text


def test_sim_takes_handicaps(cardslap):
    def wins(handicap):
        flags = ("--bots", "hard,medium", "--preset", "quick", "--games", 10, "--seed", 1, "--json")
        return json.loads(cardslap("sim", "ratslap", *flags, "--handicap", handicap)[1])["wins"]

    assert wins("0")[0] > 5 > wins("900,0")[0]


def test_replay_passes_over_a_stray_file(cardslap, home):
    home.records.mkdir(parents=True)
    (home.records / "20200101-000000-000000-war.jsonl").write_text(script("war"))
    (home.records / "notes.jsonl").write_text("hello\n")
    assert json.loads(cardslap("replay", "--json")[1])["game"] == "war"
