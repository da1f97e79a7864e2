import json
import re
from dataclasses import dataclass

import pytest

from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.states.history import TWO_RACES
from cardslap.games import all_games
from cardslap.records.reader import parse_record
from cardslap.records.replay import Replay
from cardslap.ui.input import Key, Mouse
from cardslap.ui.screens.history.replay import ReplayScreen
from cardslap.ui.tables.pile import PileTable
from tests.support.desk import Desk
from tests.support.saved import bot_record, duel
from tests.support.terminal import Terminal, run_cli


def watch(text, size=(80, 24), **desk):
    return Desk(size, **desk).open(ReplayScreen, Replay(parse_record(text, "game.jsonl")))


def test_it_plays_in_real_time_and_stops_at_the_end():
    desk = watch(TWO_RACES)
    assert desk.clock.next_alarm_in == 1000
    assert "1 card in the pile" in desk.wait(1500).text
    assert "REPLAY" in desk.text
    assert "THE END   0:09/0:09" in desk.wait(60_000).text
    assert desk.clock.next_alarm_in is None
    assert "REPLAY  0:00" in desk.press("space").text


def test_pause_and_speed():
    desk = watch(TWO_RACES).press(1000, "space", 5000)
    assert "PAUSED   0:01" in desk.text
    assert desk.clock.next_alarm_in is None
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
    assert re.search(r"Bo │┄+× +wrong", text)


def test_a_click_on_the_line_goes_there():
    desk = watch(TWO_RACES, (100, 30))
    desk.press(lambda stage: stage.app.receive([Mouse("down", 98, 28, 1), Mouse("up", 98, 28, 1)]))
    assert "THE END" in desk.text


@pytest.mark.parametrize("size", [(80, 24), (100, 30)])
def test_a_click_on_a_key_presses_it(size):
    desk = watch(TWO_RACES, size).click("Space")
    assert "PAUSED" in desk.text
    assert "ten seconds back or on" in desk.click("? keys").text
    assert not desk.press("escape").has_quit
    assert desk.press("escape").has_quit


def test_a_held_space_pauses_once():
    desk = watch(TWO_RACES)
    desk.press(lambda stage: stage.app.receive([Key("space", " "), Key("space", " ", repeat=True)]))
    assert "PAUSED" in desk.text


def test_the_table_has_all_but_one_row_of_the_smallest_window_and_a_smaller_one_pauses():
    desk = watch(TWO_RACES)
    assert desk.screen.table.query_one("Felt").region.y == 1
    assert desk.screen.table.talk.region.bottom == 24
    assert "PAUSED   0:00" in desk.resize(70, 20).wait(3000).resize(80, 24).text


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
def test_facts_that_a_table_cannot_draw_give_a_message(facts):
    text = bot_record(setup_for("ratslap"), 0) + json.dumps(
        {"ms": 500, "do": "wait", "then": {"facts": facts}}
    )
    desk = watch(text).wait(600)
    assert "game.jsonl: line 3: cannot be drawn." in desk.text
    assert "cannot be drawn" not in desk.press("left").text


def test_a_drawing_that_fails_only_at_a_later_layout_gives_the_message(monkeypatch):
    @dataclass(frozen=True)
    class Brittle:
        def draw(self, picture):
            assert picture.rows < 24

    monkeypatch.setattr(PileTable, "present", lambda table, scene: table.centre.show(Brittle()))
    desk = watch(TWO_RACES).press("space")
    assert "cannot be drawn" not in desk.text
    assert "line 1: cannot be drawn." in desk.resize(120, 40).text
    assert "cannot be drawn" in watch(TWO_RACES, (120, 40)).text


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
