import pytest

from cardslap.games import find_game
from cardslap.play.evening.plan import Plan
from cardslap.play.match.handicaps import Handicap
from cardslap.play.match.seats import Player
from cardslap.store.last_table import load_plan, save_plan

PLAYERS = [Player("Zoë", None, ("a", "s"), Handicap(150)), Player("Chip", "hard")]
PLAN = Plan(find_game("ratslap"), PLAYERS, "party", {"dwell-ms": 700, "forehead": True})
FIRST = Plan.first(find_game("ratslap"))


@pytest.fixture
def saved(home):
    save_plan(home, PLAN)
    return home.last_table.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "resave",
    [
        str.encode,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n\r\n").encode("utf-16"),
        lambda text: text.replace("dwell-ms", "Dwell_MS").replace('"name"', '"Name"').encode(),
        lambda text: text.replace("true", '"yes"').replace("700", '"700"').replace("party", "Party").encode(),
    ],
    ids=["clean", "bom", "utf-16", "spelling", "words"],
)
def test_the_last_table_comes_back_however_it_was_saved(home, saved, resave):
    home.last_table.write_bytes(resave(saved))
    assert load_plan(home) == PLAN


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"game"', "game", "is not JSON: expecting property name enclosed in double quotes, line 3"),
        ('"version": 1', '"version": 2', "newer cardslap"),
        ("hard", "hrad", "players: unknown bot level 'hrad'"),
        ("Chip", "zoë", "two players are called"),
        ("700", "[" * 50 + "]" * 50, "nested more than 32 deep"),
        ("700", " " * 256_000, "larger than the limit"),
    ],
    ids=lambda text: text[:16],
)
def test_a_broken_one_is_named_and_kept(home, saved, old, new, words):
    warnings = []
    home.warn = warnings.append
    home.last_table.write_text(saved.replace(old, new), encoding="utf-8")
    assert load_plan(home) == FIRST
    assert len(warnings) == 1
    assert words in warnings[0]
    assert "last-table.json" in warnings[0]
    assert (home.data / "last-table.broken").read_text(encoding="utf-8") == saved.replace(old, new)


def test_saving_overwrites_no_broken_file_however_many_there_are(home, saved):
    for text in ("one", "two"):
        home.last_table.write_text(text)
        save_plan(home, PLAN)
    assert sorted(path.read_text() for path in home.data.glob("*.broken*")) == ["one", "two"]
    assert load_plan(home) == PLAN
