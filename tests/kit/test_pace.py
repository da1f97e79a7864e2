"""Plays that come in the right order, but too soon."""

import json
from itertools import cycle, islice

import pytest

from cardslap.engine.events import only
from cardslap.kit.events import Feinted
from cardslap.records.playback import retrace
from cardslap.records.reader import read_record
from tests.support.scripts import Example
from tests.test_samples import V1

THREE = "2S 5S 8S 3S 6S/9H 4H 2H 7H 10H/6D 10D 5D 9D 3D"


@pytest.mark.parametrize("game", ["ratslap", "snap-slap", "slapjack", "snap", "irish-snap"])
def test_three_people_who_press_every_300_ms_turn_a_card_with_every_press(game):
    table = Example(game, THREE, feints=True).play(*islice(cycle(range(3)), 12), after=300)
    assert table["played"] == 7
    assert table.facts["marks"] == ["card waiting"] * 3
    assert table.wait(2199)["played"] == 11
    assert table.wait(1)["played"] == 12
    assert only(table.table.events, Feinted) == []


def test_a_press_that_is_out_of_order_is_still_a_feint():
    table = Example("ratslap", THREE + "/4C 8C").play(0).play(1, 3, after=100)
    assert [event.seat for event in only(table.table.events, Feinted)] == [3]
    assert table.wait()["played"] == 2


def test_nobody_has_more_than_two_cards_waiting():
    table = Example("snap-slap", THREE).play(0).play(1, 2, 0, 1, 2, 0, 1, after=10)
    assert table.refusal == "Your card is already waiting."
    assert table.wait(9000)["played"] == 7


def test_a_slap_takes_back_every_card_that_waits():
    assert Example("ratslap", THREE).play(0).play(1, 2, after=100).slap(0, after=100).wait()["played"] == 1


def test_a_waiting_card_goes_back_if_a_challenge_keeps_the_turn_from_it():
    table = Example("ratslap", "KS 2S/9H 4H 2H/6D 10D").play(0).play(1, 2, after=100).wait()
    assert (table["played"], table["turn"], table.facts["marks"][2]) == (2, 1, "")


@pytest.mark.parametrize(
    ("game", "taker"), [("ratslap", 1), ("snap-slap", 1), ("irish-snap", 0), ("snap", 0)]
)
def test_whoever_leads_next_may_press_while_the_pile_lies(game, taker):
    table = Example(game, "9S 4D 5C/9H 2C 6C", tie_ms=0).play(0, 1).slap(1, after=400).play(taker, after=850)
    assert (table["played"], table.facts["marks"][taker]) == (2, "card waiting")
    assert table.wait(149)["played"] == 2
    assert (table.wait(1)["played"], table["captures"]) == (3, 1)


def test_a_later_hand_does_not_take_the_winners_lead_back():
    table = Example("ratslap", "9S 4D 5C/9H 2C 6C").play(0, 1).slap(1).play(1, after=100).slap(0)
    assert table.wait()["played"] == 3


def test_only_the_next_leader_may_press_while_the_pile_lies():
    table = Example("ratslap", "9S 4D 5C/9H 2C 6C").play(0, 1).slap(1).play(0, after=100)
    assert (table.refusal, table.wait()["played"]) == ("Wait for the pile.", 2)


@pytest.mark.parametrize(("slapper", "played"), [(None, 4), (1, 3)])
def test_a_challenger_may_press_while_the_pile_lies_unless_a_slap_takes_it(slapper, played):
    table = Example("ratslap", "QS 2S 3S/4H 4D 7H").play(0, 1, 1).play(0, after=100)
    if slapper is not None:
        table.slap(slapper)
    assert table.wait()["played"] == played


def test_a_game_that_was_saved_when_early_presses_were_dropped_goes_on():
    path = V1.parent / "v1-early-presses.jsonl"
    saved = [json.loads(row) for row in path.read_text().splitlines()]
    assert any("feint" in str(row.get("then")) for row in saved) and any("refused" in row for row in saved)
    engine = retrace(read_record(path))
    engine.advance(60_000)
    assert (engine.table.played, engine.table.captures) == (4, 1)
