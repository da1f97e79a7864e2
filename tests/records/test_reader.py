import json
import re
from pathlib import Path

import pytest

from cardslap.engine.errors import UserError
from cardslap.gallery.deals import setup_for
from cardslap.records import reader
from cardslap.records.playback import final_board, standing
from cardslap.records.reader import parse_record, read_record
from cardslap.records.saved_board import SavedBoard
from cardslap.records.summary import summarize
from cardslap.records.text import clean_name
from tests.support.saved import bot_record

HEADER = (
    '{"cardslap": 1, "game": "ratslap", "players": ["Zoë", "Bo"], '
    '"rules": {"sandwich": true, "linger-ms": 900}, "seed": 7, "hands": ["9S 4D 5C", "9H 2C 3C"]}\n'
)
SCRIPT = (
    HEADER
    + """{"ms": 1000, "seat": 0, "do": "play"}
{"ms": 2000, "seat": 1, "do": "play"}
{"ms": 2310, "seat": 1, "do": "slap"}
{"ms": 2310, "seat": 0, "do": "slap"}
{"ms": 5000, "do": "wait"}
"""
)
STANDING = {
    "game": "ratslap",
    "over": False,
    "winners": [],
    "losers": [],
    "out": [],
    "turn": 1,
    "cards": [2, 4],
    "pile": 0,
    "played": 2,
    "captures": 1,
}
AS_PEOPLE_SAVE_IT = {
    "clean": SCRIPT.encode(),
    "bom": SCRIPT.encode("utf-8-sig"),
    "crlf": SCRIPT.replace("\n", "\r\n").encode(),
    "cr": SCRIPT.replace("\n", "\r").encode(),
    "utf-16": SCRIPT.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-le": SCRIPT.encode("utf-16-le"),
    "utf-16-be": SCRIPT.encode("utf-16-be"),
    "blank-lines": f"\n \n{SCRIPT}".replace("}\n", "}\n\t\n").encode(),
    "indented": SCRIPT.replace("\n", " \n  ").encode(),
    "no-last-newline": SCRIPT.rstrip().encode(),
    "upper-case": SCRIPT.upper().replace("TRUE", "true").replace("ZOË", "Zoë").replace("BO", "Bo").encode(),
    "underscores": SCRIPT.replace("linger-ms", "Linger_MS").encode(),
    "words-for-values": SCRIPT.replace("true", '"yes"')
    .replace("900", '"900"')
    .replace(": 1,", ': "1",')
    .encode(),
    "whole-floats": SCRIPT.replace("2310", "2310.0").encode(),
    "decomposed-accent": SCRIPT.replace("ë", "e\u0308").encode(),
    "no-break-spaces": SCRIPT.replace(" ", "\xa0").encode(),
    "comments": f"```json\n# A dead heat?\n{SCRIPT}  // No.\n```".encode(),
    "notes": SCRIPT.replace('"do": "wait"', '"do": "wait", "comment": "Bo has it"').encode(),
}


def stands(record):
    return standing(record.setup.spec.id, final_board(record))


@pytest.mark.parametrize("way", AS_PEOPLE_SAVE_IT)
def test_a_script_means_the_same_however_it_was_saved(tmp_path, way):
    path = tmp_path / "script.jsonl"
    path.write_bytes(AS_PEOPLE_SAVE_IT[way])
    record = read_record(path)
    assert stands(record) == STANDING
    assert record.setup == parse_record(SCRIPT).setup
    assert summarize(path).setup == record.setup


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"cardslap": 1', '"cardslap": 3', "line 1: was saved by a newer cardslap, in format 3"),
        ('{"cardslap"', '{\n"cardslap"', "line 1: a record is JSON Lines"),
        ('"cardslap": 1, ', "", "line 1: is not a cardslap record"),
        ("ratslap", "ratslop", "line 1: unknown game 'ratslop'. Did you mean 'ratslap'?"),
        ('"rules"', '"rule"', "line 1: unknown header field 'rule'. Did you mean 'rules'?"),
        ('"sandwich": true', '"sandwich": true, "Sandwich": false', "one rule twice"),
        ('"sandwich": true', '"sandwich": true, "sandwich": false', "line 1: has 'sandwich' twice"),
        ("true", '"maybe"', "sandwich takes on or off, not 'maybe'"),
        ("9S", "9X", "line 1: '9X' is not a card"),
        ('"Bo"', '"B\\u001b[2Jo"', "has a control character"),
        ('"ms": 2000', '"ms": 900', 'line 3: "ms" goes back from 1000 to 900'),
        ('"ms": 2000', '"ms": 2000.5', 'line 3: "ms" must be a whole number'),
        ('"ms": 2000', '"ms": NaN', "line 3: is not JSON: NaN is not a number"),
        ('"ms": 2000', '"ms": 2000, "MS": 2001', "line 3: has one field twice"),
        (
            '"seat": 0, "do": "play"',
            '"seat": 2, "do": "play"',
            'line 2: "seat" must be a whole number from 0 to 1',
        ),
        ('"seat": 0, "do": "play"', '"seat": 0, "do": "play", "args": 1', "Did you mean 'arg'?"),
        ('0, "do": "slap"', '0, "do": "slop"', "line 5: unknown ratslap action 'slop'. Did you mean 'slap'?"),
        ('"wait"', "“wait”", "line 6: is not JSON: expecting value, column 20. Texts go in straight double"),
        ('"wait"}', '"wait"', "line 6: is not JSON"),
        ('"wait"', '"wait", "note": ' + "[" * 40 + "]" * 40, "line 6: is nested more than 32 deep"),
        ('"wait"', '"wait", "note": ' + "[" * 100_000, "line 6: is nested too deeply"),
        ("5000", "9" * 5000, "line 6: is nested too deeply, or has too long a number"),
        ("9S", "9S " * 10_001, "too many cards: the limit is 10,000"),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_names_the_file_the_line_and_the_cause(old, new, words):
    with pytest.raises(UserError) as raised:
        parse_record(SCRIPT.replace(old, new), "bug.jsonl")
    assert str(raised.value).startswith("bug.jsonl: line ")
    assert words in str(raised.value)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "is empty"),
        (SCRIPT.encode("cp1252"), "line 1: is not UTF-8"),
        (b" " * 2001, "limit of 2,000 bytes"),
    ],
    ids=["empty", "cp1252", "large"],
)
def test_a_file_that_is_no_record(tmp_path, monkeypatch, data, words):
    monkeypatch.setattr(reader, "MOST_BYTES", 2000)
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(UserError, match=words):
        read_record(tmp_path / "file")


