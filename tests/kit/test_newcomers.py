"""Somebody who joins a running game has no cards, may always slap in, and never keeps it from ending."""

import pytest

from cardslap.games import all_games
from tests.support.scripts import Example


def joined(game, hands, **setup):
    example = Example(game, hands, **setup)
    return example.do(example.table.seats, "join", "Eve")


def test_four_games_can_be_joined():
    assert {spec.id for spec in all_games() if spec.joinable} == {
        "ratslap",
        "slapjack",
        "snap-slap",
        "mana-nerviosa",
    }


@pytest.mark.parametrize(
    ("game", "hands"),
    [
        ("ratslap", "9S 4D 5C/9H 2C 3C"),
        ("snap-slap", "9S 4D 5C/9H 2C 3C"),
        ("slapjack", "9S 4D 5C/JH 2C 3C"),
        ("mana-nerviosa", "9S 4D 5C/2H 7C 3C"),
    ],
)
def test_a_newcomer_is_skipped_until_they_win_a_pile(game, hands):
    example = joined(game, hands).play(0, 1)
    assert (example["cards"], example["turn"]) == ([2, 2, 0], 0)
    example.slap(2).wait()
    assert (example["cards"], example["turn"]) == ([2, 2, 2], 2)
    assert example.play(2)["turn"] == 0


def test_a_race_that_is_on_can_be_entered():
    example = Example("ratslap", "9S 4D/9H 2C").play(0, 1)
    assert example.do(2, "join", "Eve").slap(2, seen=example.table.revision).wait()["cards"] == [1, 1, 2]


@pytest.mark.parametrize("way", ["once", "three-strikes"])
def test_neither_misses_nor_false_slaps_put_a_newcomer_out(way):
    cards = " ".join(["4D 5C"] * 10), " ".join(["2C 3C"] * 10)
    example = joined("ratslap", f"9S {cards[0]}/9H {cards[1]}", slap_in=way).play(0, 1)
    for _ in range(4):
        example.play(0, 1, 0, 1).slap(2, after=900)
        assert example.said[-1].endswith("may not slap the next 3 cards.")
    assert example["out"] == []


def test_after_a_pile_the_tables_own_rule_applies():
    example = joined("snap-slap", "9S 2D 3D 7C 5S/9H 4C 5C 7D 6S").play(0, 1).slap(2).wait()
    example.play(2, 0, 1, 2, 0, 1, 0, 1)
    assert example.facts["marks"][2] == "last chance"
    assert example.play(0)["out"] == [2]


@pytest.mark.parametrize("game", ["ratslap", "snap-slap"])
def test_the_game_ends_as_if_the_newcomer_were_not_there_and_they_come_last(game):
    def ending(example):
        example.play(0, 1).slap(0).wait()
        return example.play(0, 0).wait()

    without, example = ending(Example(game, "9S/9H")), ending(joined(game, "9S/9H"))
    if not without["over"]:
        without.slap(0).wait(), example.slap(0).wait()
    assert (example.table.result.places, example["winners"]) == ((1, 2, 3), [0])
    assert example.table.now == without.table.now + 300


def test_an_unclaimed_pile_never_goes_to_a_newcomer():
    example = joined("ratslap", "2S/5H").play(0, 1).wait()
    assert (example["cards"], example["winners"]) == ([0, 2, 0], [1])
