import json
import re
from math import inf

import pytest
from cardslap.ui.pages.replay import ReplayPage
from cardslap.ui.pages.table import play_series

from cardslap.gallery.deals import NAMES, script, setup_for
from cardslap.games import all_games
from cardslap.play.handicaps import Handicap
from cardslap.play.seats import Player
from cardslap.play.series import Series
from cardslap.records.reader import parse_record
from cardslap.records.reel import Reel
from cardslap.ui.input import Click
from cardslap.ui.terminal.traits import Traits
from tests.support.desk import Desk
from tests.support.saved import bot_record, duel
from tests.support.terminal import Terminal, run_cli

TWO_RACES = script(
    "ratslap",
    *[(1000, 0, "play"), (2000, 1, "play"), (2284, 0, "slap"), (2303, 2, "slap"), (2424, 1, "slap")],
    *[(2500, 0, "slap"), (5000, 0, "play"), (6000, 1, "play"), (6410, 1, "slap"), 9000],
    hands="9S 4D 5C/9H 4C 3C/7S 8S 2S",
)
LONG_NAMES = [name.ljust(16, "o") for name in NAMES]
TEN_HANDS = script(
    "ratslap",
    *[(1000, 0, "play"), (2000, 1, "play")],
    *[(2251 + 9 * place * place, (3 + 7 * place) % 10, "slap") for place in range(10)],
    4000,
    hands="/".join(["4S 2C 3D"] * 10),
).replace(json.dumps(NAMES), json.dumps(LONG_NAMES))


def watch(text, size=(80, 24), **desk):
    return Desk(size, **desk).open(ReplayPage, Reel(parse_record(text, "game.jsonl")))


def test_it_plays_in_real_time_and_stops_at_the_end():
    desk = watch(TWO_RACES)
    assert desk.paint().stale_in == 1000
    assert "1 card in the pile" in desk.wait(1500).text
    assert "REPLAY" in desk.text
    assert "THE END   0:09/0:09" in desk.wait(60_000).text
    assert desk.paint().stale_in == inf
    assert "REPLAY  0:00" in desk.press("space").text


def test_pause_and_speed():
    desk = watch(TWO_RACES).press(1000, "space", 5000)
    assert "PAUSED   0:01" in desk.text
    assert desk.paint().stale_in == inf
    assert "0:05/0:09 4×" in desk.press("+", "+", "space", 1000).text
    assert "0:06/0:09 0.5×" in desk.press("-", "-", "-", 2000).text


def test_steps_back_show_what_steps_on_showed():
    desk = watch(TWO_RACES).press("space")
    onward = [desk.text, *(desk.press("right").text for _ in range(8))]
    assert len(set(onward)) == len(onward)
    assert [desk.press("left").text for _ in range(8)] == onward[-2::-1]
    assert "Refused: line 7" in onward[6]


def test_from_race_to_race():
    desk = watch(TWO_RACES).press("down")
    assert "Race 1 of 2   PAIR   Ann was first, by 19 ms" in desk.text
    assert "Race 2 of 2   PAIR   Bo was first" in desk.press("down", "down").text
    assert "Race 1 of 2" in desk.press("up").text
    assert "Race 2 of 2" in desk.press("end", "up").text
    assert "Race " not in desk.press("space").text


def test_a_race_that_was_lost_by_a_wrong_answer_is_not_called_slow():
    moves = [(1000, 0, "play"), (1400, 1, "slap"), 6000]
    text = watch(script("bishops-rear", *moves, hands="2S 3S/4H 5H/6C 7C")).press("down").text
    assert "PLAIN CARD   Wrong: Bo" in text
    assert re.search(r"Bo │ +× +wrong", text)


def test_a_click_on_the_line_goes_there():
    desk = watch(TWO_RACES, (100, 30))
    desk.shell.handle(Click(98, 28))
    assert "THE END" in desk.text


