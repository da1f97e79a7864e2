import json
import re

import pytest

from cardslap.engine.errors import UserError
from cardslap.engine.inputs import Input
from cardslap.engine.rng import Rng
from cardslap.engine.view import View
from cardslap.gallery.deals import script, setup_for
from cardslap.games import all_games
from cardslap.play.match.performance import best_time, performances
from cardslap.records import replay as replay_module
from cardslap.records.playback import final_board, retrace, standing
from cardslap.records.reader import parse_record
from cardslap.records.replay import Replay
from cardslap.records.summary import summarize
from cardslap.records.writer import Recorder
from tests.support.saved import bot_record, duel
from tests.support.scripts import Example

GAMES = pytest.mark.parametrize("game", [spec.id for spec in all_games()])


def position(board):
    return dict(board.zones), View(board, None).facts(), standing("", board), board.events, board.revised_ms


def test_seeking_anywhere_gives_what_playing_up_to_there_gives(monkeypatch):
    monkeypatch.setattr(replay_module, "KEEPS_EVERY", 8)
    rows = bot_record(setup_for("ratslap", seats=3, preset="party"), 60_000).splitlines(True)
    replay, rng = Replay(parse_record("".join(rows))), Rng(1, "winding")
    for step in [replay.last_step, 0, 8, 7, *(rng.below(replay.last_step) for _ in range(30))]:
        replay.seek(step)
        assert position(replay.board) == position(final_board(parse_record("".join(rows[: step + 2]))))


def test_a_script_gains_a_step_for_each_timer_and_its_refusals():
    moves = [(1000, 0, "play"), (2000, 1, "play"), (2300, 1, "slap"), (2400, 1, "slap"), 9000]
    record = parse_record(script("ratslap", *moves, hands="9S 2C/9H 3C"))
    replay = Replay(record)
    assert [line.ms for line in replay.lines] == [0, 1000, 2000, 2300, 2400, 3300, 9000]
    assert [line.ms for line in replay.lines if line.refusal] == [2400]
    assert replay.watched_ms[-2:] == [3300, 6300]
    replay.seek(replay.races[0].step)
    assert replay.board.owned(None) == 2
    replay.seek(replay.last_step)
    assert standing("", replay.board) == standing("", final_board(record))


def test_a_saved_game_is_watched_by_its_outcomes_but_resumed_by_the_rules():
    text = bot_record(setup_for("ratslap", seed=4), 30_000)
    changed = parse_record(text.replace('"seed": 4', '"seed": 5'))
    assert position(final_board(changed)) == position(final_board(parse_record(text)))
    with pytest.raises(UserError, match="line 2: today's rules play this differently"):
        retrace(changed)


def test_new_wording_does_not_stop_a_game_from_going_on():
    text = bot_record(setup_for("ratslap", seed=4), 60_000)
    assert " takes " in text
    assert retrace(parse_record(text.replace(" takes ", " grabs "))).table.captures > 0


@GAMES
def test_a_record_cut_anywhere_is_retraced_to_the_same_position(game):
    rows = bot_record(setup_for(game, seed=6), 45_000).splitlines(True)
    for kept in sorted({2, 3, len(rows) // 3 + 2, len(rows) // 2 + 2, len(rows)}):
        record = parse_record("".join(rows[:kept]))
        table, saved = retrace(record).table, final_board(record)
        assert (table.zones, standing("", table), table.now) == (saved.zones, standing("", saved), saved.now)


@GAMES
@pytest.mark.parametrize("torn", ["", '{"ms": 9999999, "then": {"events": [{"kind": "race"'])
def test_a_summary_has_what_reading_does(tmp_path, game, torn):
    text = bot_record(setup_for(game, seed=1), 90_000)
    (tmp_path / "game").write_text(text + torn, encoding="utf-8")
    summary, board = summarize(tmp_path / "game"), final_board(parse_record(text))
    assert (summary.setup.spec.id, summary.result, summary.ms, summary.is_script) == (
        game,
        board.result,
        board.now,
        False,
    )
    assert performances(summary.events, board.seats) == performances(board.events, board.seats)


def test_a_handicap_is_recorded_only_where_there_is_one_and_is_left_out_of_reactions():
    engine, lines = Example("ratslap", "9S 2C/9H 3C").engine, []
    recorder = Recorder(engine, lines.append, {})
    for move in (Input(1000, 0, "play"), Input(2000, 1, "play"), Input(2450, 0, "slap", handicap=200)):
        recorder.stepped(move, engine.step(move))
    assert [json.loads(line).get("handicap") for line in lines[2:]] == [None, None, 200]
    again = retrace(parse_record("".join(lines)))
    again.advance(9000)
    assert performances(again.table.events, 2)[0].reactions == [250]


def test_performances_count_firsts_fouls_and_every_good_slap():
    board = final_board(parse_record(duel("Ann", "Bo", reactions=(320, 290), foul=True)))
    assert [vars(each) for each in performances(board.events, 2)] == [
        {"races_won": 0, "races_lost": 0, "fouls": 0, "reactions": [320]},
        {"races_won": 1, "races_lost": 0, "fouls": 1, "reactions": [290]},
    ]


@pytest.mark.parametrize(
    ("game", "action", "clean", "typed"),
    [
        ("bidding-war", "guess", 15, "15"),
        ("animal-snap", "pick", "owl", "Owl"),
        ("magarac", "pick", [2, "left"], ["2", "LEFT"]),
        ("bishops-rear", "rule", {"rank": "7", "answer": "shout", "phrase": "Oi You"},
         {"Rank": 7, "ANSWER": "Shout", "phrase": "Oi You"}),
    ],
)  # fmt: skip
def test_a_scripts_arg_may_be_spelled_as_loosely_as_its_other_fields(game, action, clean, typed):
    winner = {"rules": {"winner-rule": True}, "carried": {"rules": [], "winner": 0}}

    def events(arg):
        text = script(game, (500, 0, action, arg), dealer=1, **(winner if action == "rule" else {}))
        return final_board(parse_record(text)).events

    assert events(typed) == events(clean) != events("nonsense")


@pytest.mark.parametrize(
    ("reactions", "best"), [([24, 310, 280], 280), ([24, 60], 24), ([100, 99], 100), ([], None)]
)
def test_a_blind_slap_is_a_best_time_only_for_want_of_any_other(reactions, best):
    assert best_time(reactions) == best


def test_an_event_whose_text_is_null_has_no_sentence():
    text = bot_record(setup_for("ratslap", "9S/9H"))
    blanked = re.sub(r'"text": "[^"]*"', '"text": null', text)
    assert blanked != text
    assert {event.text for event in final_board(parse_record(blanked)).events} == {""}