def test_a_folder_is_not_a_record(tmp_path):
    with pytest.raises(UserError, match="cannot be read: Is a directory"):
        read_record(tmp_path)


def test_a_record_torn_at_any_byte_opens_up_to_its_last_whole_line(tmp_path):
    rows = (
        bot_record(setup_for("ratslap", seed=2), 4000)
        .replace('"do"', '"♠": 1, "do"')
        .encode()
        .splitlines(True)
    )
    path = tmp_path / "torn.jsonl"
    for kept in range(len(rows[-1]) - 1):
        for ending in (b"", b"\0" * 20):
            if not ending or rows[-1][:kept].decode(errors="ignore").encode() == rows[-1][:kept]:
                path.write_bytes(b"".join(rows[:-1]) + rows[-1][:kept] + ending)
                assert len(read_record(path).lines) == len(rows) - 2


def test_a_torn_record_still_opens_after_an_editor_has_ended_its_last_line():
    rows = bot_record(setup_for("ratslap"), 4000).splitlines(True)
    assert len(parse_record("".join(rows)[:-9] + "\n\n").lines) == len(rows) - 2


@pytest.mark.parametrize(
    "outcome",
    [
        {"cards": [[99, 0, 0, "9S"]]},
        {"turn": 7},
        {"played": 1e999},
        {"result": {"winners": [0]}},
        {"events": [{"kind": "race", "data": {"hands": 3}}]},
        {"events": "none"},
        {"events": [{"kind": "capture", "seat": 0}]},
        {"events": [{"kind": "foul", "seat": 2}]},
        {"result": {"winners": [0], "losers": [1], "places": [1], "reason": ""}},
        [],
    ],
    ids=str,
)
def test_a_damaged_outcome_names_its_line(outcome):
    line = json.dumps({"ms": 5, "do": "wait", "then": outcome}).replace("Infinity", "1e999")
    with pytest.raises(UserError, match="line 3: its outcome is damaged"):
        final_board(parse_record(bot_record(setup_for("ratslap"), 0) + line))


def test_an_event_of_an_unknown_kind_keeps_its_sentence():
    told = {"kind": "fanfare", "seat": 1, "text": "{1} takes a bow.", "data": {"volume": 11}}
    line = json.dumps({"ms": 5, "do": "wait", "then": {"events": [told]}})
    (event,) = final_board(parse_record(bot_record(setup_for("ratslap"), 0) + line)).events
    assert (event.ms, event.seat, event.text) == (5, 1, "{1} takes a bow.")


def test_a_bug_in_reading_is_not_taken_for_a_damaged_file(monkeypatch):
    monkeypatch.setattr(SavedBoard, "hear", lambda *_: {}["bug"])
    with pytest.raises(KeyError):
        final_board(parse_record(bot_record(setup_for("ratslap"), 0)))


def test_names_are_tidied_or_refused():
    assert clean_name("  Mary \t Ann ") == "Mary Ann"
    for name in ("", "\u0301x", "a\x07", "x" * 17):
        with pytest.raises(UserError):
            clean_name(name)


def test_the_script_in_the_manual_ends_as_the_manual_says():
    manual = (Path(__file__).parents[2] / "docs" / "records.md").read_text(encoding="utf-8")
    typed, _, printed = re.findall("```json\n(.*?)```", manual, re.DOTALL)[:3]
    assert stands(parse_record(typed)) == json.loads(printed) == STANDING


def test_a_saved_game_without_its_deal_is_a_script_of_the_same_game():
    header, _, *steps = rows = bot_record(setup_for("ratslap"), 30_000).splitlines(True)
    typed = parse_record("".join([header, *steps]))
    assert typed.is_script
    assert stands(typed) == stands(parse_record("".join(rows)))