@pytest.mark.parametrize(("until_ms", "shown"), [(20_000, False), (10**8, True)])
def test_hands_show_on_request_but_only_once_the_game_is_over(until_ms, shown):
    desk = watch(bot_record(setup_for("palace", seed=1), until_ms)).press("space", *["right"] * 4)
    assert " Hands " not in desk.text
    assert bool(re.search(r"│ Ann +(\w+[♠♥♦♣] +){3}", desk.press("h").text)) == shown
    assert ("stay hidden" in desk.text) != shown


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_every_game_can_be_watched_forwards_and_back(spec):
    desk = watch(bot_record(setup_for(spec.id, seats=spec.max_players, seed=3), 40_000))
    for step in (
        700,
        2100,
        "down",
        "pagedown",
        "h",
        "right",
        "pagedown",
        "down",
        "space",
        150,
        "end",
        "left",
    ):
        assert "cannot be drawn" not in desk.press(step).text
    early = desk.press("home", "pagedown").text
    assert desk.press("end", "home", "pagedown").text == early


@pytest.mark.parametrize(
    "facts", [{"marks": 7}, {"fan": "x"}, {"race": {"hands": [[0]]}}, {"challenge": [1]}]
)
def test_facts_that_a_tableau_cannot_draw_give_a_message(facts):
    text = bot_record(setup_for("ratslap"), 0) + json.dumps(
        {"ms": 500, "do": "wait", "then": {"facts": facts}}
    )
    desk = watch(text).wait(600)
    assert "game.jsonl: line 3: cannot be drawn." in desk.text
    assert "cannot be drawn" not in desk.press("left").text


def test_the_command(tmp_path):
    path = tmp_path / "duel.jsonl"
    path.write_text(duel("Ann", "Bo"))
    assert json.loads(run_cli("replay", path, "--json").stdout)["winners"] == [0]
    blind = run_cli("replay", path)
    assert (blind.returncode, blind.stdout, blind.stderr.count("\n")) == (2, "", 1)
    assert "--json" in blind.stderr
    with Terminal("replay", path) as terminal:
        terminal.expect("Space").send("\x1b[F\x1b[A").expect("Ann was first, by 50 ms").send("\x1b")
        assert terminal.exit_status() == 0


def handicapped_race():
    """At a table with no home, as an SSH guest's is. The race is still open."""
    desk = Desk()
    players = [Player("Ann", handicap=Handicap(150)), Player("Bo"), Player("Cy")]
    desk.series = Series(setup_for("ratslap", "9S 4D/9H 4C/7S 8S"), players, desk.clock)
    play_series(desk.shell, desk.series, at_once=True)
    desk.paint()
    desk.wait(1000).move(0, "play").wait(1000).move(1, "play")
    return desk.wait(250).move(0, "slap").wait(130).move(1, "slap").wait(200).move(2, "slap").wait(50)


def test_the_pause_screen_offers_the_last_race_once_there_is_one():
    assert "Review" not in Desk().sit(setup_for("ratslap")).press("escape").text
    desk = handicapped_race().press("escape").choose("Review").press("enter")
    assert "Bo was first, by 20 ms" in desk.text
    desk.press("escape", "escape", 5000, "escape").choose("Review").press("enter")
    assert "race 1 of 1" in desk.text


def test_picture_of_a_review(picture):
    assert picture(handicapped_race().press("escape").choose("Review").press("enter"))


@pytest.mark.parametrize(
    ("text", "size", "steps", "traits"),
    [
        pytest.param(TWO_RACES, (80, 24), [2350], None, id="playing"),
        pytest.param(TWO_RACES, (80, 24), ["down"], None, id="race"),
        pytest.param(TWO_RACES, (80, 24), ["down"], Traits(None, utf8=False), id="race-ascii"),
        pytest.param(TWO_RACES, (80, 24), ["space", "f1"], None, id="keys"),
        pytest.param(TEN_HANDS, (80, 24), ["down"], None, id="ten-hands"),
        pytest.param(TWO_RACES, (120, 40), ["down"], None, id="large"),
    ],
)
def test_pictures(picture, text, size, steps, traits):
    assert picture(watch(text, size, traits=traits).press(*steps))
