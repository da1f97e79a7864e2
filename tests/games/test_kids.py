"""The `kids` presets, and the options that they are made of."""

from collections import Counter

import pytest

from cardslap.games import all_games, find_game
from cardslap.kit.kids import suits_children
from cardslap.play.evening.lengths import usual_seconds
from tests.support.scripts import Example

SLAPPING = ["slapjack", "snap-slap", "snap", "animal-snap"]
GAMES = [*SLAPPING, "war"]


def answer(game):
    return ("call", -1) if game == "animal-snap" else ("slap",)


def kids(game, hands=None, **setup):
    return Example(game, hands, preset="kids", **setup)


def test_five_games_suit_children():
    assert sorted(spec.id for spec in all_games() if suits_children(spec)) == sorted(GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_six_kinds_of_card_and_two_keys_at_most_and_takes_about_three_minutes(game):
    spec, table = find_game(game), kids(game).table
    assert list(Counter(card.rank for zone in table.zones.values() for card in zone).values()) == [8] * 6
    assert len(spec.controls(table.rules, 2)) == 1 + (game != "war")
    assert all(120 <= usual_seconds(spec, "kids", seats) <= 210 for seats in (2, 3, 4))


@pytest.mark.parametrize("game", SLAPPING)
def test_a_false_slap_costs_nothing_and_the_next_good_one_wins(game):
    example = kids(game, "2S JS 4S/3H JH 5H").play(0, 1, after=1500).do(1, *answer(game))
    assert example.said == ["Oops, Bo! No harm done."]
    assert [example.zone("stack", seat) for seat in (0, 1)] == ["JS 4S", "JH 5H"]
    assert example.play(0, 1, after=1500).do(1, *answer(game)).wait()["cards"] == [1, 5]


@pytest.mark.parametrize("game", SLAPPING)
def test_a_quick_adult_cannot_cover_a_card_before_a_slow_slap(game):
    example = kids(game, "JS 2S 4S/JH 3H 5H").play(0, 1, after=1500).play(0, after=100)
    assert example.do(1, *answer(game), after=1300).wait()["cards"] == [2, 4]


def test_a_child_with_no_cards_stays_in_and_can_slap_back():
    example = kids("slapjack", "2S/3H JH 4H JD 5H").play(0, 1, 1, 1, after=1500).slap(0)
    assert example.play(1, after=1500).slap(0).wait()["cards"] == [5, 1]


@pytest.mark.parametrize(("salute", "rank", "name"), [(False, 11, "Star"), (True, 13, "Crown")])
def test_the_picture_to_slap_is_in_the_deck_and_is_named(salute, rank, name):
    example = kids("slapjack", **{"king-salute": salute})
    assert rank in {card.rank for card in example.table.zones["stack", 0]}
    assert name in find_game("slapjack").goal(example.table.rules)


def test_one_call_takes_the_pot_with_the_snap_key():
    example = Example("snap", "9S 9D 2S/9H 3H 4H", **{"one-call": True}).play(0, 1)
    example.slap(0).slap(1, after=10).wait(100).play(0)
    assert example.do(1, "gesture").refusal
    assert example.slap(1).wait()["cards"] == [1, 5]


def test_one_call_makes_the_noise_of_whoever_matches():
    example = kids("animal-snap", "2S 4S/3H 5H/2D 6D").play(0, 1, 2, after=1500).do(0, "call", -1)
    assert example.table.events[-1].words == "Pawoo!"
    assert example.wait()["cards"] == [3, 2, 1]


def test_a_wrong_animal_is_forgiven_too():
    example = Example("animal-snap", "2S 4S/2H 5H", forgive=True).play(0, 1).do(0, "call", -1)
    assert example.do(0, "call", 1).wait()["cards"] == [3, 1]


def test_the_most_dots_win_and_a_joker_beats_six():
    example = kids("war", "5S JOKER 2S/3H 6H 2H").play(0, 1, 0, 1)
    assert example.said[0] == "5 is highest: Ann takes 2 cards."
    assert example["cards"] == [5, 1]
